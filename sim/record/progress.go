// Package record is all that Hedgerow remembers about a player, and the rules
// for what counts as a best.
package record

import (
	"hedgerow/sim/burrow"
	"hedgerow/sim/link"
	"hedgerow/sim/tangle"
)

// Progress is the content of a save.
type Progress struct {
	Bests    Bests
	Settings Settings
	// Tangle and Burrow are the games in progress.
	Tangle TangleGame
	Burrow BurrowRun
	// Last is the game played most recently, which Continue opens.
	Last link.Game
}

// New is the progress of someone who has never played.
func New() Progress { return Progress{Settings: defaultSettings()} }

// TangleGame is the level last opened. Level is 0 if there is none.
type TangleGame struct {
	Level int
	State tangle.State
}

// BurrowRun is an unfinished run. State.Level is 0 if there is none.
type BurrowRun struct {
	Seed  uint32
	State burrow.State
	// Slow is the reduced-motion pace.
	Slow bool
	// Assisted is whether any assist has been used in this run.
	Assisted bool
	// ToBeat is its table's best from before the run, which raises the table as it goes.
	ToBeat int
}
