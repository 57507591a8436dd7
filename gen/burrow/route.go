package burrow

import (
	"math"

	"hedgerow/sim/burrow"
)

// What a way costs, beyond being safe. A slot of time is the measure; a hop is
// worth a short wait, so that ways do not dither, and a verge beats a road.
const (
	slotCost = 4
	hopCost  = 6
	roadCost = 1
	noWay    = math.MaxInt16
)

// moves is every move, in the order that breaks ties.
var moves = [...]burrow.Move{burrow.Up, burrow.Wait, burrow.Left, burrow.Right, burrow.Down}

// routes is the proof's table with a price on each entry: the cost of the best
// way to the burrow for a hedgehog that spends that slot on that cell.
type routes [][burrow.Rows * burrow.Cols]int16

func newRoutes(m *burrow.Meadow, margin int) routes {
	wins := search(m, m.Slots, margin)
	r := make(routes, m.Slots)
	for slot := range r {
		for i := range r[slot] {
			r[slot][i] = noWay
		}
		r[slot][index(m.Burrow)] = 0
	}
	for fell := true; fell; {
		fell = false
		for slot := len(r) - 1; slot >= 0; slot-- {
			for i := range r[slot] {
				c := burrow.Cell{Col: i % burrow.Cols, Row: i / burrow.Cols}
				if wins[slot]&only(c) == 0 {
					continue
				}
				_, cost := r.best(slot+1, c)
				cost += slotCost
				if m.Rows[c.Row].Ground == burrow.Road {
					cost += roadCost
				}
				if cost < int(r[slot][i]) {
					r[slot][i], fell = int16(cost), true
				}
			}
		}
	}
	return r
}

// best is the cheapest move to make from a cell as a slot begins, or 0 if none
// leads to the burrow.
func (r routes) best(slot int, from burrow.Cell) (best burrow.Move, least int) {
	least = noWay
	for _, move := range moves {
		if cost := r.cost(slot, from, move); cost < least {
			best, least = move, cost
		}
	}
	return best, least
}

// cost is the price of the best way that begins with the move, or noWay or more.
func (r routes) cost(slot int, from burrow.Cell, move burrow.Move) int {
	to, inside := from.Next(move)
	if !inside {
		return noWay
	}
	cost := int(r[slot%len(r)][index(to)])
	if move != burrow.Wait {
		cost += hopCost
	}
	return cost
}
