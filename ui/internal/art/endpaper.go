package art

import (
	"image"

	"gioui.org/op"

	"hedgerow/ui/internal/draw"
	"hedgerow/ui/internal/theme"
)

// Endpaper is the faint countryside along the foot of a menu, pale enough for
// text to scroll over. Its zero value is ready.
type Endpaper struct{ kept draw.Kept[sceneKey] }

// Paint paints the bottom of window. scale is pixels to the dp.
func (e *Endpaper) Paint(ops *op.Ops, window image.Rectangle, scale float32, dark bool) {
	e.kept.Add(ops, sceneKey{window: window, scale: scale, dark: dark}, func(ops *op.Ops) {
		b := NewBrush(ops, dark, Place(float32(window.Min.X), float32(window.Max.Y), scale))
		right := b.Span(window).Right
		t := theme.For(dark)
		luck := NewChance(8, 1)
		// Each hill is the top of a broad oval, with a tree or two on its brow.
		for x := float32(30); x < right+260; x += 430 {
			b.Oval(x, 70, 330, 170)
			b.sapling(x+luck.Between(-10, 20), -98, 21)
			b.sapling(x+luck.Between(52, 70), -95, 13)
		}
		b.Fill(theme.Mix(t.Paper, t.Hill, 0.5))
		for x := float32(-130); x < right+260; x += 430 {
			b.Oval(x, 70, 320, 128)
			for i := float32(0); i < 5; i++ {
				r := luck.Between(13, 19)
				b.Puff(x-40+i*23, -58, r, r, 8, i, 0.12)
			}
		}
		b.Fill(t.Hill)
	})
}

// sapling adds the silhouette of a tree that stands at x, y.
func (b *Brush) sapling(x, y, r float32) {
	b.Line(x, y+4, x, y-r, r/4)
	b.Puff(x, y-1.5*r, r, r*1.05, 9, x, 0.12)
}
