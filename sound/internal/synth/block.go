package synth

const (
	// Rate is the number of frames in a second.
	Rate = 48000
	// BlockFrames divides a second, so that a loop is a whole number of blocks.
	BlockFrames = 128
)

// A Frame is one sample for each ear, full scale being ±1.
type Frame struct{ Left, Right float32 }

// A Block is the unit in which sound is made.
type Block [BlockFrames]Frame

// A Source adds its next block to the one it is given.
type Source interface{ AddTo(*Block) }

func frames(seconds float64) int { return int(seconds*Rate + 0.5) }

func (b *Block) peak() float32 {
	var peak float32
	for _, f := range b {
		// Not max: its care for NaN makes it a call in wasm.
		for _, v := range [...]float32{f.Left, -f.Left, f.Right, -f.Right} {
			if v > peak {
				peak = v
			}
		}
	}
	return peak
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
