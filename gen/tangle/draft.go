package tangle

import (
	"slices"

	simtangle "hedgerow/sim/tangle"
)

// body is an arrow being built. It runs from point to tail, the way it is carved.
type body []dot

// nobody owns a dot that is empty or undecided.
const nobody = -1

// ray looks into the board from one end of a row or column. Turned round, it is
// the lane that an arrow would have with its point on the ray's first undecided dot.
type ray struct {
	// front is that dot, or 0 if there is none.
	front dot
	// key is the last arrow to leave among those between the edge and the front.
	key int8
	// depth is the number of dots between the edge and the front.
	depth int8
}

// draft is a board being carved. Arrows are numbered in the order in which they leave.
// A copy is a snapshot to go back to.
type draft struct {
	size      int
	bodies    []body
	undecided dotSet
	owner     [stride * stride]int8
	// rays are indexed by their step into the board, then by row or column.
	rays [len(steps)][stride]ray
}

func newDraft(p *plan) draft {
	d := draft{size: p.size, undecided: p.area, bodies: make([]body, 0, p.arrows)}
	for i := range d.owner {
		d.owner[i] = nobody
	}
	for i := range p.size {
		for way, edge := range [...]dot{dotAt(0, i), dotAt(i, 0), dotAt(p.size-1, i), dotAt(i, p.size-1)} {
			r := d.rayThrough(edge, way)
			*r = ray{front: edge, key: nobody}
			d.advance(r, way)
		}
	}
	return d
}

func (d *draft) rayThrough(at dot, way int) *ray {
	if way%2 == 0 {
		return &d.rays[way][uint16(at)/stride]
	}
	return &d.rays[way][uint16(at)%stride]
}

// advance moves a ray's front on to its first undecided dot.
func (d *draft) advance(r *ray, way int) {
	for !d.undecided.has(r.front) {
		r.key = max(r.key, d.owner[r.front])
		r.front += steps[way]
		if r.depth++; int(r.depth) == d.size {
			r.front = 0
			return
		}
	}
}

// decide gives undecided dots to an arrow, or to nobody for good.
func (d *draft) decide(dots []dot, owner int) {
	for _, at := range dots {
		d.undecided.remove(at)
		d.owner[at] = int8(owner)
	}
	for _, at := range dots {
		for way := range steps {
			if r := d.rayThrough(at, way); r.front == at {
				d.advance(r, way)
			}
		}
	}
}

// opening is a place for the next arrow's point, and the way back from it to the neck.
type opening struct {
	point dot
	way   int
	// lure is the number of positions in which the arrow would be a trap.
	lure int
}

// trapRoom is how many empty dots before its point make a blocked arrow look free.
const trapRoom = 3

// openings appends the places where an arrow would come free just as key leaves.
func (d *draft) openings(found []opening, key int) []opening {
	for way, step := range steps {
		for _, r := range d.rays[way][1 : d.size+1] {
			if int(r.key) != key || r.front == 0 || !d.undecided.has(r.front+step) {
				continue
			}
			o := opening{point: r.front, way: way}
			if r.depth > trapRoom {
				o.lure = key - int(max(d.owner[r.front-step], d.owner[r.front-2*step], d.owner[r.front-3*step]))
			}
			found = append(found, o)
		}
	}
	return found
}

// placed returns the arrows in placement order, each from tail to point.
func (d *draft) placed() []simtangle.Arrow {
	arrows := make([]simtangle.Arrow, 0, len(d.bodies))
	for _, b := range slices.Backward(d.bodies) {
		arrow := make(simtangle.Arrow, 0, len(b))
		for _, at := range slices.Backward(b) {
			arrow = append(arrow, at.place())
		}
		arrows = append(arrows, arrow)
	}
	return arrows
}
