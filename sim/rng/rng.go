// Package rng is the random generator behind every level. It is our own
// SplitMix64 rather than math/rand, so that no Go release can change a level.
package rng

// Rand is a generator. Copying it forks the sequence.
type Rand struct{ state uint64 }

// New returns the generator that the given numbers name. Their order matters.
func New(keys ...uint64) Rand {
	var r Rand
	for _, key := range keys {
		r.state = r.Uint64() ^ key
	}
	return r
}

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, for n from 1 to 2³¹-1.
func (r *Rand) Below(n int) int {
	return int((r.Uint64() >> 32) * uint64(n) >> 32)
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int {
	return low + r.Below(high-low+1)
}
