package tangle

import (
	"math/bits"

	simtangle "hedgerow/sim/tangle"
)

// dot is an index into a grid with a margin all round, so that every dot of the
// board has four neighbours. A step is the difference of two dots.
type dot int16

const stride = maxSize + 2

// steps run clockwise, so adding 1 or 3 to an index turns right or left.
var steps = [4]dot{1, stride, -1, -stride}

func dotAt(x, y int) dot { return dot((y+1)*stride + x + 1) }

func (d dot) place() simtangle.Dot {
	return simtangle.Dot{X: int(d%stride) - 1, Y: int(d/stride) - 1}
}

// dotSet holds a bit for each dot, and a word for each row.
type dotSet [stride]uint32

func square(size int) (s dotSet) {
	for y := 1; y <= size; y++ {
		s[y] = (1<<size - 1) << 1
	}
	return s
}

func (s *dotSet) has(d dot) bool { return s[uint16(d)/stride%stride]>>(uint16(d)%stride)&1 != 0 }
func (s *dotSet) add(d dot)      { s[uint16(d)/stride] |= 1 << (uint16(d) % stride) }
func (s *dotSet) remove(d dot)   { s[uint16(d)/stride] &^= 1 << (uint16(d) % stride) }

func (s *dotSet) len() (n int) {
	for _, row := range s {
		n += bits.OnesCount32(row)
	}
	return n
}

// neighbours counts the members next to a dot.
func (s *dotSet) neighbours(d dot) int {
	y, x := uint16(d)/stride, uint16(d)%stride
	return int(s[y-1]>>x&1 + s[y+1]>>x&1 + s[y]>>(x-1)&1 + s[y]>>(x+1)&1)
}

// roughness says how hard the set would be to fill with handsome arrows: its
// corners force bends, and its islands and dead ends become stubs and crumbs.
func (s *dotSet) roughness() int {
	var outer, inner, deadEnds, crumbs, edges int
	for y := 1; y < stride; y++ {
		up, row := s[y-1], s[y]
		if up|row == 0 {
			continue
		}
		// Each bit stands for a window of two by two dots.
		a, b, c, d := up, up>>1, row, row>>1
		odd, three := a^b^c^d, a&b|c&d
		outer += bits.OnesCount32(odd&^three) + 2*bits.OnesCount32(a&d&^(b|c)|b&c&^(a|d))
		inner += bits.OnesCount32(odd & three)
		edges += bits.OnesCount32(a^c) + bits.OnesCount32(c^d)

		down, left, right := s[(y+1)%stride], row<<1, row>>1
		deadEnds += bits.OnesCount32(row &^ (up&down | left&right | (up|down)&(left|right)))
		crumbs += bits.OnesCount32(row &^ (up | down | left | right))
	}
	// An island has four more outer corners than inner ones.
	islands := (outer - inner) / 4
	return wCorner*(outer+inner) + wIsland*islands + wDead*deadEnds + wCrumb*crumbs + wEdge*edges
}
