package draw

import "testing"

func TestACacheKeepsWhatIsOnScreenAndLittleElse(t *testing.T) {
	const onScreen = 300
	var cache Cache[int, int]
	rebuilt := 0
	for frame := range 1000 {
		for key := range onScreen {
			cache.Get(key, func() int { rebuilt += min(frame, 1); return key })
		}
		cache.Get(onScreen+frame, func() int { return frame })
		cache.Sweep()
	}
	if kept := len(cache.recent) + len(cache.older); rebuilt > 0 || kept > 2*(onScreen+sweepAfter) {
		t.Errorf("%d values on screen were built again, and %d are kept", rebuilt, kept)
	}
}
