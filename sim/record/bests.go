package record

import (
	"iter"
	"time"

	"hedgerow/sim/burrow"
	"hedgerow/sim/tangle"
)

// Finish is the best that a level has been cleared in. Time and Lives are each
// the best on their own, and are 0 if every clear was Relaxed.
type Finish struct {
	Done  bool
	Time  time.Duration
	Lives int
}

// TangleResult keeps a level's assisted clears apart from its plain ones.
type TangleResult struct{ Plain, Assisted Finish }

// Done reports whether the level has been cleared in any way.
func (r TangleResult) Done() bool { return r.Plain.Done || r.Assisted.Done }

// BurrowTable names one of Burrow's best scores.
type BurrowTable struct {
	Setting        burrow.Setting
	Slow, Assisted bool
}

// Table is the best score that the run counts toward.
func (r BurrowRun) Table() BurrowTable {
	return BurrowTable{Setting: r.State.Setting, Slow: r.Slow, Assisted: r.Assisted}
}

// BurrowTables yields every table, in a fixed order.
func BurrowTables() iter.Seq[BurrowTable] {
	return func(yield func(BurrowTable) bool) {
		for i := range burrowTables {
			if !yield(BurrowTable{Setting: burrow.Setting(i / 4), Slow: i&2 != 0, Assisted: i&1 != 0}) {
				return
			}
		}
	}
}

func (t BurrowTable) index() int {
	i := int(t.Setting) * 4
	if t.Slow {
		i += 2
	}
	if t.Assisted {
		i++
	}
	return i
}

const (
	burrowTables = int(burrow.Settings) * 4
	pageLevels   = 100
)

type page [pageLevels]TangleResult

// Bests only ever improve, so two of them merge without conflict. The zero value is empty.
//
// It is a plain value: a page is copied before it is changed. So a copy is a
// cheap snapshot that another goroutine may read, and it stays == to the
// original until one of them improves.
type Bests struct {
	tangle [tangle.LastLevel/pageLevels + 1]*page
	done   int
	burrow [burrowTables]int
}

// Tangle is the result for one level.
func (b *Bests) Tangle(level int) TangleResult {
	if !isLevel(level) || b.tangle[level/pageLevels] == nil {
		return TangleResult{}
	}
	return b.tangle[level/pageLevels][level%pageLevels]
}

func isLevel(level int) bool { return level >= 1 && level <= tangle.LastLevel }

// TanglesDone is how many levels have been cleared.
func (b *Bests) TanglesDone() int { return b.done }

// Tangles yields each cleared level with its result, lowest first.
func (b *Bests) Tangles() iter.Seq2[int, TangleResult] { return b.tanglesUnlike(&Bests{}) }

// Burrow is the best score in one table.
func (b *Bests) Burrow(table BurrowTable) int { return b.burrow[table.index()] }

// FinishTangle counts a cleared attempt, and reports whether it beat an
// earlier time. A first finish is not a record.
func (b *Bests) FinishTangle(level int, s tangle.State) (record bool) {
	this := Finish{Done: true}
	if !s.Relaxed {
		this.Time, this.Lives = max(s.Elapsed.Truncate(time.Millisecond), time.Millisecond), s.Lives
	}
	result, best := TangleResult{Plain: this}, b.Tangle(level).Plain
	if s.Assisted || s.Relaxed {
		result, best = TangleResult{Assisted: this}, b.Tangle(level).Assisted
	}
	b.MergeTangles(func(yield func(int, TangleResult) bool) { yield(level, result) })
	return this.Time > 0 && this.Time < best.Time
}

// ScoreBurrow counts a score toward its table.
func (b *Bests) ScoreBurrow(table BurrowTable, score int) {
	b.burrow[table.index()] = max(b.Burrow(table), score)
}
