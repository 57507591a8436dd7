package tangle

// plan is what a level should be.
type plan struct {
	size, arrows int
	freeAtOnce   int
	// traps is the figure to aim for, in hundredths.
	traps int
	// area holds the dots to cover.
	area dotSet
}

const (
	// lastBanded is the last level of the four bands.
	lastBanded = 100
	maxSize    = 30
)

// FreeAtOnce is how many arrows are free at each move of level n's built-in solution.
func FreeAtOnce(n int) int {
	switch {
	case n <= 10:
		return 4
	case n <= 25:
		return 3
	case n <= 45:
		return 2
	}
	return 1
}

func planFor(n int) plan {
	p := plan{size: min(maxSize, 14+(n-1)*16/49), freeAtOnce: FreeAtOnce(n)}
	p.area = square(p.size)
	if n <= lastBanded {
		p.arrows = 22 + (n-1)*16/99
		p.traps = 30 + (n-1)*570/99
		return p
	}
	climb := min(n-101, 99)
	p.arrows = 38 + climb*38/99
	p.traps = 600 + climb
	if Shape(n) != "" {
		p.area = silhouette(n)
		p.arrows = p.arrows * p.area.len() / 750
	}
	return p
}
