package meadow

import (
	"math"

	"gioui.org/f32"

	"hedgerow/sim/burrow"
	"hedgerow/ui/internal/art"
	"hedgerow/ui/internal/draw"
	"hedgerow/ui/internal/theme"
)

// hedgehog paints the hedgehog, and what is happening to it.
func hedgehog(b *art.Brush, v *View) {
	s := &v.State
	steps := float32(s.PhaseSteps) + v.Fraction
	switch s.Phase {
	case burrow.Ready:
		stance{at: point(s.At)}.paint(b, func() { b.HedgehogFront(art.Alert, 0) })
	case burrow.Playing:
		t := float32(1)
		if !v.Still {
			t = (float32(s.SinceHop) + v.Fraction) / burrow.HopSteps
		}
		hop(b, s.From, s.At, s.Facing, t)
	case burrow.Struck:
		struck(b, v, steps)
	case burrow.Soaked:
		soaked(b, v, steps)
	case burrow.Home:
		home(b, v, steps)
	case burrow.Over:
		curled(b, stance{at: point(s.At)}, 0, art.Asleep)
	}
}

// stance is where the hedgehog is, and how its body is bent. The zero stance is at rest.
type stance struct {
	at f32.Point
	// lift is its height off the ground. squash widens and flattens it, and shrink makes it smaller.
	lift, squash, shrink float32
}

// paint paints a shadow, and a pose above it.
func (s stance) paint(b *art.Brush, pose func()) {
	size := 1 - s.shrink
	b.Within(art.Place(s.at.X, s.at.Y, size), func() {
		b.Oval(0, art.Sole-2, 40-s.lift/3, 10-s.lift/12)
		b.Fill(b.Shadow)
		b.Within(f32.NewAffine2D(1+s.squash, 0, 0, 0, 1-s.squash, art.Sole*s.squash-s.lift), pose)
	})
}

// hop paints a hop at time t, which is 1 or more once it is over. The rules
// land a hop at once, so most of the ground is covered early.
func hop(b *art.Brush, from, to burrow.Cell, facing burrow.Move, t float32) {
	const landing = 0.72
	flight := part(t, -0.12, landing)
	air := arch(flight)
	s := stance{
		at:     between(point(from), point(to), easeOut(flight)),
		lift:   20 * air,
		squash: 0.13*arch(part(t, landing, 1)) - 0.09*air,
	}
	s.paint(b, func() {
		switch facing {
		case burrow.Down:
			b.HedgehogFront(art.Alert, air)
		case burrow.Right:
			b.HedgehogSide(art.Alert, air)
		case burrow.Left:
			b.Within(f32.NewAffine2D(-1, 0, 0, 0, 1, 0), func() { b.HedgehogSide(art.Alert, air) })
		default:
			b.HedgehogBack(air)
		}
	})
}

func curled(b *art.Brush, s stance, spin float32, mood art.Mood) {
	s.paint(b, func() {
		b.Within(f32.AffineId().Rotate(f32.Point{}, spin), func() { b.HedgehogBall(mood) })
	})
}

// rollBack paints the ball bouncing from where it was hurt to the start, at time t from 0 to 1.
func rollBack(b *art.Brush, s *burrow.State, t float32) stance {
	from, to := point(s.From), point(s.At)
	turns := float32(1 + int(draw.Length(to.Sub(from))/(4*cell)))
	if to.X < from.X {
		turns = -turns
	}
	way := t * t * (3 - 2*t)
	ball := stance{at: between(from, to, way), lift: 22*arch(part(t, 0, 0.45)) + 11*arch(part(t, 0.45, 0.78)) + 4*arch(part(t, 0.78, 1))}
	curled(b, ball, way*turns*art.Turn, art.Dizzy)
	return ball
}

func struck(b *art.Brush, v *View, steps float32) {
	const curl = 16
	ball := stance{at: point(v.State.From)}
	switch {
	case v.Still:
		steps = 0
		curled(b, ball, 0, art.Dizzy)
	case steps < curl:
		ball.lift, ball.squash = 14*arch(steps/curl), 0.16*(1-part(steps, 0, curl/2))
		curled(b, ball, 0, art.Dizzy)
	default:
		ball = rollBack(b, &v.State, part(steps, curl, burrow.HurtSteps-3))
	}
	b.Within(art.Place(ball.at.X, ball.at.Y-ball.lift, 1), func() { b.DizzyStars(steps / 9) })
}

