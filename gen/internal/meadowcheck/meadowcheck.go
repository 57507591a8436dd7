// Package meadowcheck is a second opinion on Burrow's meadows, for tests. It reads
// a meadow's fields and calls nothing in the engine or the prover. Where they
// sweep stretches and search backwards, it samples instants and searches forwards.
package meadowcheck

import "hedgerow/sim/burrow"

// Time is in 600ths of a second, so that both a step and a sample are whole.
type Time int64

const (
	Second Time = 600
	Step        = Second / 60
	sample      = Second / 200
)

// Overlaps reports whether, at an instant, a vehicle reaches more than inset
// hundredths into the cell.
func Overlaps(m *burrow.Meadow, c burrow.Cell, at Time, inset int64) bool {
	lane := &m.Rows[c.Row]
	// Lengths are scaled by the cycle, to stay whole.
	cycle := int64(m.Cycle) * int64(Step)
	track := int64(lane.Track) * 100 * cycle
	near, far := (int64(c.Col)*100+inset)*cycle, (int64(c.Col+1)*100-inset)*cycle
	for _, v := range lane.Vehicles {
		left := (int64(v.Left)*cycle + int64(lane.Laps*lane.Track)*100*int64(at)) % track
		for _, left := range [...]int64{left - track, left, left + track} {
			if left < far && left+int64(v.Length)*cycle > near {
				return true
			}
		}
	}
	return false
}

// Struck reports whether any sample from one time to another finds a vehicle
// hitting the cell. Samples are taken 200 times a second.
func Struck(m *burrow.Meadow, c burrow.Cell, from, to Time) bool {
	for at := from - from%sample; at <= to; at += sample {
		if at >= from && Overlaps(m, c, at, 15) {
			return true
		}
	}
	return false
}

// Crossing is a search for ways over one meadow at one pace.
type Crossing struct {
	meadow *burrow.Meadow
	safe   [][9][7]bool
}

// NewCrossing cuts the cycle into slots. A cell is safe in a slot if it is dry
// and no sample strikes it then, or within the margin either side.
func NewCrossing(m *burrow.Meadow, slots int, marginMillis Time) *Crossing {
	x := &Crossing{meadow: m, safe: make([][9][7]bool, slots)}
	margin := marginMillis * Second / 1000
	for slot := range slots {
		for y, row := range m.Rows {
			for col := range 7 {
				dry := row.Ground != burrow.Stream || row.Stones[col]
				x.safe[slot][y][col] = dry && (row.Ground != burrow.Road ||
					!Struck(m, burrow.Cell{Col: col, Row: y}, x.Begins(slot)-margin, x.Begins(slot+1)+margin))
			}
		}
	}
	return x
}

// Begins is when a slot begins. Slots count on past the end of the cycle.
func (x *Crossing) Begins(slot int) Time {
	return Time(slot) * Time(x.meadow.Cycle) * Step / Time(len(x.safe))
}

// Way finds the quickest way from the start to the burrow: a move for the
// beginning of each slot from the first on. It is nil if there is none.
func (x *Crossing) Way(first int) []burrow.Move {
	type place struct{ slot, col, row int }
	type visit struct {
		place
		way []burrow.Move
	}
	hops := []struct {
		move   burrow.Move
		dx, dy int
	}{{burrow.Up, 0, -1}, {burrow.Wait, 0, 0}, {burrow.Left, -1, 0}, {burrow.Right, 1, 0}, {burrow.Down, 0, 1}}

	seen := map[place]bool{}
	for queue := []visit{{place: place{first % len(x.safe), 3, 8}}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.col == x.meadow.Burrow.Col && from.row == x.meadow.Burrow.Row {
			return from.way
		}
		for _, hop := range hops {
			to := place{(from.slot + 1) % len(x.safe), from.col + hop.dx, from.row + hop.dy}
			if to.col < 0 || to.col >= 7 || to.row < 0 || to.row >= 9 || seen[to] || !x.safe[from.slot][to.row][to.col] {
				continue
			}
			seen[to] = true
			queue = append(queue, visit{to, append(from.way[:len(from.way):len(from.way)], hop.move)})
		}
	}
	return nil
}
