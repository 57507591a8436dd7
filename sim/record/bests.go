package record

import (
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

// Bests only ever improve, so two of them merge without conflict. The zero value is empty.
type Bests struct {
	tangle map[int]TangleResult
	burrow map[BurrowTable]int
}

// Tangle is the result for one level.
func (b *Bests) Tangle(level int) TangleResult { return b.tangle[level] }

// TanglesDone is how many levels have been cleared.
func (b *Bests) TanglesDone() int { return len(b.tangle) }

// Burrow is the best score in one table.
func (b *Bests) Burrow(table BurrowTable) int { return b.burrow[table] }

// FinishTangle counts a cleared attempt, and reports whether it beat an
// earlier time. A first finish is not a record.
func (b *Bests) FinishTangle(level int, s tangle.State) (record bool) {
	result := b.tangle[level]
	best := &result.Plain
	if s.Assisted || s.Relaxed {
		best = &result.Assisted
	}
	this := Finish{Done: true}
	if !s.Relaxed {
		this.Time, this.Lives = max(s.Elapsed.Truncate(time.Millisecond), time.Millisecond), s.Lives
	}
	record = this.Time > 0 && this.Time < best.Time
	*best = best.merged(this)
	if b.tangle == nil {
		b.tangle = map[int]TangleResult{}
	}
	b.tangle[level] = result
	return record
}

// ScoreBurrow counts a score toward its table.
func (b *Bests) ScoreBurrow(table BurrowTable, score int) {
	if score <= b.burrow[table] {
		return
	}
	if b.burrow == nil {
		b.burrow = map[BurrowTable]int{}
	}
	b.burrow[table] = score
}

func (f Finish) merged(g Finish) Finish {
	if f.Time == 0 || g.Time > 0 && g.Time < f.Time {
		f.Time = g.Time
	}
	f.Done, f.Lives = f.Done || g.Done, max(f.Lives, g.Lives)
	return f
}
