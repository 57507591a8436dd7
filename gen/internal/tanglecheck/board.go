// Package tanglecheck judges Tangle levels. It is a second statement of the
// rules and of what each level must be, and imports nothing from this module,
// so that a mistake in the generator or the game cannot hide itself here.
package tanglecheck

import (
	"fmt"
	"hash/crc32"
	"image"
	"slices"
)

// Board is a square of dots, with arrows in placement order, each from tail to point.
type Board struct {
	Size   int
	Arrows [][]image.Point
}

// NewBoard copies arrows made of any type of dot.
func NewBoard[Arrow ~[]Dot, Dot ~struct{ X, Y int }](size int, arrows []Arrow) Board {
	b := Board{Size: size, Arrows: make([][]image.Point, len(arrows))}
	for i, arrow := range arrows {
		for _, dot := range arrow {
			b.Arrows[i] = append(b.Arrows[i], image.Point(dot))
		}
	}
	return b
}

// NewSilhouette makes a set of any type of dot. With no dots it is nil.
func NewSilhouette[Dot ~struct{ X, Y int }](dots []Dot) map[image.Point]bool {
	if len(dots) == 0 {
		return nil
	}
	set := make(map[image.Point]bool, len(dots))
	for _, dot := range dots {
		set[image.Point(dot)] = true
	}
	return set
}

// Checksum changes if any dot moves, or the arrows change order.
func (b Board) Checksum() uint32 {
	const endOfArrow = 0xff
	data := []byte{byte(b.Size)}
	for _, arrow := range b.Arrows {
		for _, p := range arrow {
			data = append(data, byte(p.X), byte(p.Y))
		}
		data = append(data, endOfArrow)
	}
	return crc32.ChecksumIEEE(data)
}

func (b Board) holds(p image.Point) bool { return p.In(image.Rect(0, 0, b.Size, b.Size)) }

// lane lists the dots from an arrow's point to the edge.
func (b Board) lane(arrow []image.Point) (dots []image.Point) {
	point := arrow[len(arrow)-1]
	heading := point.Sub(arrow[len(arrow)-2])
	for p := point.Add(heading); b.holds(p); p = p.Add(heading) {
		dots = append(dots, p)
	}
	return dots
}

// wellFormed checks that the arrows are separate paths on the board, none across its own lane.
func (b Board) wellFormed() error {
	used := map[image.Point]bool{}
	for i, arrow := range b.Arrows {
		if len(arrow) < 2 {
			return fmt.Errorf("arrow %d has fewer than two dots", i)
		}
		for j, p := range arrow {
			if !b.holds(p) {
				return fmt.Errorf("arrow %d is off the board at %v", i, p)
			}
			if used[p] {
				return fmt.Errorf("dot %v is used twice", p)
			}
			used[p] = true
			if step := p.Sub(arrow[max(j-1, 0)]); j > 0 && step.X*step.X+step.Y*step.Y != 1 {
				return fmt.Errorf("arrow %d jumps to %v", i, p)
			}
		}
		for _, p := range b.lane(arrow) {
			if slices.Contains(arrow, p) {
				return fmt.Errorf("arrow %d crosses its own lane at %v", i, p)
			}
		}
	}
	return nil
}
