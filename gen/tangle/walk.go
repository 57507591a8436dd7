package tangle

import "hedgerow/sim/rng"

// walker lays a body through open dots.
type walker struct {
	open dotSet
	body body
	way  int
}

func (w *walker) tail() dot { return w.body[len(w.body)-1] }

func (w *walker) canGo(way int) bool { return w.open.has(w.tail() + steps[way%4]) }

func (w *walker) step() {
	next := w.tail() + steps[w.way]
	w.open.remove(next)
	w.body = append(w.body, next)
}

// wander walks until the body has the length, or is shut in. It likes to go
// straight and to keep to walls, and it finishes a blind alley that it is in.
func (w *walker) wander(r *rng.Rand, length, limit int) {
	for len(w.body) < limit {
		best, bestCost, bestExits := -1, 0, 0
		dice := r.Uint64()
		for _, turn := range [...]int{0, 1, 3} {
			way := (w.way + turn) % 4
			if !w.canGo(way) {
				continue
			}
			exits := w.open.neighbours(w.tail() + steps[way])
			cost := exits*wExit + int(dice&63)
			dice >>= 6
			if turn != 0 {
				cost += wWalkTurn
			}
			if best < 0 || cost < bestCost {
				best, bestCost, bestExits = way, cost, exits
			}
		}
		if best < 0 || len(w.body) >= length && bestExits > 0 && len(w.body) >= length+r.Below(4)*(3-bestExits) {
			return
		}
		w.way = best
		w.step()
	}
}

// coil runs out along a stem, goes round a box and winds in to its middle.
func (w *walker) coil(r *rng.Rand, length, limit int) {
	hand := 1 + 2*r.Below(2)
	across := r.Between(3, 5)
	along := max(3, r.Between(length/2, length)/across)
	stem := max(0, length-along*across)
	runs := [...]int{stem + along - len(w.body), across - 1, along - 1, across - 2}
	for i := 0; w.canGo(w.way) || i == 0; i++ {
		for n := 0; w.canGo(w.way) && len(w.body) < limit && (i >= len(runs) || n < runs[i]); n++ {
			w.step()
		}
		if len(w.body) == limit {
			return
		}
		w.way = (w.way + hand) % 4
	}
}

// fuss prices a body's bends. Turning the same way again, as a spiral does, is
// cheap; turning back after a step or two is a zigzag.
func (b body) fuss() (cost int) {
	var before dot // the step before the last bend
	run := 1
	for i := 2; i < len(b); i++ {
		from, to := b[i-1]-b[i-2], b[i]-b[i-1]
		if from == to {
			run++
			continue
		}
		switch {
		case to == before:
			cost += wBend + wZig/(run*run)
		case run == 1:
			cost += wBend + wPin
		default:
			cost += wBend
		}
		before, run = from, 1
	}
	return cost
}
