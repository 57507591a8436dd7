package synth

import "sync"

// A library holds everything composed. Once built it is only read.
type library struct {
	bed     bed
	effects [Effects]series
}

// compose waits for first use, so that launch pays nothing for sound.
var compose = sync.OnceValue(newLibrary)

func newLibrary() *library {
	buildWaves()
	return &library{
		bed: bed{
			low:  loop{score: newScore(LowSeconds, lowTones())},
			high: loop{score: newScore(HighSeconds, highTones())},
		},
		effects: effectSeries(),
	}
}

// Low returns the low loop from its start. This and the other sources are at
// the level that a Mixer gives them with its faders full up.
func Low() Source {
	low := compose().bed.low
	return &low
}

// High returns the high loop.
func High() Source {
	high := compose().bed.high
	return &high
}

// Bed returns both loops together.
func Bed() Source {
	both := compose().bed
	return &both
}

// Source returns the effect played once, then silence.
func (e Effect) Source() Source { return &voice{take: &compose().effects[e].takes[0]} }
