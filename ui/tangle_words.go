package ui

import (
	"strconv"
	"strings"

	"hedgerow/sim/tangle"
)

// label is the picture in words. It leaves out the clock, so that the page is not touched every second.
func (g *tangleGame) label() string {
	label := "Level " + strconv.Itoa(g.level) + ", " + count(g.state.Remaining(g.board), "arrow", "arrows") + " left"
	if !g.state.Relaxed {
		label += ", lives " + strconv.Itoa(g.state.Lives)
	}
	return label
}

func (g *tangleGame) verdict() string {
	switch {
	case g.state.Lives == 0:
		return "Out of lives."
	case g.record:
		return "A new record!"
	}
	return "Cleared!"
}

func (g *tangleGame) result() string {
	if g.state.Lives == 0 || g.state.Relaxed {
		return g.label() + "."
	}
	return "Level " + strconv.Itoa(g.level) + " in " + spokenTime(g.state.Elapsed) + ", with " + count(g.state.Lives, "life", "lives") + " left."
}

func blocked(outcome tangle.Outcome, s tangle.State) string {
	switch {
	case outcome == tangle.BlockedAgain:
		return "Still blocked. No life lost."
	case s.Relaxed:
		return "Blocked by another arrow."
	case outcome == tangle.Lost:
		return "Blocked. No lives left."
	}
	return "Blocked by another arrow. " + count(s.Lives, "life", "lives") + " left."
}

func describeDot(d tangle.Dot) string {
	return "row " + strconv.Itoa(d.Y+1) + ", column " + strconv.Itoa(d.X+1)
}

func describeArrow(b *tangle.Board, s tangle.State, arrow int) string {
	a := b.Arrows[arrow]
	heading := "right"
	switch way := a.Heading(); {
	case way.X < 0:
		heading = "left"
	case way.Y < 0:
		heading = "up"
	case way.Y > 0:
		heading = "down"
	}
	words := "R" + describeDot(a.Point())[1:] + ", heading " + heading + ", " + strconv.Itoa(len(a)) + " dots long."
	if s.Marked.Has(arrow) {
		words += " Marked as blocked."
	}
	return words
}

// describeLane reads what a sighted player sees from an arrow's point to the edge.
func describeLane(b *tangle.Board, s tangle.State, arrow int) string {
	room, blocker := b.Lane(s.Gone, arrow)
	switch {
	case blocker == tangle.None && room == 0:
		return "The lane is clear: the point is at the edge."
	case blocker == tangle.None:
		return "The lane is clear: " + count(room, "empty dot", "empty dots") + ", then the edge."
	}
	when := "at once"
	if room > 0 {
		when = "after " + count(room, "empty dot", "empty dots")
	}
	return "The lane is blocked " + when + ", by the arrow whose point is at " + describeDot(b.Arrows[blocker].Point()) + "."
}

func withArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an " + noun
	}
	return "a " + noun
}
