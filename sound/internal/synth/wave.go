package synth

import (
	"math"
	"math/bits"
)

const (
	waveBits = 11
	waveSize = 1 << waveBits
	// A cycle is 2³² of phase. These low bits of it fall between two points.
	fractionBits = 32 - waveBits
)

// A wave is one cycle, as points and the slopes that join them.
// Each is a sum of a few harmonics, so it has no DC and nothing to alias.
type wave struct{ value, slope [waveSize]float32 }

// A timbre names a wave.
type timbre uint8

const (
	pure   timbre = iota
	warm          // the pad
	round         // the bass: its overtones stand in for it on a phone's speaker
	bright        // overtones alone: the first moment of a plucked string
	hiss          // two octaves of noise, when played at a few tens of hertz
	timbres
)

// waves is filled by buildWaves.
var waves [timbres]wave

func buildWaves() {
	for i := range waveSize {
		waves[pure].value[i] = float32(math.Sin(2 * math.Pi * float64(i) / waveSize))
	}
	// No fifth or seventh harmonic: they would sound notes outside the key.
	for timbre, levels := range [...][]float32{
		warm:   {1, 0.36, 0.15, 0.06, 0, 0.015},
		round:  {1, 0.6, 0.28, 0.04, 0, 0.03},
		bright: {0, 1, 0.5, 0.25, 0, 0.06},
	} {
		for i, level := range levels {
			waves[timbre].addHarmonic(i+1, 0, level)
		}
	}
	const lowest, highest = 16, 68
	for n := lowest; n < highest; n++ {
		scattered := bits.RotateLeft32(uint32(n*n)*0x9e3779b9, 13) * 0x85ebca6b >> fractionBits
		across := float32(n-lowest) / (highest - lowest)
		waves[hiss].addHarmonic(n, int(scattered), across*(1-across)*(1-across)*1.5)
	}
	for i := range waves {
		waves[i].joinPoints()
	}
}

func (w *wave) addHarmonic(n, offset int, level float32) {
	for i := range waveSize {
		w.value[i] += level * waves[pure].value[(i*n+offset)&(waveSize-1)]
	}
}

func (w *wave) joinPoints() {
	for i := range waveSize {
		w.slope[i] = (w.value[(i+1)%waveSize] - w.value[i]) / (1 << fractionBits)
	}
}

func (w *wave) at(phase uint32) float32 {
	i := phase >> fractionBits
	return w.value[i] + w.slope[i]*float32(int32(phase&(1<<fractionBits-1)))
}

// addTo is the inner loop of all sound. The gain slides evenly from one value to
// the other. It is written out for four frames, which divide a grain: fixed
// offsets halve its instructions, and Go's wasm pays dearly for a jump.
func (w *wave) addTo(out []Frame, phase, step uint32, from, to Frame) {
	l, r := from.Left, from.Right
	dl, dr := (to.Left-l)/float32(len(out)), (to.Right-r)/float32(len(out))
	for ; len(out) >= 4; out = out[4:] {
		v0, v1, v2, v3 := w.at(phase), w.at(phase+step), w.at(phase+2*step), w.at(phase+3*step)
		phase += 4 * step
		out[0] = Frame{out[0].Left + v0*l, out[0].Right + v0*r}
		l, r = l+dl, r+dr
		out[1] = Frame{out[1].Left + v1*l, out[1].Right + v1*r}
		l, r = l+dl, r+dr
		out[2] = Frame{out[2].Left + v2*l, out[2].Right + v2*r}
		l, r = l+dl, r+dr
		out[3] = Frame{out[3].Left + v3*l, out[3].Right + v3*r}
		l, r = l+dl, r+dr
	}
}
