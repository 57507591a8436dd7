package art

import (
	"image"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"

	"hedgerow/ui/internal/draw"
	"hedgerow/ui/internal/theme"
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

// hedgeFoot is how far below the horizon the hills meet the ground.
const hedgeFoot = 100

// scene has its horizon at y = 0, and the hedgehog in the middle.
func (b *Brush) scene(s Span) {
	b.Skyline(Span{s.Left, s.Top, s.Right, hedgeFoot}, hedgeFoot+4)
	// The title is lettered in the middle, so the sky's ornaments keep to the sides.
	side := min(max(s.Right-52, s.Right*0.72), 620)
	b.sun(side, max(s.Top+48, -250), 24)
	b.cloud(-side-14, max(s.Top+62, -200), 0.9)
	if s.Right > 520 {
		b.cloud(side-90, -14, 0.6)
		b.cloud(-side-260, -60, 1.1)
		b.cloud(side+300, -130, 1.2)
	}
	b.Within(Place(176, 42, 0.9), b.cottage)
	b.blend(s.Left, hedgeFoot, s.Right, s.Bottom, b.Grass, b.Field)

	b.sceneHedge(s.Right, -1)
	b.sceneHedge(s.Right, 1)
	luck := NewChance(3, 5)
	var tufts []Spot
	for y := float32(200); y < s.Bottom; y += 70 {
		for x := s.Left + luck.Between(0, 150); x < s.Right; x += luck.Between(130, 330) {
			tufts = append(tufts, Spot{x, y + luck.Between(-25, 25), luck.Between(6, 9)})
		}
	}
	b.Tufts(tufts, b.FieldBlade)
	b.toadstool(92, 138, 1.25)
	b.toadstool(113, 142, 0.8)
	b.standing(0, 138, 1.2, func() {
		b.HedgehogSide(Alert, 0)
		b.Within(Place(-15, -39, 1), b.apple)
	})
}

// sceneHedge paints the hedgerow on one side, from a gap in which the hedgehog
// stands clear. It grows outwards, so widening the window changes nothing in view.
func (b *Brush) sceneHedge(reach, side float32) {
	var trees, bushes, tufts, flowers, flies []Spot
	luck := NewChance(4, uint64(side+1))
	for x := 330 + side*130; x < reach+60; x += luck.Between(330, 560) {
		trees = append(trees, Spot{side * x, hedgeFoot - 16, luck.Between(35, 40)})
	}
	luck = NewChance(5, uint64(side+1))
	for x := float32(92); x < reach+60; x += 42 {
		r := min(luck.Between(28, 38), x/3.8)
		bushes = append(bushes, Spot{side * x, hedgeFoot + 12 - r*0.85 + float32(len(bushes)%2)*4, r})
		nearby := func(top, bottom, r float32) Spot {
			return Spot{side*x + luck.Between(-18, 18), luck.Between(top, bottom), r}
		}
		tufts = append(tufts, nearby(130, 152, luck.Between(6, 9)))
		if pick := luck.Between(0, 1); pick < 0.5 {
			flowers = append(flowers, nearby(126, 146, luck.Between(5, 7)))
		} else if pick < 0.85 {
			flies = append(flies, nearby(30, 140, 2.4))
		}
	}
	b.Trees(trees)
	luck = NewChance(6, uint64(side+1))
	b.Hedgerow(bushes, &luck)
	b.Tufts(tufts, b.Blade)
	b.Flowers(flowers)
	b.Fireflies(flies)
}

// apple is the one that hedgehogs carry on their spines in picture books.
func (b *Brush) apple() {
	b.Within(f32.AffineId().Rotate(f32.Point{}, -0.3), func() {
		b.Inked(b.Turf, func() { b.Leaf(1, -12, -0.5, 12, 5) })
		b.Inked(b.Berry, func() {
			b.Oval(-4, 0, 8, 10)
			b.Oval(4, 0, 8, 10)
		})
		b.Curve(0, -7, 0, -13, -2, -16, 2.4)
		b.Fill(b.Ink)
		b.Curve(-8, 0, -8, -4, -5, -5.5, 2.2)
		b.Fill(b.Blush)
	})
}

// cottage is a far-off one, standing on the origin.
func (b *Brush) cottage() {
	b.Slab(-15, -17, 15, 0, 1)
	b.Slab(6, -33, 11, -20, 1)
	b.Fill(b.Kerb)
	b.Shape(Outline{{-19, -14, 2}, {-12, -28, 2}, {12, -28, 2}, {19, -14, 2}})
	b.Fill(theme.Mix(b.Berry, b.NearHill, 0.35))
	b.Slab(-10, -10, -4, -4, 1)
	b.Slab(3, -10, 9, 0, 1)
	b.Fill(theme.Mix(b.Hole, b.Earth, 0.3))
}

// standing draws a pose of the hedgehog with its feet and its shadow at x, y.
func (b *Brush) standing(x, y, scale float32, pose func()) {
	b.Within(Place(x, y-Sole*scale, scale), func() {
		b.Oval(0, Sole+1, 42, 7)
		b.Fill(b.Shadow)
		pose()
	})
}
