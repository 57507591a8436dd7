package rng

import (
	"slices"
	"testing"
)

// The first row is SplitMix64's well-known output from a state of zero.
func TestPinnedVector(t *testing.T) {
	for _, c := range []struct {
		keys []uint64
		want [3]uint64
	}{
		{nil, [3]uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f}},
		{[]uint64{2, 90210, 7}, [3]uint64{0xcc9b4f3388935982, 0xfc9cfb792d15f595, 0x6aedc5468d07465c}},
	} {
		r := New(c.keys...)
		if got := [3]uint64{r.Uint64(), r.Uint64(), r.Uint64()}; got != c.want {
			t.Errorf("keys %v: got %#x", c.keys, got)
		}
	}
}

func TestPinnedRanges(t *testing.T) {
	r := New(1)
	got := []int{r.Below(1), r.Below(7), r.Below(1<<31 - 1), r.Between(10, 13), r.Between(-500, 500)}
	if want := []int{0, 6, 324306749, 11, 442}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBetweenIsEvenAndIncludesBothEnds(t *testing.T) {
	r, counts := New(3), map[int]int{}
	for range 70000 {
		counts[r.Between(-3, 3)]++
	}
	for n := -3; n <= 3; n++ {
		if len(counts) != 7 || counts[n] < 9600 || counts[n] > 10400 {
			t.Fatalf("counts %v", counts)
		}
	}
}

func TestKeysAndTheirOrderMatter(t *testing.T) {
	seen := map[uint64]bool{}
	for _, keys := range [][]uint64{nil, {0}, {0, 0}, {1}, {1, 2}, {2, 1}} {
		r := New(keys...)
		first := r.Uint64()
		if seen[first] {
			t.Errorf("keys %v repeat an earlier sequence", keys)
		}
		seen[first] = true
	}
}
