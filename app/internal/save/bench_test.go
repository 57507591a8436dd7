package save

import (
	"testing"
	"time"

	"hedgerow/sim/tangle"
)

// BenchmarkEveryLevelCleared times the longest save on the platform's real shelf.
func BenchmarkEveryLevelCleared(b *testing.B) {
	open := emptyStorage(b)
	w := open()
	w.Progress = everything()
	w.write()
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			open()
		}
	})
	b.Run("write a move", func(b *testing.B) {
		for b.Loop() {
			w.Tangle.State.Elapsed += time.Second
			w.write()
		}
	})
	millis := 100000
	b.Run("write a best", func(b *testing.B) {
		for b.Loop() {
			millis--
			finish(&w.Progress, tangle.LastLevel, millis)
			w.write()
		}
	})
	b.Run("Save in a frame", func(b *testing.B) {
		for b.Loop() {
			w.Tangle.State.Elapsed += time.Second
			w.Save(&w.Progress)
		}
	})
	w.Flush()
}
