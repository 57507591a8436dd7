package ui

import (
	"iter"
	"time"

	levels "hedgerow/gen/tangle"
	"hedgerow/sim/link"
)

// workshop makes one level, a little at a time. A browser mixes sound on the
// same thread, and the largest levels take it longer than its buffer lasts.
type workshop struct {
	level int
	next  func() (*levels.Level, bool)
	stop  func()
	made  *levels.Level
}

func (g *tangleGame) prepare(l link.Link) bool {
	w := &g.workshop
	if w.level != l.Level {
		if w.stop != nil {
			w.stop()
		}
		*w = workshop{level: l.Level}
		w.next, w.stop = iter.Pull(levels.InSteps(l.Level))
	}
	for began := time.Now(); w.made == nil; {
		if w.made, _ = w.next(); g.patience > 0 && time.Since(began) >= g.patience {
			break
		}
	}
	return w.made != nil
}
