package burrow

import (
	"slices"
	"testing"
)

// game is a state in a small meadow. Row 7 is a road on which one car moves a
// sixtieth of a cell a step, its nose starting at 1.3. Row 2 is a stream with a
// stone in the middle. A slot is 20 steps.
type game struct {
	State
	meadow Meadow
}

// The car hits the middle column in the steps from carArrives to carClears-1.
const carArrives, carClears = 111, 231

func newGame(setting Setting, turns bool) *game {
	g := &game{State: New(setting, turns), meadow: Meadow{Cycle: 600, Slots: 30, Burrow: Cell{Col: 3}}}
	g.meadow.Rows[7] = Row{Ground: Road, Track: 10, Laps: 1, Vehicles: []Vehicle{{Kind: Car, Length: 130}}}
	g.meadow.Rows[2] = Row{Ground: Stream, Stones: [Cols]bool{3: true}}
	return g
}

func (g *game) ask(moves ...Move) *game {
	for _, m := range moves {
		g.State = g.Ask(m)
	}
	return g
}

func (g *game) run(steps int) (all Events) {
	for range steps {
		var events Events
		g.State, events = Step(g.State, &g.meadow)
		all |= events
	}
	return all
}

// hop makes each move, and waits until the next may follow.
func (g *game) hop(moves ...Move) (all Events) {
	for _, m := range moves {
		all |= g.ask(m).run(HopSteps)
	}
	return all
}

// until counts the steps up to and including the one with the event.
func (g *game) until(event Events) int {
	for steps := 1; steps < 2000; steps++ {
		if g.run(1)&event != 0 {
			return steps
		}
	}
	return -1
}

func ups(n int) []Move { return slices.Repeat([]Move{Up}, n) }

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestNothingMovesUntilTheFirstHop(t *testing.T) {
	g := newGame(Normal, false)
	expect(t, "events", g.ask(Down, Wait, 0, 99).run(100), 0)
	expect(t, "state", g.State, New(Normal, false))
	expect(t, "first hop", g.ask(Left).run(1), Hopped)
	expect(t, "place", [2]Cell{g.From, g.At}, [2]Cell{{3, 8}, {2, 8}})
	expect(t, "facing", g.Facing, Left)
	g.run(601)
	expect(t, "tick after a cycle", g.Tick, 2)
}

func TestThreeHopsWaitAndGoSixStepsApart(t *testing.T) {
	g := newGame(Normal, false).ask(Up, Up, Left, Right, Right)
	expect(t, "steps to each hop", [4]int{g.until(Hopped), g.until(Hopped), g.until(Hopped), g.until(Hopped)}, [4]int{1, 6, 6, -1})
	expect(t, "place", g.At, Cell{2, 6})
}

func TestAHopOffTheGridDoesNothingAndDelaysNothing(t *testing.T) {
	g := newGame(Normal, false)
	g.hop(Left, Left)
	g.ask(Left, Left, Down, Left, Right)
	expect(t, "steps to each hop", [3]int{g.until(Hopped), g.until(Hopped), g.until(Hopped)}, [3]int{1, 6, -1})
	expect(t, "place", g.At, Cell{1, 8})
}

func TestPausingEmptiesTheQueue(t *testing.T) {
	g := newGame(Normal, false)
	g.ask(Left, Left, Left).run(1)
	g.State = g.Drop()
	expect(t, "events", g.run(60), 0)
}

func TestAVehicleHitsOnlyTheShrunkCell(t *testing.T) {
	for _, laps := range []int{1, -1} {
		for tick, want := range map[int]Events{carArrives - 1: 0, carArrives: Hit, carClears - 1: Hit, carClears: 0} {
			g := newGame(Normal, false)
			if g.meadow.Rows[7].Laps = laps; laps < 0 {
				g.meadow.Rows[7].Vehicles[0].Left = 570
			}
			g.Tick = tick
			expect(t, "events", g.ask(Up).run(1), Hopped|want)
		}
	}
}

func TestAVehicleCannotJumpOverTheHedgehog(t *testing.T) {
	g := newGame(Normal, false)
	g.meadow.Cycle, g.meadow.Slots = 2, 1
	expect(t, "events", g.ask(Up).run(1), Hopped|Hit)
}

