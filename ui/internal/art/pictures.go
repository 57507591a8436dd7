package art

import (
	"image"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"

	"hedgerow/sim/burrow"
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
	b := fitted(ops, r, dark, 290, 250)
	s := b.Span(r)
	road := float32(-32)
	b.Wash(s.Left, s.Top, s.Right, s.Bottom, b.Grass)
	b.Wash(s.Left, s.Top, s.Right, road-70, b.HedgeShade)
	luck := NewChance(2, 7)
	var bushes, tufts, flowers []Spot
	for x := s.Left; x < s.Right+40; x += 50 {
		bushes = append(bushes, Spot{x, road - luck.Between(74, 84), luck.Between(36, 42)}, Spot{x + 25, road - 135, 42})
		tufts = append(tufts, Spot{x + luck.Between(0, 30), luck.Between(road+125, s.Bottom), 8}, Spot{x + luck.Between(0, 40), road - luck.Between(10, 22), 6})
		flowers = append(flowers, Spot{x + luck.Between(0, 40), luck.Between(road+116, s.Bottom-8), luck.Between(4.5, 7)})
	}
	b.Hedgerow(bushes, &luck)
	b.Tufts(tufts, b.Blade)
	b.Flowers(flowers)
	b.Lanes(s.Left, road, s.Right, 1)
	for x := float32(int(s.Left/70)-1) * 70; x < s.Right; x += 70 {
		b.Slab(x, road+48, x+36, road+53, 3)
	}
	b.Fill(b.RoadLine)
	apart := min(s.Right*0.48, 110)
	b.Within(Place(apart, road-46, 0.9), b.Burrow)
	b.Traffic([]Vehicle{
		{Kind: burrow.Car, Left: apart - 68, Top: road, Length: 130, Leftwards: true},
		{Kind: burrow.Bike, Left: -apart - 165, Top: road, Length: 70, Leftwards: true, Paint: 1},
		{Kind: burrow.Van, Left: apart + 150, Top: road, Length: 200, Leftwards: true, Paint: 3},
	})
	b.standing(-apart, 112, 1.15, func() { b.HedgehogSide(Alert, 0) })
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
		b.standing(-3, 46, 1, func() { b.HedgehogSide(mood, 0.5) })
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
		b.Heart(53, -34, 9)
		b.Heart(-52, -24, 6)
		b.Fill(b.Berry)
	}
}

// DizzyStars draws the stars that circle a curled hedgehog's head, turned by an angle.
func (b *Brush) DizzyStars(angle float32) {
	stars := func() {
		for i := range 3 {
			at := f32.AffineId().Rotate(f32.Point{}, angle+float32(i)*Turn/3+0.5).Transform(f32.Pt(1, 0))
			b.Star(at.X*42, at.Y*9-44, 10+at.Y)
		}
	}
	b.Swollen(1.5, stars)
	b.Fill(b.Ink)
	stars()
	b.Fill(b.Pollen)
}

// Icon paints the app's icon, size pixels square and opaque. The hedgehog
// keeps to the middle 60%, which no launcher's mask cuts.
func Icon(ops *op.Ops, size int) {
	r := image.Rect(0, 0, size, size)
	defer clip.Rect(r).Push(ops).Pop()
	b := fitted(ops, r, false, 160, 160)
	b.Blend(-80, -80, 80, 80, b.Sky, b.SkyLow)
	b.Foliage([]Spot{{-66, 22, 34}, {66, 22, 34}, {-28, 26, 28}, {28, 26, 28}})
	b.Oval(0, 80, 150, 52)
	b.Fill(b.Grass)
	b.Flowers([]Spot{{-62, 12, 6}, {58, 58, 6}, {-52, 60, 5}})
	b.standing(0, 40, 1, func() { b.HedgehogFront(Alert, 0) })
}
