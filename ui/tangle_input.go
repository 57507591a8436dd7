package ui

import (
	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"hedgerow/sim/tangle"
	"hedgerow/ui/internal/kit"
)

// selection is the arrows that are picked out. Each may be tangle.None.
type selection struct {
	// last is where the selection was, so that it goes on from there once that arrow has left.
	selected, last int
	hint, lane     int
	// stepping is whether keys have been used to select, which brings out the arrow buttons.
	stepping bool
}

// forget drops an arrow that has left. No other is selected in its place, so a
// second press of Enter cannot cost a life.
func (s *selection) forget(arrow int) {
	s.lane = tangle.None
	if s.selected == arrow {
		s.selected = tangle.None
	}
	if s.hint == arrow {
		s.hint = tangle.None
	}
}

func (g *tangleGame) pointer(e pointer.Event) {
	if e.Kind == pointer.Press && g.message.spilled {
		// A tap that puts the message away must not send an arrow that it hid.
		covered := e.Position.Round().In(g.message.bounds)
		if g.say(""); covered {
			return
		}
	}
	if arrow := g.view.Pointer(e, g.kit.Now, g.state); arrow != tangle.None {
		g.selected, g.lane = tangle.None, tangle.None
		g.send(arrow)
	}
}

// panStep is how far Shift and an arrow key move the view, in dp.
const panStep = 60

func (g *tangleGame) key(pressed kit.Key) bool {
	if g.state.Ended(g.board) {
		return false
	}
	if g.pauseKey(g, pressed, g.resume) {
		return true
	}
	way, directed := pressed.Direction()
	switch name := pressed.Name; {
	case g.paused:
		return false
	case directed && pressed.Shift:
		g.view.Pan(float32(way.X*panStep), float32(way.Y*panStep))
	case directed:
		g.choose(g.view.Toward(g.last, tangle.Dot(way), g.state.Gone))
	case name == "N" || name == key.NamePageDown:
		g.next()
	case name == "B" || name == key.NamePageUp:
		g.previous()
	case name == "+" || name == "=":
		g.view.Zoom(1)
	case name == "-":
		g.view.Zoom(-1)
	case name == "0":
		g.view.Fit()
	case pressed.Repeat:
	case name == key.NameReturn && !g.kit.OnControl():
		g.sendSelected()
	case name == "L":
		g.look()
	case name == "G":
		g.goToBlocker()
	case name == "H":
		g.showHint()
	default:
		return false
	}
	// After steering by key, Enter must send, and not press a button that had the focus.
	g.kit.Focus(pictureID)
	return true
}

func (g *tangleGame) choose(arrow int) {
	if arrow == tangle.None {
		return
	}
	g.selected, g.last, g.lane, g.stepping = arrow, arrow, tangle.None, true
	g.view.Follow(arrow)
	g.say(describeArrow(g.board, g.state, arrow))
}

func (g *tangleGame) next()     { g.choose(g.standing(g.last, 1)) }
func (g *tangleGame) previous() { g.choose(g.standing(max(g.last, 0), -1)) }

// standing is the next arrow still on the board in reading order, or the previous.
func (g *tangleGame) standing(from, by int) int {
	n := len(g.board.Arrows)
	for range n {
		if from = (from + by + n) % n; !g.state.Gone.Has(from) {
			return from
		}
	}
	return tangle.None
}

func (g *tangleGame) hasSelection() bool {
	if g.selected == tangle.None {
		g.say("Choose an arrow first.")
	}
	return g.selected != tangle.None
}

func (g *tangleGame) sendSelected() {
	if g.hasSelection() && g.send(g.selected) == tangle.Left {
		g.say("Away it goes. " + count(g.state.Remaining(g.board), "arrow", "arrows") + " left.")
	}
}

func (g *tangleGame) look() {
	if g.hasSelection() {
		g.lane = g.selected
		g.say(describeLane(g.board, g.state, g.selected))
	}
}

// goToBlocker does what an eye does: it follows the lane to the arrow that stands in it.
func (g *tangleGame) goToBlocker() {
	if !g.hasSelection() {
		return
	}
	if _, blocker := g.board.Lane(g.state.Gone, g.selected); blocker != tangle.None {
		g.choose(blocker)
	} else {
		g.look()
	}
}

func (g *tangleGame) showHint() {
	for arrow := range g.board.Arrows {
		if !g.board.Free(g.state.Gone, arrow) {
			continue
		}
		g.hint, g.state.Assisted = arrow, true
		g.keep()
		g.view.Follow(arrow)
		if g.selected, g.last = arrow, arrow; g.arrowButtons() {
			g.say("Hint: this one is free. " + describeArrow(g.board, g.state, arrow))
		} else {
			g.say("Hint: the arrow at " + describeDot(g.board.Arrows[arrow].Point()) + " is free.")
		}
		return
	}
}
