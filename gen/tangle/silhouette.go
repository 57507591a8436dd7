package tangle

import (
	"embed"
	"strings"
)

// masks are 30 lines of 30 characters, with # for a dot of the shape.
//
//go:embed shapes/*.txt
var masks embed.FS

// shapes take turns in this order, so the list can never grow or be sorted.
var shapes = [...]string{"hedgehog"}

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

// silhouette is the area of a shaped level. Shapes face the other way on every second round.
func silhouette(n int) (area dotSet) {
	mask, err := masks.ReadFile("shapes/" + Shape(n) + ".txt")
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
				area.add(dotAt(x, y))
			}
		}
	}
	return area
}