func TestAHitCostsAHeartAndRollsBackUnhurt(t *testing.T) {
	g := newGame(Normal, false)
	g.ask(Up).run(carArrives - 2)
	expect(t, "events", g.ask(Left, Up, Up).run(1), Hopped|Hit)
	expect(t, "phase", g.Phase, Struck)
	expect(t, "roll", [2]Cell{g.From, g.At}, [2]Cell{{2, 7}, Start()})
	for range HurtSteps {
		expect(t, "events while a child hammers Up", g.ask(Up).run(1), 0)
	}
	expect(t, "phase", g.Phase, Playing)
	expect(t, "tick", g.Tick, carArrives-1+HurtSteps)
	expect(t, "events afterwards", g.run(60), 0)
	expect(t, "hearts", g.Hearts, 2)
}

func TestASplashCostsAHeartAndTheQueue(t *testing.T) {
	g := newGame(Normal, false)
	expect(t, "onto the stone", g.hop(ups(6)...), Hopped)
	expect(t, "off it", g.ask(Left, Up, Up).run(1), Hopped|Splashed)
	expect(t, "phase", g.Phase, Soaked)
	expect(t, "events afterwards", g.run(2*HurtSteps), 0)
	expect(t, "hearts", g.Hearts, 2)
}

func TestTheLastHeartEndsTheRunAfterTheRoll(t *testing.T) {
	g := newGame(Busy, false)
	for range Hearts {
		g.run(HurtSteps + 60)
		g.ask(Up).until(Hit)
	}
	expect(t, "steps to the end", g.until(RunOver), HurtSteps)
	over := g.State
	expect(t, "events afterwards", g.ask(Up).run(10), 0)
	expect(t, "state afterwards", g.State, over)
	expect(t, "phase", g.Phase, Over)
	expect(t, "level, score and hearts", [3]int{g.Level, g.Score, g.Hearts}, [3]int{1, 1, 0})
}

func TestCalmHasNoHeartsAndNoEnd(t *testing.T) {
	g := newGame(Calm, false)
	for range 5 {
		expect(t, "events", g.ask(Up).run(600), Hopped|Hit)
	}
	expect(t, "hearts", g.Hearts, 0)
}

func TestARowScoresOnceALevelAndOnlyUnhurt(t *testing.T) {
	g := newGame(Normal, false)
	g.hop(Left, Right)
	expect(t, "along the start", g.Score, 0)
	g.Tick = carArrives
	g.ask(Up).run(carClears)
	expect(t, "into a car", g.Score, 0)
	g.hop(Up, Up, Down, Up, Left)
	expect(t, "two rows, twice", g.Score, 2)
	g.hop(ups(4)...)
	expect(t, "three more, and water", g.Score, 5)
	g.run(HurtSteps)
	g.hop(ups(5)...)
	expect(t, "the same rows after a splash", g.Score, 5)
}

func TestALevelIsWorth18ByEitherWayIn(t *testing.T) {
	for _, last := range [][]Move{{Up}, {Left, Up, Right}} {
		g := newGame(Normal, false)
		expect(t, "events", g.hop(append(ups(7), last...)...), Hopped|ReachedBurrow)
		expect(t, "score", g.Score, 18)
	}
}

func TestTheBurrowLeadsToTheNextLevel(t *testing.T) {
	g := newGame(Normal, false)
	g.Hearts = 2
	g.hop(ups(7)...)
	g.ask(Up, Left, Left).run(1)
	expect(t, "steps at home", g.ask(Left).until(LevelDone|Hopped), HomeSteps)
	expect(t, "events if nobody acts", g.run(1), LevelDone)
	g.State = g.NextLevel()
	expect(t, "level, score, hearts and tick", [4]int{g.Level, g.Score, g.Hearts, g.Tick}, [4]int{2, 18, 2, 0})
	expect(t, "events", g.run(5), 0)
	expect(t, "tick", g.Tick, 5)
	g.hop(Up)
	expect(t, "score", g.Score, 19)
}

func TestSlowedIsAQuarterLongerToTheNearestStep(t *testing.T) {
	for cycle, want := range map[int]int{840: 1050, 585: 731, 510: 638, 555: 694} {
		expect(t, "cycle", Meadow{Cycle: cycle}.Slowed().Cycle, want)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	g := newGame(Calm, false)
	expect(t, "allocations", testing.AllocsPerRun(1, func() {
		for range 1000 {
			g.ask(Up).run(1)
		}
	}), 0)
}

func BenchmarkStep(b *testing.B) {
	g := newGame(Calm, false)
	b.ReportAllocs()
	for b.Loop() {
		g.ask(Up, Down).run(1)
	}
}
