package art

import (
	"image"
	"image/color"

	"gioui.org/op"

	"hedgerow/ui/internal/draw"
)

// Confetti paints leaves and blossom that drift down a window, and have all
// gone as t goes from 0 to 1. scale is pixels to the dp.
func Confetti(ops *op.Ops, window image.Rectangle, scale, t float32, dark bool) {
	b := NewBrush(ops, dark, Place(float32(window.Min.X), float32(window.Min.Y), scale))
	s := b.Span(window)
	luck := NewChance(9, 2)
	size := min(1, 4*(1-t))
	for kind, colour := range [...]color.NRGBA{b.Petal, b.Carrot, b.Pollen, b.HedgeLight} {
		for range 4 + int(s.Right/110) {
			turn := luck.Between(0, Turn) + t*luck.Between(4, 9)
			x := luck.Between(0, s.Right) + 22*draw.Heading(turn).X
			y := -20 + s.Bottom*(t*luck.Between(0.6, 1.1)-luck.Between(0, 0.2))
			if kind == 0 {
				b.Puff(x, y, 8*size, 8*size, 5, turn, 0.45)
			} else {
				b.Leaf(x, y, turn, 20*size, 9*size)
			}
		}
		b.Fill(colour)
	}
}
