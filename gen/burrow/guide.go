package burrow

import "hedgerow/sim/burrow"

const (
	// reflex is the fewest steps between a cue and the hop that answers it:
	// 100 ms, less the step by which a press can be dated early.
	reflex = 5
	// quiet is the fewest steps without a cue between two cues. At two, even a
	// screen of 30 frames a second shows the gap.
	quiet = 2
)

// Guide points the way across one meadow, at a person's pace.
type Guide struct {
	meadow burrow.Meadow
	margin int
	// roomy keeps the person's margins. Turn by turn needs none, so tight has
	// none, and finds a way out of places that roomy has given up on.
	roomy, tight routes
}

// NewGuide works out the ways across a meadow, which may be a slowed one.
func NewGuide(m *burrow.Meadow, setting burrow.Setting) *Guide {
	margin := personPace[setting].margin
	return &Guide{meadow: *m, margin: margin, roomy: newRoutes(m, margin), tight: newRoutes(m, 0)}
}

// Cue is the move to show now, or 0. It depends on the state alone.
//
// In real time a cue is always a hop. It appears early enough for a person to
// answer, goes when they hop or the moment has passed, and is parted from the
// next by a 0. Turn by turn it is the best move while traffic rests, and may be Wait.
func (g *Guide) Cue(s burrow.State) burrow.Move {
	switch {
	case !s.Steerable() || s.Queued() || s.TurnSteps > 0:
		return 0
	case s.Turns:
		return g.turn(s)
	case s.Phase == burrow.Ready:
		// Waiting would start nothing, and every level is drawn so that this leads on.
		return burrow.Up
	}
	return g.timed(s)
}

func (g *Guide) turn(s burrow.State) burrow.Move {
	slot := g.meadow.SlotAt(s.Tick)
	move, _ := g.roomy.best(slot, s.At)
	if move == 0 {
		move, _ = g.tight.best(slot, s.At)
	}
	return move
}

// timed cues the hop due at a slot boundary. The proof allows that hop a margin
// either side, so the cue opens one reflex before the early margin and closes at
// the late one.
func (g *Guide) timed(s burrow.State) burrow.Move {
	lead := g.margin + reflex
	slot := g.meadow.SlotAt(s.Tick + lead)
	boundary := g.meadow.SlotStart(slot)
	opens := boundary - lead
	closes := min(boundary+g.margin, g.meadow.SlotStart(slot+1)-lead-quiet)
	if s.Tick >= closes || s.Settled <= quiet {
		return 0
	}
	// A cue that would appear late leaves too little time, so it is held back,
	// unless staying is worse.
	late := s.Settled-quiet <= s.Tick-opens
	if late && g.roomy.cost(slot, s.At, burrow.Wait) < noWay {
		return 0
	}
	if move, _ := g.roomy.best(slot, s.At); move != burrow.Wait {
		return move
	}
	return 0
}
