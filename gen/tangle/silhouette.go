package tangle

import (
	"embed"
	"strings"

	simtangle "hedgerow/sim/tangle"
)

// masks are 30 lines of 30 characters, with # for a dot of the shape.
//
//go:embed shapes/*.txt
var masks embed.FS

// shapes take turns in this order, so the list can never grow or be sorted.
var shapes = [...]string{
	"hedgehog", "heart", "leaf", "snail", "star", "acorn", "fish",
	"mushroom", "butterfly", "rabbit", "apple", "fir", "cat", "moon",
	"duck", "house", "tulip", "boat", "umbrella", "fox",
}

const (
	firstShaped = 105
	shapedEvery = 5
)

// Shape is the name of level n's silhouette, or "" if its board is square.
func Shape(n int) string {
	if n < firstShaped || n%shapedEvery != 0 {
		return ""
	}
	return shapes[(n-firstShaped)/shapedEvery%len(shapes)]
}

// Silhouette lists the dots of level n's shape, or is nil if its board is
// square. Shapes face the other way on every second round.
func Silhouette(n int) (dots []simtangle.Dot) {
	name := Shape(n)
	if name == "" {
		return nil
	}
	mask, err := masks.ReadFile("shapes/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	mirrored := (n-firstShaped)/shapedEvery/len(shapes)%2 == 1
	for y, row := range strings.Fields(string(mask)) {
		for x, mark := range row {
			if mirrored {
				x = maxSize - 1 - x
			}
			if mark == '#' {
				dots = append(dots, simtangle.Dot{X: x, Y: y})
			}
		}
	}
	return dots
}
