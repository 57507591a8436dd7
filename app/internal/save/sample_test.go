package save

import (
	"maps"
	"testing"
	"time"

	"hedgerow/sim/burrow"
	"hedgerow/sim/link"
	"hedgerow/sim/record"
	"hedgerow/sim/tangle"
)

// sample has every field set, and no two numbers of a kind alike.
func sample() record.Progress {
	p := record.Progress{
		Settings: record.Settings{
			Dark: record.On, ReducedMotion: record.Off, Music: 35, Effects: 80, TextSize: 150,
			ButtonsLeft: true, ArrowButtons: true, OneSwitch: true, ScanMillis: 2000,
			Turns: true, Guide: true, LaneGuide: true, Relaxed: true, SeenBurrowHelp: true, SeenTangleHelp: true,
		},
		Tangle: record.TangleGame{Level: 163, State: tangle.State{
			Gone: tangle.Set{}.With(0).With(7).With(64), Marked: tangle.Set{}.With(3), Lives: 2,
			Started: true, Elapsed: 12345 * time.Millisecond, Relaxed: true, Assisted: true,
		}},
		Burrow: record.BurrowRun{Seed: 4000000000, Slow: true, Assisted: true, ToBeat: 44, State: burrow.State{
			Setting: burrow.Busy, Turns: true, Level: 4, Score: 57, Hearts: 2, Tick: 311,
			At: burrow.Start(), From: burrow.Cell{Col: 2, Row: 5}, Facing: burrow.Left, Phase: burrow.Struck,
			PhaseSteps: 20, SinceHop: 6, Scored: 0b111000000, TurnSteps: 19, Settled: 9,
		}},
		Last: link.Tangle,
	}
	for level := 1; level <= 7; level++ {
		finish(&p, level, 9000+1111*level)
	}
	p.Bests.FinishTangle(9999, tangle.State{Lives: 1, Elapsed: time.Hour})
	p.Bests.FinishTangle(2, tangle.State{Lives: 2, Elapsed: 8 * time.Second, Assisted: true})
	p.Bests.FinishTangle(63, tangle.State{Lives: 3, Relaxed: true})
	p.Bests.ScoreBurrow(record.BurrowTable{Setting: burrow.Calm}, 120)
	p.Bests.ScoreBurrow(record.BurrowTable{Setting: burrow.Normal, Slow: true}, 41)
	p.Bests.ScoreBurrow(p.Burrow.Table(), 57)
	return p
}

// everything is the longest save there can be: every level cleared both plain and assisted.
func everything() record.Progress {
	p := sample()
	p.Bests.MergeTangles(func(yield func(int, record.TangleResult) bool) {
		for level := 1; level <= tangle.LastLevel; level++ {
			f := record.Finish{Done: true, Time: time.Duration(100000+level) * time.Millisecond, Lives: 1 + level%3}
			yield(level, record.TangleResult{Plain: f, Assisted: f})
		}
	})
	return p
}

func finish(p *record.Progress, level, millis int) {
	p.Bests.FinishTangle(level, tangle.State{Lives: tangle.Lives, Elapsed: time.Duration(millis) * time.Millisecond})
}

// same compares by content, and without the encoder that is under test.
func same(a, b record.Progress) bool {
	for table := range record.BurrowTables() {
		if a.Bests.Burrow(table) != b.Bests.Burrow(table) {
			return false
		}
	}
	tangles := maps.Equal(maps.Collect(a.Bests.Tangles()), maps.Collect(b.Bests.Tangles()))
	a.Bests = b.Bests
	return tangles && a == b
}

func expect(t *testing.T, what string, got, want record.Progress) {
	t.Helper()
	if !same(got, want) {
		t.Fatalf("%s is\n%.2000s\nwant\n%.2000s", what, Export(&got), Export(&want))
	}
}

// window is a running game as far as the save can tell.
type window struct {
	*Store
	record.Progress
}

func (w *window) write() {
	w.Save(&w.Progress)
	w.Flush()
}

func (w *window) expectNotices(t *testing.T, want ...Notice) {
	t.Helper()
	for _, notice := range append(want, 0) {
		if got := w.Poll(&w.Progress); got != notice {
			t.Fatalf("notice %d, want %d of %v", got, notice, want)
		}
	}
}
