package burrow

import "testing"

func TestEachMoveRunsTheTrafficForOneSlot(t *testing.T) {
	g := newGame(Normal, true)
	g.meadow = g.meadow.Slowed()
	g.meadow.Slots = 31
	for turn := 1; turn <= 2*31; turn++ {
		move := []Move{Left, Wait, Right}[turn%3]
		g.ask(move).until(TurnDone)
		expect(t, "tick", g.Tick, turn%31*750/31)
		expect(t, "moving", g.Moving(), false)
	}
}

func TestMovesAskedDuringATurnWaitForTheNext(t *testing.T) {
	g := newGame(Normal, true).ask(Left, Wait, Left)
	expect(t, "steps to each hop", [2]int{g.until(Hopped), g.until(Hopped)}, [2]int{1, 40})
}

func TestTrafficRestsOnABoundaryAfterAHit(t *testing.T) {
	g := newGame(Normal, true)
	g.ask(Up).until(TurnDone)
	for range 4 {
		g.ask(Wait).until(TurnDone)
	}
	expect(t, "steps to the hit", g.ask(Wait, Wait).until(Hit), carArrives-100+1)
	expect(t, "steps to the rest", g.until(TurnDone), HurtSteps)
	expect(t, "tick", g.Tick, 120)
	expect(t, "moving", g.Moving(), false)
}

func TestANewLevelStartsAtRest(t *testing.T) {
	g := newGame(Normal, true)
	for range 8 {
		g.ask(Up).until(TurnDone | LevelDone)
	}
	g.State = g.NextLevel()
	expect(t, "level and tick", [2]int{g.Level, g.Tick}, [2]int{2, 0})
	expect(t, "moving", g.Moving(), false)
}

func TestSwitchingTurnsOnGrassRunsToTheBoundary(t *testing.T) {
	g := newGame(Normal, false)
	g.ask(Left).run(27)
	g.State = g.WithTurns(true, &g.meadow)
	expect(t, "steps to the rest", g.until(TurnDone), 13)
	g.State = g.WithTurns(false, &g.meadow)
	g.run(50)
	expect(t, "tick in real time again", g.Tick, 90)
}

func TestSwitchingTurnsOnARoadStopsTheTrafficAtOnce(t *testing.T) {
	g := newGame(Normal, false)
	g.ask(Up).run(carArrives)
	g.State = g.WithTurns(true, &g.meadow)
	expect(t, "events at rest", g.run(100), 0)
	expect(t, "events of the escape", g.ask(Up).run(100), Hopped|TurnDone)
	expect(t, "tick", g.Tick, 120)
}
