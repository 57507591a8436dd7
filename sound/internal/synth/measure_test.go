package synth

import (
	"math"
	"math/cmplx"
	"slices"
)

func record(source Source, seconds float64) []Frame {
	out := make([]Frame, frames(seconds)/BlockFrames*BlockFrames)
	for block := range slices.Chunk(out, BlockFrames) {
		source.AddTo((*Block)(block))
	}
	return out
}

// listen records a mixer.
func listen(m *Mixer, seconds float64) []Frame { return record((*mixerSource)(m), seconds) }

type mixerSource Mixer

func (m *mixerSource) AddTo(b *Block) { (*Mixer)(m).Render(b) }

func mixerAt(music, effects int) *Mixer {
	m := NewMixer()
	m.SetVolumes(music, effects)
	return &m
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

func rms(sound []Frame) float64 {
	var sum float64
	for _, f := range sound {
		sum += float64(f.Left*f.Left + f.Right*f.Right)
	}
	return math.Sqrt(sum / float64(2*len(sound)))
}

func peak(sound []Frame) float64 {
	var most float32
	for _, f := range sound {
		most = max(most, f.Left, -f.Left, f.Right, -f.Right)
	}
	return float64(most)
}

// offset is the DC of the worse channel.
func offset(sound []Frame) float64 {
	var left, right float64
	for _, f := range sound {
		left, right = left+float64(f.Left), right+float64(f.Right)
	}
	return max(math.Abs(left), math.Abs(right)) / float64(len(sound))
}

func minus(a, b []Frame) []Frame {
	out := make([]Frame, min(len(a), len(b)))
	for i := range out {
		out[i] = Frame{a[i].Left - b[i].Left, a[i].Right - b[i].Right}
	}
	return out
}

// roughness is the peak, in dBFS, of the sound through a steep high-pass filter:
// its eighth difference. Nothing is composed that high, so only clicks and
// aliases get through. A step of 0.01 reads -57.
func roughness(sound []Frame) float64 {
	const order = 8
	sound = slices.Clone(sound)
	for range order {
		for i := range len(sound) - 1 {
			sound[i] = Frame{sound[i+1].Left - sound[i].Left, sound[i+1].Right - sound[i].Right}
		}
		sound = sound[:len(sound)-1]
	}
	return decibels(peak(sound) / (1 << order))
}

// smooth is the roughness below which nothing is heard as a click.
const smooth = -80

// onPhone is what a single small speaker gives: mono, falling away below 300 Hz.
func onPhone(sound []Frame) []Frame {
	const keep = 1 - 2*math.Pi*300/Rate
	var low1, low2 float32
	out := make([]Frame, len(sound))
	for i, f := range sound {
		v := (f.Left + f.Right) / 2
		low1 = v + (low1-v)*keep
		v -= low1
		low2 = v + (low2-v)*keep
		out[i] = Frame{v - low2, v - low2}
	}
	return out
}

// loudestPitch finds the strongest semitone.
func loudestPitch(sound []Frame) pitch {
	var best pitch
	var most float64
	for p := c3; p <= c7; p++ {
		var sum complex128
		turn := cmplx.Rect(1, 2*math.Pi*p.hz()/Rate)
		for _, f := range sound {
			sum = sum*turn + complex(float64(f.Left+f.Right), 0)
		}
		if strength := cmplx.Abs(sum); strength > most {
			best, most = p, strength
		}
	}
	return best
}

func inScale(p pitch) bool {
	return slices.Contains([]pitch{f4 % 12, g4 % 12, a4 % 12, c4 % 12, d4 % 12}, p%12)
}
