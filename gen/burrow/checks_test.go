package burrow

import (
	"fmt"
	"iter"
	"testing"

	"hedgerow/gen/internal/meadowcheck"
	"hedgerow/sim/burrow"
	"hedgerow/sim/rng"
)

// sample is one generated level.
type sample struct {
	setting burrow.Setting
	seed    uint32
	level   int
	meadow  *burrow.Meadow
}

func (s sample) String() string {
	return fmt.Sprintf("burrow/%v/%d/%d (cycle %d)", s.setting, s.seed, s.level, s.meadow.Cycle)
}

// playing is the state in which the level opens, with the traffic running.
func (s sample) playing() burrow.State { return burrow.New(s.setting, false).NextLevel() }

var twelveLevels = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}

// samples yields the given levels of the first few runs of every setting.
func samples(seeds uint32, levels ...int) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		for setting := range burrow.Settings {
			for seed := range seeds {
				for _, level := range levels {
					m := Generate(setting, seed, level)
					if !yield(sample{setting, seed, level, &m}) {
						return
					}
				}
			}
		}
	}
}

// bothSpeeds yields each sample, and then the same one slowed.
func bothSpeeds(all iter.Seq[sample]) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		for s := range all {
			slow := s.meadow.Slowed()
			if !yield(s) || !yield(sample{s.setting, s.seed, s.level, &slow}) {
				return
			}
		}
	}
}

// crossings is the checker's view of a level at the engine's pace and a person's.
func (s sample) crossings() []*meadowcheck.Crossing {
	margin := []meadowcheck.Time{250, 100, 80}[s.setting]
	return []*meadowcheck.Crossing{
		meadowcheck.NewCrossing(s.meadow, (s.meadow.Cycle+5)/10, 30),
		meadowcheck.NewCrossing(s.meadow, s.meadow.Slots, margin),
	}
}

func TestEngineIsAsCarefulAsTheChecker(t *testing.T) {
	hits, extra := 0, 0
	for s := range bothSpeeds(samples(2, 1, 5, 9, 12)) {
		state := s.playing()
		for i := range burrow.Rows * burrow.Cols {
			state.At = burrow.Cell{Col: i % burrow.Cols, Row: i / burrow.Cols}
			for state.Tick = range s.meadow.Cycle {
				_, events := burrow.Step(state, s.meadow)
				from := meadowcheck.Time(state.Tick) * meadowcheck.Step
				sampled := meadowcheck.Struck(s.meadow, state.At, from, from+meadowcheck.Step)
				switch hit := events&burrow.Hit != 0; {
				case sampled && !hit:
					t.Fatalf("%v: the engine misses a hit on %v at tick %d", s, state.At, state.Tick)
				case sampled:
					hits++
				case hit:
					extra++
				}
			}
		}
	}
	t.Logf("both found %d hits, and the engine alone %d", hits, extra)
	if extra*100 >= hits*2 {
		t.Error("the engine is more careful in 2% of hits or more")
	}
}

func TestCheckerFindsAWayFromAnyMoment(t *testing.T) {
	for s := range bothSpeeds(samples(4, twelveLevels...)) {
		for pace, crossing := range s.crossings() {
			for _, first := range []int{0, 5, 13, 29} {
				if crossing.Way(first) == nil {
					t.Errorf("%v: no way at pace %d from slot %d", s, pace, first)
				}
			}
		}
	}
}

func TestCheckersWayPlaysThroughTheEngine(t *testing.T) {
	for s := range bothSpeeds(samples(3, 1, 5, 9, 12)) {
		for _, crossing := range s.crossings() {
			for _, first := range []int{0, 11} {
				state, now, all := s.playing(), meadowcheck.Time(0), burrow.Events(0)
				step := func() {
					next, events := burrow.Step(state, s.meadow)
					state, now, all = next, now+meadowcheck.Step, all|events
				}
				for i, move := range crossing.Way(first) {
					for now < crossing.Begins(first+i) {
						step()
					}
					state = state.Ask(move)
				}
				if step(); all != burrow.Hopped|burrow.ReachedBurrow {
					t.Errorf("%v: from slot %d the events were %07b", s, first, all)
				}
			}
		}
	}
}

func TestProofAndCheckerJudgeObstacles(t *testing.T) {
	road := func(length int) burrow.Row {
		return burrow.Row{Ground: burrow.Road, Track: 10, Laps: 1, Vehicles: []burrow.Vehicle{{Length: length}}}
	}
	for _, c := range []struct {
		name string
		row  burrow.Row
		fair bool
	}{
		{"a van", road(200), true},
		{"a vehicle as long as its track", road(1000), false},
		{"a stream with a stone", burrow.Row{Ground: burrow.Stream, Stones: [7]bool{6: true}}, true},
		{"a stream with no stone", burrow.Row{Ground: burrow.Stream}, false},
	} {
		m := burrow.Meadow{Cycle: 600, Slots: 30}
		m.Rows[2] = c.row
		if got := fair(&m, burrow.Normal); got != c.fair {
			t.Errorf("%s: the proof says fair is %v", c.name, got)
		}
		if got := meadowcheck.NewCrossing(&m, 60, 30).Way(0) != nil; got != c.fair {
			t.Errorf("%s: the checker says fair is %v", c.name, got)
		}
	}
}

func TestAGapForTheEngineAloneIsRejected(t *testing.T) {
	m := burrow.Meadow{Cycle: 600, Slots: 30}
	m.Rows[2] = burrow.Row{Ground: burrow.Road, Track: 10, Laps: 1, Vehicles: []burrow.Vehicle{{Length: 885}}}
	if !search(&m, 60, enginePace.margin).crossable(&m) || fair(&m, burrow.Normal) {
		t.Error("a gap of 450 ms should pass at the engine's pace, and fail at a person's")
	}
}

func TestAStoneThatIsATrapIsRejected(t *testing.T) {
	m := burrow.Meadow{Cycle: 600, Slots: 30}
	m.Rows[1] = burrow.Row{Ground: burrow.Stream, Stones: [7]bool{0: true}}
	m.Rows[2] = burrow.Row{Ground: burrow.Stream, Stones: [7]bool{0: true, 5: true}}
	m.Rows[3] = m.Rows[1]
	if fair(&m, burrow.Normal) {
		t.Error("a stone with no way off was accepted")
	}
}

// Generated meadows all pass, so this puts unproved ones, good and bad, to both.
func TestProofNeverAcceptsWhatTheCheckerRejects(t *testing.T) {
	random := rng.New(1)
	crowded := recipeFor(burrow.Busy, 12)
	crowded.fewest, crowded.most = 5, 5
	accepted, rejected := 0, 0
	for i := range 150 {
		m := burrow.Meadow{Cycle: crowded.cycle, Slots: 30}
		drawRows(&random, []recipe{crowded, recipeFor(burrow.Busy, 12)}[i%2], &m)
		proved := search(&m, m.Slots, personPace[burrow.Busy].margin)[0]&only(burrow.Start()) != 0
		switch found := meadowcheck.NewCrossing(&m, m.Slots, 80).Way(0) != nil; {
		case proved && !found:
			t.Fatalf("layout %d is proved, but the checker finds no way", i)
		case proved:
			accepted++
		case !found:
			rejected++
		}
	}
	if accepted < 20 || rejected < 20 {
		t.Errorf("%d accepted and %d rejected by both is too few to compare them", accepted, rejected)
	}
}
