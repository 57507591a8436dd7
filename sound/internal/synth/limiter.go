package synth

// ceiling is the highest sample a Mixer gives: about -1 dBFS.
const ceiling = 0.89

// A limiter holds sound back by one block, so that it can turn down smoothly
// before a peak arrives. Below the ceiling it changes nothing.
type limiter struct {
	waiting Block
	// The cuts are shares of the level: the one in force, and the least that the
	// waiting block needs.
	cut, needed float32
}

// pass takes the next block and gives the one before.
func (l *limiter) pass(out, next *Block) {
	const recovery = 1.0 / 128 // each block: from silence to full in a third of a second
	needed := 1 - ceiling/max(next.peak(), ceiling)
	cut := max(l.cut-recovery, l.needed, needed)
	*out = Block{}
	out.addRamped(&l.waiting, 1-l.cut, 1-cut)
	l.waiting, l.cut, l.needed = *next, cut, needed
}
