package art

import (
	"image"

	"gioui.org/op"
	"gioui.org/op/clip"

	"hedgerow/ui/internal/draw"
)

// Scene is the front page's backdrop. Its zero value is ready.
type Scene struct{ kept draw.Kept[sceneKey] }

type sceneKey struct {
	window  image.Rectangle
	horizon int
	scale   float32
	dark    bool
}

// Paint fills window: clear sky down to horizon, then 90 dp of hills, hedgerow
// and hedgehog, then calm ground. scale is pixels to the dp.
func (s *Scene) Paint(ops *op.Ops, window image.Rectangle, horizon int, scale float32, dark bool) {
	if window.Empty() || scale <= 0 {
		return
	}
	s.kept.Add(ops, sceneKey{window, horizon, scale, dark}, func(ops *op.Ops) {
		defer clip.Rect(window).Push(ops).Pop()
		const band, dp = 150, 90
		b := NewBrush(ops, dark, Place(float32(window.Min.X+window.Max.X)/2, float32(horizon), scale*dp/band))
		b.scene(b.Span(window))
	})
}

// scene has its horizon at y = 0, and the hedgehog in the middle.
func (b *Brush) scene(s Span) {
	const hedge = 104
	b.Skyline(Span{s.Left, s.Top, s.Right, hedge}, hedge+4)
	// The title is lettered in the middle, so the sky's ornaments keep to the sides.
	side := max(s.Right-52, s.Right*0.72)
	side = min(side, 620)
	b.sun(side, max(s.Top+48, -250), 24)
	b.cloud(-side-14, max(s.Top+62, -200), 0.9)
	if s.Right > 520 {
		b.cloud(side-70, -24, 0.7)
		b.cloud(-side-260, -60, 1.1)
		b.cloud(side+300, -130, 1.2)
	}
	b.Blend(s.Left, hedge, s.Right, s.Bottom, b.Grass, b.Field)

	luck := NewChance(3, 5)
	var trees, bushes, tufts, flowers, flies []Spot
	// Growing outwards from the middle keeps the picture steady as the window widens.
	for x := float32(24); x < s.Right+60; x += 48 {
		for _, side := range [...]float32{-1, 1} {
			r := luck.Between(30, 41)
			bushes = append(bushes, Spot{side * x, hedge + 12 - r*0.85, r})
			tufts = append(tufts, Spot{side*x + luck.Between(-18, 18), luck.Between(128, 152), luck.Between(6, 9)})
			if x > 70 && luck.Between(0, 1) < 0.6 {
				flowers = append(flowers, Spot{side*x + luck.Between(-18, 18), luck.Between(122, 146), luck.Between(5, 7)})
			}
			if luck.Between(0, 1) < 0.4 {
				flies = append(flies, Spot{side*x + luck.Between(-18, 18), luck.Between(30, 120), 2.4})
			}
			if int(x/48+side*3+14)%10 == 5 && x > 150 {
				trees = append(trees, Spot{side * x, hedge - 12, luck.Between(38, 44)})
			}
		}
	}
	b.Trees(trees)
	b.Hedgerow(bushes, &luck)
	for y := float32(200); y < s.Bottom; y += 70 {
		for x := s.Left + luck.Between(0, 150); x < s.Right; x += luck.Between(130, 330) {
			tufts = append(tufts, Spot{x, y + luck.Between(-25, 25), luck.Between(6, 9)})
		}
	}
	b.Tufts(tufts, b.FieldBlade)
	b.Flowers(flowers)
	b.Fireflies(flies)
	b.Toadstool(84, 138, 1.15)
	b.Toadstool(103, 141, 0.75)
	b.standing(0, 141, 1.12, func() { b.HedgehogSide(Alert, 0) })
}

// standing draws a pose of the hedgehog with its feet and its shadow at x, y.
func (b *Brush) standing(x, y, scale float32, pose func()) {
	b.Within(Place(x, y-Sole*scale, scale), func() {
		b.Oval(0, Sole+1, 42, 7)
		b.Fill(b.Shadow)
		pose()
	})
}
