package ui

import (
	"strconv"
	"strings"

	"hedgerow/sim/burrow"
)

func settingName(s burrow.Setting) string { return [...]string{"Calm", "Normal", "Busy"}[s] }

var moveNames = [...]string{burrow.Up: "up", burrow.Down: "down", burrow.Left: "left", burrow.Right: "right"}

// burrowLabel is the picture in words: "Level 3, score 41, hearts 2".
func burrowLabel(s burrow.State) string {
	label := "Level " + strconv.Itoa(s.Level) + ", score " + strconv.Itoa(s.Score)
	if s.Setting != burrow.Calm {
		label += ", hearts " + strconv.Itoa(s.Hearts)
	}
	return label
}

const getReady = "You are on a road. Get ready!"

func mishap(what string, s burrow.State) string {
	switch {
	case s.Setting == burrow.Calm:
		return what + " Back to the start."
	case s.Hearts == 0:
		return what + " No hearts left."
	}
	return what + " " + count(s.Hearts, "heart", "hearts") + " left."
}

func homecoming(s burrow.State) string {
	return "Home! Score " + strconv.Itoa(s.Score) + ". On to level " + strconv.Itoa(s.Level+1) + "."
}

// turnAdvice is said whenever the traffic comes to rest.
func turnAdvice(s burrow.State, m *burrow.Meadow, cue burrow.Move) string {
	switch cue {
	case 0:
		return "Your turn, on " + footingNames[burrow.Look(s, m, s.At).Footing] + "."
	case burrow.Wait:
		return "Guide: wait."
	}
	return "Guide: hop " + moveNames[cue] + "."
}

var footingNames = [...]string{
	burrow.OnNothing: "the edge", burrow.OnGrass: "grass", burrow.OnRoad: "road",
	burrow.OnStone: "a stone", burrow.OnWater: "water", burrow.OnBurrow: "the burrow",
}

// lookAround reads the neighbouring cells, what is coming, and the way to the
// burrow. Up comes first, as it is most often all that is wanted.
func lookAround(s burrow.State, m *burrow.Meadow) string {
	var text strings.Builder
	for _, side := range [...]struct {
		name string
		move burrow.Move
	}{{"Up", burrow.Up}, {"Here", burrow.Wait}, {"Left", burrow.Left}, {"Right", burrow.Right}, {"Down", burrow.Down}} {
		cell, _ := s.At.Next(side.move)
		sight := burrow.Look(s, m, cell)
		text.WriteString(side.name + ": " + footingNames[sight.Footing])
		switch {
		case sight.Footing == burrow.OnRoad:
			text.WriteString(traffic(sight, s.Turns))
		case sight.Footing == burrow.OnWater && cell.Row != s.At.Row:
			text.WriteString(", nearest stone " + sideways(nearestStone(m, cell)))
		}
		text.WriteString(". ")
	}
	way := ""
	if s.At.Row > m.Burrow.Row {
		way = strconv.Itoa(s.At.Row-m.Burrow.Row) + " up"
	}
	if across := m.Burrow.Col - s.At.Col; across != 0 {
		way = strings.TrimPrefix(way+", "+sideways(across), ", ")
	}
	if way != "" {
		text.WriteString("Burrow: " + way + ".")
	}
	return strings.TrimSpace(text.String())
}

func traffic(sight burrow.Sight, turns bool) string {
	words := ""
	switch {
	case turns && sight.Safe:
		words = ", safe"
	case turns:
		words = ", not safe"
	}
	coming := ", " + sight.Next.Kind.String() + " from the " + moveNames[sight.Side]
	switch {
	case sight.On.Present:
		return words + ", " + sight.On.Kind.String() + " passing"
	case !sight.Next.Present:
		return words
	case !turns:
		return coming + ", " + count(sight.Next.Cells, "cell", "cells") + " away"
	case sight.Next.Turns == 0:
		return words + coming + " now"
	}
	return words + coming + " after " + count(sight.Next.Turns, "turn", "turns")
}

func nearestStone(m *burrow.Meadow, from burrow.Cell) (across int) {
	across = burrow.Cols
	for col, stone := range m.Rows[from.Row].Stones {
		if d := col - from.Col; stone && d*d < across*across {
			across = d
		}
	}
	return across
}

func sideways(across int) string {
	if across < 0 {
		return strconv.Itoa(-across) + " left"
	}
	return strconv.Itoa(across) + " right"
}
