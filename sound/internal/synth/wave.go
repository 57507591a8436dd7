package synth

import (
	"math"
	"math/bits"
)

const (
	waveBits = 12
	waveSize = 1 << waveBits
)

// A wave is one cycle, with its first sample again at the end for interpolation.
// Each is a sum of a few harmonics, so it has no DC and nothing to alias.
type wave [waveSize + 1]float32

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
	for i := range waves[pure] {
		waves[pure][i] = float32(math.Sin(2 * math.Pi * float64(i%waveSize) / waveSize))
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
	const lowest, highest = 20, 84
	for n := lowest; n < highest; n++ {
		scattered := bits.RotateLeft32(uint32(n*n)*0x9e3779b9, 13) * 0x85ebca6b >> (32 - waveBits)
		across := float32(n-lowest) / (highest - lowest)
		waves[hiss].addHarmonic(n, int(scattered), across*(1-across)*(1-across)*1.5)
	}
}

func (w *wave) addHarmonic(n, offset int, level float32) {
	for i := range w {
		w[i] += level * waves[pure][(i*n+offset)&(waveSize-1)]
	}
}

// addTo is the inner loop of all sound. A cycle is 2³² of phase, and the gain
// slides evenly from one value to the other.
func (w *wave) addTo(out []Frame, phase, step uint32, from, to Frame) {
	const fractionBits = 32 - waveBits
	left, right := from.Left, from.Right
	leftStep, rightStep := (to.Left-left)/float32(len(out)), (to.Right-right)/float32(len(out))
	for i := range out {
		at := phase >> fractionBits
		fraction := float32(int32(phase&(1<<fractionBits-1))) * (1.0 / (1 << fractionBits))
		v := w[at] + (w[at+1]-w[at])*fraction
		out[i].Left += v * left
		out[i].Right += v * right
		phase += step
		left += leftStep
		right += rightStep
	}
}
