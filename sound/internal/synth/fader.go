package synth

import "math"

// MaxVolume is the top of a fader.
const MaxVolume = 100

// The share of the way to its goal that a fader covers in a block.
const (
	quickly = 0.15 // a time constant of 16 ms
	gently  = 0.01 // 270 ms
)

// A fader is a gain that never jumps.
type fader struct {
	volume     int
	gain, goal float32
}

// set makes loudness follow the fader: the ear hears 10 dB down as half, and a
// power of 5/3 puts that half way along.
func (f *fader) set(volume int) {
	if volume != f.volume {
		f.volume = volume
		f.goal = float32(math.Pow(float64(min(max(volume, 0), MaxVolume))/MaxVolume, 5.0/3))
	}
}

// mix adds src to out, and moves a block's worth towards the goal.
func (f *fader) mix(out, src *Block, rise float32) {
	const nearEnough = 1e-4 // -80 dB; arriving exactly makes zero true silence
	from, gap := f.gain, f.goal-f.gain
	switch {
	case gap > nearEnough:
		f.gain += gap * rise
	case gap < -nearEnough:
		f.gain += gap * quickly
	default:
		f.gain = f.goal
	}
	out.addRamped(src, from, f.gain)
}

func (f *fader) shut() bool { return f.gain == 0 && f.goal == 0 }
