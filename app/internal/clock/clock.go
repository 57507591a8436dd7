// Package clock turns the times of frames into whole steps of the game, so that
// every screen, whatever its rate, plays the same game.
package clock

import (
	"time"

	"hedgerow/sim/burrow"
)

// longestFrame is the most that one frame counts for, so that a stall cannot
// fast-forward the game.
const longestFrame = 50 * time.Millisecond

// Clock counts steps. The zero Clock is ready, and starts at its first Advance.
type Clock struct {
	started bool
	last    time.Time
	// owed is the time not yet handed out, times the steps in a second. A step is
	// no whole number of nanoseconds, but in these units it is exactly a second,
	// so nothing is rounded and the clock cannot drift.
	owed time.Duration
}

// Advance returns how many steps have fallen due since the last call, and how
// far now is into the next one, from 0 up to 1. Time that runs backwards counts
// for nothing.
func (c *Clock) Advance(now time.Time) (steps int, fraction float32) {
	if c.started {
		c.owed += min(max(now.Sub(c.last), 0), longestFrame) * burrow.StepsPerSecond
	}
	c.started, c.last = true, now
	steps = int(c.owed / time.Second)
	c.owed %= time.Second
	// Millionths, because a float32 would round the last nanoseconds up to 1.
	return steps, float32(c.owed.Microseconds()) / 1e6
}
