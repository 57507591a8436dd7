package burrow

import "testing"

func TestLookNamesTheGround(t *testing.T) {
	g := newGame(Normal, true)
	for cell, want := range map[Cell]Sight{
		{3, 0}: {Footing: OnBurrow, Safe: true}, {2, 0}: {Footing: OnGrass, Safe: true},
		{3, 2}: {Footing: OnStone, Safe: true}, {4, 2}: {Footing: OnWater},
		{3, 9}: {Footing: OnNothing}, {-1, 8}: {Footing: OnNothing},
	} {
		expect(t, "sight", Look(g.State, &g.meadow, cell), want)
	}
}

func TestLookSeesACarComingFromEitherSide(t *testing.T) {
	g := newGame(Normal, true)
	want := Sight{Footing: OnRoad, Side: Left, Safe: true, Next: Passing{Present: true, Kind: Car, Cells: 2, Turns: 5}}
	expect(t, "from the left", Look(g.State, &g.meadow, Cell{3, 7}), want)
	g.meadow.Rows[7].Laps, g.meadow.Rows[7].Vehicles[0].Left, want.Side = -1, 570, Right
	expect(t, "from the right", Look(g.State, &g.meadow, Cell{3, 7}), want)

	g.Tick = 140
	sight := Look(g.State, &g.meadow, Cell{3, 7})
	expect(t, "on the cell", sight.On, Passing{Present: true, Kind: Car})
	expect(t, "safe", sight.Safe, false)
}

func TestLookForetellsWhatTheEngineDoes(t *testing.T) {
	g := newGame(Normal, true)
	g.meadow = busyMeadow()
	g.Phase = Playing
	for g.Tick = range g.meadow.Cycle {
		for i := range 2 * Cols {
			g.At = Cell{Col: i % Cols, Row: 6 + i/Cols}
			sight := Look(g.State, &g.meadow, g.At)

			turn := *g
			expect(t, "safe", sight.Safe, turn.ask(Wait).run(30)&Hit == 0)

			realTime := *g
			realTime.Turns = false
			if sight.On.Present {
				expect(t, "standing under a vehicle", realTime.run(1), Hit)
				continue
			}
			waiting, turns := *g, 0
			for waiting.ask(Wait).run(30)&Hit == 0 {
				turns++
			}
			expect(t, "safe turns", turns, sight.Next.Turns)
		}
		if t.Failed() {
			t.Fatalf("at tick %d", g.Tick)
		}
	}
}
