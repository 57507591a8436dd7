package ui

import (
	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"hedgerow/sim/burrow"
	"hedgerow/ui/internal/kit"
)

func (g *burrowGame) key(pressed kit.Key) bool {
	if g.over() {
		return false
	}
	if g.pauseKey(g, pressed, g.resume) {
		return true
	}
	way, directed := pressed.Direction()
	var act func()
	switch {
	case g.paused:
	case directed:
		act = func() { g.ask(moveToward(f32.Pt(float32(way.X), float32(way.Y)))) }
	case pressed.Name == "L":
		act = g.look
	case pressed.Name == "." || pressed.Name == key.NameReturn && !g.kit.OnControl():
		act = func() { g.ask(burrow.Wait) }
	}
	if act != nil && !pressed.Repeat {
		act()
	}
	return act != nil
}

func (g *burrowGame) look() {
	g.say(lookAround(g.run.State, &g.meadow))
	g.message.fleeting = true
}

func moveToward(way f32.Point) burrow.Move {
	switch across := way.X*way.X > way.Y*way.Y; {
	case across && way.X < 0:
		return burrow.Left
	case across:
		return burrow.Right
	case way.Y > 0:
		return burrow.Down
	}
	return burrow.Up
}

// swipe follows the newest finger on the meadow, until it has made its one hop.
type swipe struct {
	open  bool
	id    pointer.ID
	start f32.Point
}

// A swipe's direction is plain once it has gone this far, in dp, and half as far again that way as across it.
const swipeLength = 16

func (g *burrowGame) pointer(e pointer.Event) {
	s := &g.swipe
	way := e.Position.Sub(s.start)
	along, across := max(way.X, -way.X, way.Y, -way.Y), min(max(way.X, -way.X), max(way.Y, -way.Y))
	far := along >= swipeLength*g.kit.Scale
	switch {
	case e.Kind == pointer.Press:
		*s = swipe{open: true, id: e.PointerID, start: e.Position}
	case e.Kind == pointer.Cancel:
		s.open = false
	case !s.open || e.PointerID != s.id:
	case far && (e.Kind == pointer.Release || e.Kind == pointer.Drag && along >= 1.5*across):
		s.open = false
		g.ask(moveToward(way))
	case e.Kind == pointer.Release:
		s.open = false
		g.ask(burrow.Up)
	}
}
