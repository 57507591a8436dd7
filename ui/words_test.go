package ui

import (
	"testing"
	"time"

	"hedgerow/sim/burrow"
	"hedgerow/sim/tangle"
)

func TestLookAround(t *testing.T) {
	m := burrow.Meadow{Cycle: 600, Slots: 30, Burrow: burrow.Cell{Col: 1}}
	m.Rows[7] = burrow.Row{Ground: burrow.Road, Track: 10, Laps: 1, Vehicles: []burrow.Vehicle{{Kind: burrow.Van, Left: 950, Length: 200}}}
	m.Rows[3] = burrow.Row{Ground: burrow.Stream, Stones: [burrow.Cols]bool{0: true, 5: true}}
	for _, c := range []struct {
		turns bool
		at    burrow.Cell
		want  string
	}{
		{false, burrow.Start(), "Up: road, van from the left, 2 cells away. Here: grass. Left: grass. Right: grass. Down: the edge. Burrow: 8 up, 2 left."},
		{true, burrow.Start(), "Up: road, safe, van from the left after 4 turns. Here: grass. Left: grass. Right: grass. Down: the edge. Burrow: 8 up, 2 left."},
		{true, burrow.Cell{Row: 8}, "Up: road, not safe, van passing. Here: grass. Left: the edge. Right: grass. Down: the edge. Burrow: 8 up, 1 right."},
		{false, burrow.Cell{Col: 3, Row: 4}, "Up: water, nearest stone 2 right. Here: grass. Left: grass. Right: grass. Down: grass. Burrow: 4 up, 2 left."},
		{false, burrow.Cell{Col: 2}, "Up: the edge. Here: grass. Left: the burrow. Right: grass. Down: grass. Burrow: 1 left."},
	} {
		s := burrow.New(burrow.Normal, c.turns)
		s.At = c.at
		if got := lookAround(s, &m); got != c.want {
			t.Errorf("at %v:\n got %s\nwant %s", c.at, got, c.want)
		}
	}
}

func TestAnArrowAndItsLaneInWords(t *testing.T) {
	b := tangle.NewBoard(6, []tangle.Arrow{
		{{X: 0, Y: 2}, {X: 0, Y: 1}, {X: 1, Y: 1}},
		{{X: 4, Y: 2}, {X: 4, Y: 1}, {X: 4, Y: 0}},
	})
	const top, side = 0, 1
	full := tangle.New()
	after, _ := tangle.Tap(full, b, top)
	missed, _ := tangle.Tap(full, b, side)
	for got, want := range map[string]string{
		describeArrow(b, full, top):    "Row 1, column 5, heading up, 3 dots long.",
		describeArrow(b, missed, side): "Row 2, column 2, heading right, 3 dots long. Marked as blocked.",
		describeLane(b, full, top):     "The lane is clear: the point is at the edge.",
		describeLane(b, full, side):    "The lane is blocked after 2 empty dots, by the arrow whose point is at row 1, column 5.",
		describeLane(b, after, side):   "The lane is clear: 4 empty dots, then the edge.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTimes(t *testing.T) {
	const d = 61*time.Minute + 7350*time.Millisecond
	if face, spoken := clockFace(d)+tenths(d), spokenTime(d); face != "61:07.3" || spoken != "61 minutes 7.3 seconds" {
		t.Errorf("%s, %s", face, spoken)
	}
}
