package art

import (
	"gioui.org/f32"

	"hedgerow/ui/internal/theme"
)

// Skyline paints a span with sky, and along its bottom two ranges of hills of the given height.
func (b *Brush) Skyline(s Span, height float32) {
	glow := s.Bottom - height*1.15
	b.blend(s.Left, min(s.Top, glow-height), s.Right, glow, b.Sky, b.SkyLow)
	b.blend(s.Left, glow, s.Right, s.Bottom-height*0.5, b.SkyLow, b.Horizon)
	if b.Dusk {
		b.stars(Span{s.Left, s.Top, s.Right, s.Bottom - height})
	}
	b.hills(s, height, 330, -150)
	b.Fill(b.FarHill)
	b.hills(s, height*0.72, 270, 190)
	b.Fill(b.NearHill)
}

// hills adds a rolling range with a summit above x = summit.
func (b *Brush) hills(s Span, height, slope, summit float32) {
	level := func(i int) f32.Point {
		rise := [...]float32{1, 0.62, 0.88, 0.55, 0.96, 0.68}[(i%6+6)%6]
		return f32.Pt(summit+float32(i)*slope, s.Bottom-height*rise)
	}
	i := int((s.Left-summit)/slope) - 1
	pen := b.dip()
	pen.Move(f32.Pt(level(i).X, s.Bottom+2))
	pen.Line(level(i))
	for ; level(i).X < s.Right; i++ {
		from, to, reach := level(i), level(i+1), f32.Pt(slope/4, 0)
		pen.Quad(from.Add(reach), from.Add(to).Div(2))
		pen.Quad(to.Sub(reach), to)
	}
	pen.Line(f32.Pt(level(i).X, s.Bottom+2))
	pen.Close()
}

// stars are faint, so that they never pass for part of a letter written over them.
func (b *Brush) stars(s Span) {
	luck := NewChance(1, 1)
	for range min(160, int((s.Right-s.Left)*(s.Bottom-s.Top)/5000)) {
		b.Dot(luck.Between(s.Left, s.Right), luck.Between(s.Top, s.Bottom), luck.Between(0.9, 2))
	}
	b.Fill(theme.Fade(b.Blossom, 0.35))
}

// cloud paints one whose flat base is centred on x, y.
func (b *Brush) cloud(x, y, scale float32) {
	b.Within(Place(x, y, scale), func() {
		b.Line(-38, -10, 38, -10, 20)
		b.Dot(-12, -23, 21)
		b.Dot(17, -19, 15)
	})
	b.Fill(b.Cloud)
}

// sun paints the sun, or at dusk a crescent moon.
func (b *Brush) sun(x, y, r float32) {
	if !b.Dusk {
		b.Dot(x, y, r*1.4)
		b.Fill(theme.Fade(b.Lamp, 0.3))
		b.Dot(x, y, r)
		b.Fill(b.Lamp)
		return
	}
	b.Within(Place(x, y, r).Rotate(f32.Pt(x, y), 0.5), func() {
		b.Shape(Outline{{0, -1}, {1, -0.95, 1}, {1, 0.95, 1}, {-0.25, 1}, {0.42, 0.6, 0.7}, {0.5, -0.45, 0.7}})
	})
	b.Fill(b.Cream)
}
