package burrow

import (
	"testing"
	"time"

	"hedgerow/sim/burrow"
)

// BenchmarkSlowestMeadow finds the slowest of 10,800 levels, and times it. Each
// candidate gets the best of three tries, so that noise does not choose it.
func BenchmarkSlowestMeadow(b *testing.B) {
	var slowest sample
	var longest time.Duration
	for s := range samples(300, twelveLevels...) {
		best := time.Hour
		for try := 0; try < 3 && best > longest; try++ {
			began := time.Now()
			Generate(s.setting, s.seed, s.level)
			best = min(best, time.Since(began))
		}
		if best > longest {
			slowest, longest = s, best
		}
	}
	b.Log(slowest)
	for b.Loop() {
		Generate(slowest.setting, slowest.seed, slowest.level)
	}
}

func BenchmarkNewGuide(b *testing.B) {
	m := Generate(burrow.Normal, 1, 12)
	for b.Loop() {
		NewGuide(&m, burrow.Normal).cued()
	}
}
