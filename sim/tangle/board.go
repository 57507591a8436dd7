// Package tangle holds the rules of Tangle: arrows wind through a grid of dots
// and are tapped off it. Everything is a pure function on plain integers.
package tangle

import (
	"cmp"
	"slices"
)

const (
	// LastLevel is the highest level. The first is 1.
	LastLevel = 9999
	// None stands for no arrow.
	None = -1
)

// Dot is a place on the board, or a step between two. X runs right and Y down.
type Dot struct{ X, Y int }

// Add moves a dot by a step.
func (d Dot) Add(step Dot) Dot { return Dot{d.X + step.X, d.Y + step.Y} }

// Arrow is a path of two or more dots, from tail to point.
type Arrow []Dot

// Point is the arrow's leading dot.
func (a Arrow) Point() Dot { return a[len(a)-1] }

// Heading is the step that the point takes.
func (a Arrow) Heading() Dot {
	point, neck := a[len(a)-1], a[len(a)-2]
	return Dot{point.X - neck.X, point.Y - neck.Y}
}

// Board is a level as it is played. It never changes: State says which arrows have gone.
type Board struct {
	Size int
	// Arrows are in the reading order of their points. Placement order is the
	// answer, so it is dropped here, before anything can show it.
	Arrows []Arrow
	owner  []int16
}

// NewBoard lays arrows, in any order, on a square of size by size dots.
func NewBoard(size int, arrows []Arrow) *Board {
	b := &Board{Size: size, Arrows: slices.Clone(arrows), owner: slices.Repeat([]int16{None}, size*size)}
	slices.SortFunc(b.Arrows, func(p, q Arrow) int {
		return cmp.Or(p.Point().Y-q.Point().Y, p.Point().X-q.Point().X)
	})
	for i, arrow := range b.Arrows {
		for _, d := range arrow {
			b.owner[d.Y*size+d.X] = int16(i)
		}
	}
	return b
}

// Holds reports whether the dot is on the board.
func (b *Board) Holds(d Dot) bool { return d.X >= 0 && d.Y >= 0 && d.X < b.Size && d.Y < b.Size }

// Owner is the arrow that started on the dot, or None.
func (b *Board) Owner(d Dot) int {
	if !b.Holds(d) {
		return None
	}
	return int(b.owner[d.Y*b.Size+d.X])
}

// Lane looks from an arrow's point toward the edge. It returns the number of
// empty dots there, and the arrow that stands beyond them, or None if the arrow is free.
func (b *Board) Lane(gone Set, arrow int) (room, blocker int) {
	heading := b.Arrows[arrow].Heading()
	for d := b.Arrows[arrow].Point().Add(heading); b.Holds(d); d = d.Add(heading) {
		if other := b.Owner(d); other != None && !gone.Has(other) {
			return room, other
		}
		room++
	}
	return room, None
}

// Free reports whether the arrow is still on the board and can leave it.
func (b *Board) Free(gone Set, arrow int) bool {
	_, blocker := b.Lane(gone, arrow)
	return blocker == None && !gone.Has(arrow)
}
