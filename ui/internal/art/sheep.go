package art

import (
	"gioui.org/f32"

	"hedgerow/ui/internal/theme"
)

// Sheep paints one grazing at each spot, facing left if its radius is negative.
// They have no line of ink, which is kept for what matters in play.
func (b *Brush) Sheep(spots []Spot) {
	wool, hide := theme.Mix(b.Blossom, b.Field, 0.12), theme.Mix(b.Ink, b.Road, 0.3)
	if b.Dusk {
		wool = b.Kerb
	}
	each := func(shapes func()) {
		for _, s := range spots {
			b.Within(f32.NewAffine2D(s.R/30, 0, s.X, 0, max(s.R, -s.R)/30, s.Y), shapes)
		}
	}
	each(func() { b.Oval(3, 0, 32, 6) })
	b.Fill(theme.Fade(b.Shadow, 0.45))
	each(func() {
		b.Line(-14, -14, -14, -1, 5)
		b.Line(11, -14, 11, -1, 5)
	})
	b.Fill(hide)
	each(func() { b.Puff(0, -27, 30, 21, 10, 0, 0.16) })
	b.Fill(wool)
	each(func() {
		b.Line(28, -27, 32, -19, 15)
		b.Leaf(25, -28, 0.42*Turn, 14, 6)
	})
	b.Fill(hide)
	each(func() {
		b.Puff(27, -34, 9, 6, 6, 0, 0.25)
		b.Dot(32, -24, 1.5)
	})
	b.Fill(wool)
}
