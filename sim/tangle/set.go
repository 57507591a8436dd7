package tangle

import "math/bits"

// MaxArrows is the most arrows that a board may have.
const MaxArrows = 128

// Set is a set of arrows, by their index in Board.Arrows.
type Set [MaxArrows / 64]uint64

// Has reports whether the arrow is in the set.
func (s Set) Has(arrow int) bool { return s[arrow/64]>>(arrow%64)&1 != 0 }

// With is the set with the arrow added.
func (s Set) With(arrow int) Set {
	s[arrow/64] |= 1 << (arrow % 64)
	return s
}

// Len is the number of arrows in the set.
func (s Set) Len() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }
