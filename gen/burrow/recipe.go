package burrow

import "hedgerow/sim/burrow"

// hardest is the level past which the recipe stays the same.
const hardest = 12

// recipe is what a setting asks of one level.
type recipe struct {
	roads  int
	stream bool
	// cycle is in steps.
	cycle int
	// fewest and most bound the vehicles in a lane.
	fewest, most int
	// gap is the least room between two vehicles, in Units.
	gap int
	// quickLanes is the most lanes that run two laps. If any may, one does.
	quickLanes int
}

func recipeFor(setting burrow.Setting, level int) recipe {
	level = min(max(level, 1), hardest)
	// from is 1 from a level on, and 0 before it.
	from := func(first int) int { return min(level/first, 1) }
	var r recipe
	switch setting {
	case burrow.Calm:
		return recipe{roads: 3, cycle: 840, fewest: 2, most: 2, gap: 3 * burrow.Unit}
	case burrow.Normal:
		r = recipe{
			roads: 3 + from(3) + from(5), stream: level >= 3, cycle: max(720-24*(level-1), 510),
			most: 2 + from(4) + from(8), quickLanes: from(4) + from(8),
		}
	default:
		r = recipe{
			roads: 4 + from(3) + from(5), stream: level >= 2 && level <= 4, cycle: max(600-15*(level-1), 450),
			most: 3 + from(5), quickLanes: from(2) + from(5) + from(8),
		}
	}
	r.fewest, r.gap = max(r.most-1, 2), burrow.Unit*3/4
	return r
}

// thinned is the recipe with a vehicle fewer in each lane. With none left, any
// layout is fair, so drawing always comes to an end.
func (r recipe) thinned() recipe {
	r.fewest, r.most = max(r.fewest-1, 0), max(r.most-1, 0)
	return r
}