func soaked(b *art.Brush, v *View, steps float32) {
	const landed, afloat = burrow.HopSteps * 0.7, 28
	s := &v.State
	at := point(s.From)
	if v.Still {
		rings(b, at, 0.4)
		curled(b, stance{at: at, shrink: 0.2}, 0, art.Dizzy)
		droplets(b, at, 0.45)
		return
	}
	if steps < landed {
		hop(b, behind(s.From, s.Facing), s.From, s.Facing, steps/burrow.HopSteps)
		return
	}
	rings(b, at, part(steps, landed, 56))
	if steps < afloat {
		curled(b, stance{at: at, shrink: 0.5 * arch(part(steps, landed, afloat))}, 0, art.Dizzy)
	} else {
		rollBack(b, s, part(steps, afloat, burrow.HurtSteps-3))
	}
	droplets(b, at, part(steps, landed, 38))
}

// behind is the cell from which a move leads to c.
func behind(c burrow.Cell, m burrow.Move) burrow.Cell {
	ahead, _ := c.Next(m)
	return burrow.Cell{Col: 2*c.Col - ahead.Col, Row: 2*c.Row - ahead.Row}
}

func rings(b *art.Brush, at f32.Point, t float32) {
	for _, late := range [...]float32{0, 0.25} {
		if t := part(t, late, 1); t > 0 && t < 1 {
			r := 34 + 40*easeOut(t)
			b.Hoop(at.X, at.Y+8, r, r*0.52, 7*(1-t))
		}
	}
	b.Fill(b.Ripple)
}

func droplets(b *art.Brush, at f32.Point, t float32) {
	if t >= 1 {
		return
	}
	drops := func() {
		for i := range 7 {
			side := float32(i-3) / 3
			height := 74 - 38*side*side - float32(i%2)*14
			b.Dot(at.X+side*(26+52*t), at.Y+4-height*arch(t), (7.5-float32(i%2)*2)*(1-t*t*t))
		}
	}
	b.Swollen(1.8*(1-t), drops)
	b.Fill(b.Water)
	drops()
	b.Fill(b.Ripple)
}

// home has the hedgehog hop to its door, slip in, and peep out again as leaves fly.
func home(b *art.Brush, v *View, steps float32) {
	const inside, peeping = 18, 30
	s := &v.State
	if v.Still {
		steps = 40
	}
	at := point(s.At)
	door := at.Add(f32.Pt(0, 10))
	switch {
	case steps < burrow.HopSteps:
		hop(b, s.From, s.At, s.Facing, steps/burrow.HopSteps)
	case steps < inside:
		t := part(steps, burrow.HopSteps, inside)
		stance{at: between(at, door, t), shrink: 0.7 * t}.paint(b, func() { b.HedgehogBack(0) })
	default:
		t := part(steps, inside, peeping)
		stance{at: door, shrink: 0.7 - 0.45*easeOut(t), lift: 12 * arch(t)}.paint(b, func() { b.HedgehogFront(art.Happy, 0) })
	}
	flourish(b, at, part(steps, 12, burrow.HomeSteps-4))
}

// flourish throws leaves and hearts out from a point, to drift down and dwindle.
func flourish(b *art.Brush, at f32.Point, t float32) {
	if t <= 0 || t >= 1 {
		return
	}
	out := 1 - (1-t)*(1-t)*(1-t)*(1-t)
	size := min(1, 8*t, 4*(1-t))
	const kinds, each = 3, 5
	for kind := range kinds {
		pieces := func() {
			for i := kind; i < kinds*each; i += kinds {
				angle := float32(i) * art.Turn / (kinds * each)
				way := draw.Heading(angle).Mul(30 + out*float32(48+i*7%4*14))
				x, y := at.X+way.X*1.15, at.Y+way.Y*0.7+34*t*t
				if kind == 0 {
					b.Heart(x, y, 9*size)
				} else {
					b.Leaf(x, y, angle+t*float32(i%2*8-4), 21*size, 9*size)
				}
			}
		}
		b.Swollen(1.5*size, pieces)
		b.Fill(b.Ink)
		pieces()
		b.Fill(theme.Mix(b.Berry, b.Pollen, float32(kind)/2))
	}
}

func point(c burrow.Cell) f32.Point { return f32.Pt(centre(c)) }

func between(from, to f32.Point, t float32) f32.Point { return from.Add(to.Sub(from).Mul(t)) }

// part goes from 0 to 1 as t goes from start to end, and holds outside them.
func part(t, start, end float32) float32 { return min(max((t-start)/(end-start), 0), 1) }

// arch rises from 0 to 1 and falls back as t goes from 0 to 1.
func arch(t float32) float32 { return 4 * t * (1 - t) }

func easeOut(t float32) float32 { return float32(math.Sin(float64(t) * math.Pi / 2)) }
