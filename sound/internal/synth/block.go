package synth

import "math"

const (
	// Rate is the number of frames in a second.
	Rate = 48000
	// BlockFrames divides a second, so that a loop is a whole number of blocks.
	BlockFrames = 128
	// Tones start and end on a grain: a third of a millisecond.
	grain = 16
)

// A Frame is one sample for each ear, full scale being ±1.
type Frame struct{ Left, Right float32 }

// A Block is the unit in which sound is made.
type Block [BlockFrames]Frame

// A Source adds its next block to the one it is given.
type Source interface{ AddTo(*Block) }

func frames(seconds float64) int { return int(math.Round(seconds*Rate/grain)) * grain }

func (b *Block) peak() float32 {
	var square float32
	for _, f := range b {
		if l, r := f.Left*f.Left, f.Right*f.Right; l > square || r > square {
			square = max(l, r)
		}
	}
	return float32(math.Sqrt(float64(square)))
}

// addRamped adds src, at a gain that slides evenly across the block.
func (b *Block) addRamped(src *Block, from, to float32) {
	step := (to - from) / BlockFrames
	for i := range b {
		from += step
		b[i].Left += src[i].Left * from
		b[i].Right += src[i].Right * from
	}
}
