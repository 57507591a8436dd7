package tanglecheck

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
)

// position is a well-formed board in play.
type position struct {
	Board
	lanes    [][]image.Point
	standing []int
	taken    []bool
}

func (b Board) start() *position {
	p := &position{Board: b, taken: make([]bool, b.Size*b.Size)}
	for i, arrow := range b.Arrows {
		p.standing = append(p.standing, i)
		p.lanes = append(p.lanes, b.lane(arrow))
		p.mark(arrow, true)
	}
	return p
}

func (p *position) isTaken(dot image.Point) bool {
	return p.holds(dot) && p.taken[dot.Y*p.Size+dot.X]
}

func (p *position) mark(dots []image.Point, taken bool) {
	for _, dot := range dots {
		p.taken[dot.Y*p.Size+dot.X] = taken
	}
}

func (p *position) remove(arrow int) {
	p.mark(p.Arrows[arrow], false)
	p.standing = slices.DeleteFunc(p.standing, func(i int) bool { return i == arrow })
}

// look reads an arrow's lane: how many empty dots lie before its point, and whether that is all of them.
func (p *position) look(arrow int) (room int, free bool) {
	if room := slices.IndexFunc(p.lanes[arrow], p.isTaken); room >= 0 {
		return room, false
	}
	return len(p.lanes[arrow]), true
}

// survey lists the free arrows and counts the traps: blocked arrows with three
// or more empty dots before their points.
func (p *position) survey() (free []int, traps int) {
	for _, arrow := range p.standing {
		if room, ok := p.look(arrow); ok {
			free = append(free, arrow)
		} else if room >= 3 {
			traps++
		}
	}
	return free, traps
}

// slither moves a copy of an arrow a dot at a time, until all of it is off the
// board or its point meets a taken dot, its own included. It knows nothing of lanes.
func (p *position) slither(arrow int) (moves int, left bool) {
	snake := slices.Clone(p.Arrows[arrow])
	moving := position{Board: p.Board, taken: slices.Clone(p.taken)}
	for ; slices.ContainsFunc(snake, p.holds); moves++ {
		point, neck := snake[len(snake)-1], snake[len(snake)-2]
		next := point.Add(point.Sub(neck))
		if moving.isTaken(next) {
			return moves, false
		}
		if p.holds(next) {
			moving.mark([]image.Point{next}, true)
		}
		moving.mark(snake[:1], false)
		copy(snake, snake[1:])
		snake[len(snake)-1] = next
	}
	return moves, true
}

// solveBuiltIn removes the arrows last to first, with exactly k free at each
// move, or all that are left. It returns the mean number of traps before a move.
func (b Board) solveBuiltIn(k int) (float64, error) {
	total := 0
	p := b.start()
	for arrow := range slices.Backward(b.Arrows) {
		free, traps := p.survey()
		if !slices.Contains(free, arrow) {
			return 0, fmt.Errorf("arrow %d is blocked on its turn", arrow)
		}
		if want := min(k, len(p.standing)); len(free) != want {
			return 0, fmt.Errorf("%d arrows are free on arrow %d's turn, want %d", len(free), arrow, want)
		}
		total += traps
		p.remove(arrow)
	}
	return float64(total) / float64(len(b.Arrows)), nil
}

// solveAtRandom removes any free arrow until none is left, with 1 to k free at
// each move. It asks also of every position on the way.
func (b Board) solveAtRandom(k int, r *rand.Rand, also func(*position) error) error {
	for p := b.start(); len(p.standing) > 0; {
		free, _ := p.survey()
		if len(free) < 1 || len(free) > k {
			return fmt.Errorf("%d of %d arrows are free in a random order, want 1 to %d", len(free), len(p.standing), k)
		}
		if also != nil {
			if err := also(p); err != nil {
				return err
			}
		}
		p.remove(free[r.IntN(len(free))])
	}
	return nil
}

// snakesObeyLanes moves every arrow, to see that it leaves or stops just as its lane says.
func (p *position) snakesObeyLanes() error {
	for _, arrow := range p.standing {
		room, free := p.look(arrow)
		if free {
			room += len(p.Arrows[arrow])
		}
		if moves, left := p.slither(arrow); left != free || moves != room {
			return fmt.Errorf("arrow %d moved %d dots (left: %t), but its lane says %d (free: %t)", arrow, moves, left, room, free)
		}
	}
	return nil
}

// Solve checks that the board is well formed and keeps its promise for k arrows
// free at once: in the built-in order, in random orders, and with snakes that
// really move. It returns the board's figure for traps.
func (b Board) Solve(k int) (traps float64, err error) {
	if err := b.wellFormed(); err != nil {
		return 0, err
	}
	if traps, err = b.solveBuiltIn(k); err != nil {
		return 0, err
	}
	r := rand.New(rand.NewPCG(uint64(b.Checksum()), 0))
	// With one arrow free at once there is only one order.
	for range 10 * (k - 1) {
		if err := b.solveAtRandom(k, r, nil); err != nil {
			return 0, err
		}
	}
	return traps, b.solveAtRandom(k, r, (*position).snakesObeyLanes)
}
