package art

import (
	"image"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"

	"hedgerow/sim/burrow"
	"hedgerow/ui/internal/draw"
	"hedgerow/ui/internal/theme"
)

// fitted returns a brush with its origin in the middle of r, which holds at least width by height.
func fitted(ops *op.Ops, r image.Rectangle, dark bool, width, height float32) Brush {
	scale := min(float32(r.Dx())/width, float32(r.Dy())/height)
	return NewBrush(ops, dark, Place(float32(r.Min.X+r.Max.X)/2, float32(r.Min.Y+r.Max.Y)/2, scale))
}

// BurrowCard fills r with the game in small: the hedgehog, a road and the burrow beyond it.
func BurrowCard(ops *op.Ops, r image.Rectangle, dark bool) {
	if r.Empty() {
		return
	}
	defer clip.Rect(r).Push(ops).Pop()
	b := fitted(ops, r, dark, 300, 300)
	s := b.Span(r)
	const road, hedge = -54, -124
	b.Wash(s.Left, s.Top, s.Right, s.Bottom, b.Grass)
	b.Wash(s.Left, s.Top, s.Right, hedge-12, b.Hedge)
	luck := NewChance(2, 7)
	var bushes, tufts, flowers []Spot
	for x := s.Left; x < s.Right+40; x += 52 {
		bushes = append(bushes, Spot{x, hedge - luck.Between(16, 24), luck.Between(36, 44)})
		tufts = append(tufts, Spot{x + luck.Between(0, 40), luck.Between(road+130, s.Bottom-6), 9})
		flowers = append(flowers, Spot{x + luck.Between(0, 30), luck.Between(road+122, s.Bottom-14), luck.Between(5.5, 8.5)})
	}
	b.Hedgerow(bushes, &luck)
	b.Tufts(tufts, b.Blade)
	b.Flowers(flowers)
	b.Lanes(s.Left, road, s.Right, 1)
	for x := float32(int(s.Left/70)-1) * 70; x < s.Right; x += 70 {
		b.Slab(x, road+48, x+36, road+53, 3)
	}
	b.Fill(b.RoadLine)
	apart := min(s.Right*0.44, 110)
	b.Within(Place(apart, road-46, 0.92), b.Burrow)
	// The traffic has passed, or is far off: the hedgehog is in no danger.
	var traffic []Vehicle
	for _, v := range [...]Vehicle{
		{Kind: burrow.Car, Left: apart - 70, Length: 130},
		{Kind: burrow.Bike, Left: -apart - 165, Length: 70, Paint: 1},
		{Kind: burrow.Van, Left: apart + 130, Length: 200, Paint: 3},
	} {
		if v.Top = road; v.Left > s.Left && v.Left+v.Length < s.Right {
			traffic = append(traffic, v)
		}
	}
	b.Traffic(traffic)
	b.standing(-apart, 134, 1.2, func() { b.HedgehogSide(Alert, 0) })
}

// Hedgehog paints a portrait in the middle of r, with nothing behind it.
func Hedgehog(ops *op.Ops, r image.Rectangle, mood Mood, dark bool) {
	if r.Empty() {
		return
	}
	b := fitted(ops, r, dark, 140, 120)
	b.Oval(0, 46, 66, 12)
	b.Fill(b.Grass)
	b.Tufts([]Spot{{-55, 47, 9}, {56, 48, 7}}, b.Blade)
	switch mood {
	case Asleep:
		b.standing(-3, 48, 1, func() { b.HedgehogSide(mood, 0) })
		b.leafBed()
		for _, z := range [...]Spot{{38, -22, 4}, {52, -40, 6}} {
			b.Line(z.X-z.R, z.Y-z.R, z.X+z.R, z.Y-z.R, 2.8)
			b.Line(z.X+z.R, z.Y-z.R, z.X-z.R, z.Y+z.R, 2.8)
			b.Line(z.X-z.R, z.Y+z.R, z.X+z.R, z.Y+z.R, 2.8)
		}
		b.Fill(theme.For(dark).SoftInk)
	case Dizzy:
		b.standing(0, 45, 1, func() {
			b.Within(f32.AffineId().Rotate(f32.Point{}, -0.25), func() { b.HedgehogBall(mood) })
			b.DizzyStars(0)
		})
	default:
		b.standing(0, 44, 1, func() { b.HedgehogFront(mood, 0) })
		b.heart(53, -34, 9)
		b.heart(-52, -24, 6)
		b.Fill(b.Berry)
	}
}

// leafBed is the heap of fallen leaves that a sleeping hedgehog lies in.
func (b *Brush) leafBed() {
	for i, l := range [...]struct{ x, y, turns float32 }{
		{-30, 49, 0.58}, {20, 50, 0.95}, {-14, 52, 0.55}, {6, 51, 0.96}, {-20, 48, 0.99},
	} {
		leaf := func() { b.Leaf(l.x, l.y, l.turns*Turn, 30, 12) }
		b.Edged(1.6, b.Ink, theme.Mix(b.Pollen, b.Carrot, float32(i%3)/2), leaf)
		along := draw.Heading(l.turns * Turn)
		b.Line(l.x, l.y, l.x+along.X*19, l.y+along.Y*19, 1.2)
		b.Fill(b.Wood)
	}
}

// DizzyStars draws the stars that circle a curled hedgehog's head, turned by an angle.
func (b *Brush) DizzyStars(angle float32) {
	stars := func() {
		for i := range 3 {
			at := draw.Heading(angle + float32(i)*Turn/3 + 0.5)
			b.star(at.X*42, at.Y*9-44, 10+at.Y)
		}
	}
	b.Edged(1.5, b.Ink, b.Pollen, stars)
}

// Icon paints the app's icon, size pixels square and opaque. The hedgehog
// keeps to the middle 60%, which no launcher's mask cuts.
func Icon(ops *op.Ops, size int) {
	r := image.Rect(0, 0, size, size)
	defer clip.Rect(r).Push(ops).Pop()
	b := fitted(ops, r, false, 174, 174)
	b.blend(-87, -87, 87, 87, b.HedgeLight, b.Hedge)
	for i := range 14 {
		angle := float32(i) * Turn / 14
		at := draw.Heading(angle).Mul(66)
		b.Leaf(at.X, at.Y, angle+0.7, 30, 13)
	}
	b.Fill(theme.Fade(b.Mown, 0.35))
	b.Dot(0, 0, 66)
	b.Fill(b.Horizon)
	b.Only(Span{-87, 26, 87, 87}, func() {
		b.Dot(0, 0, 66.2)
		b.Fill(b.Grass)
	})
	b.standing(1, 37, 1, func() { b.HedgehogSide(Alert, 0) })
}
