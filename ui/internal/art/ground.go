package art

import "hedgerow/ui/internal/theme"

// Lanes paints a road of some lanes, each a cell deep, from top down. Its
// dashes and kerbstones are a cell long, starting from x = 0, to count columns by.
func (b *Brush) Lanes(left, top, right float32, lanes int) {
	bottom := top + 100*float32(lanes)
	b.Wash(left, top-2, right, bottom+2, b.Road)
	b.Wash(left, top+3, right, top+8, theme.Fade(b.Shadow, 0.7))
	first := float32(int(left/100)-1) * 100
	for y := top + 100; y < bottom; y += 100 {
		for x := first; x < right; x += 100 {
			if x+26 > left && x+74 < right {
				b.Slab(x+26, y-2.5, x+74, y+2.5, 3)
			}
		}
		b.Fill(b.RoadLine)
	}
	for _, y := range [...]float32{top, bottom} {
		for x := first; x < right; x += 100 {
			if x+99 > left {
				b.Slab(max(x+1, left), y-3.5, min(x+99, right), y+3.5, 3)
			}
		}
		b.Fill(b.Kerb)
	}
}

// Brook paints a stream a cell deep, with wavy banks.
func (b *Brush) Brook(left, top, right float32) {
	band := func(upper, lower float32) {
		var edge Outline
		first, last := int(left/50)-2, int(right/50)+2
		wave := func(i int) float32 { return [...]float32{-3, 3.5, -2, 2.5, -4, 2}[(i%6+6)%6] }
		for i := first; i <= last; i++ {
			edge = append(edge, [3]float32{float32(i) * 50, top + upper + wave(i), 25})
		}
		for i := last; i >= first; i-- {
			edge = append(edge, [3]float32{float32(i) * 50, top + lower + wave(i+3), 25})
		}
		b.Shape(edge)
	}
	band(0, 100)
	b.Fill(b.Bank)
	band(7, 98)
	b.Fill(b.Shallows)
	band(14, 91)
	b.Fill(b.Water)
}

// Stones paints a flat stepping stone in the cell centred on each spot.
func (b *Brush) Stones(spots []Spot) {
	slabs := func(drop float32) {
		for _, s := range spots {
			x, y, skew := s.X, s.Y+drop, s.R
			b.Shape(Outline{
				{x - 22 + skew, y - 30, 18}, {x + 27 + skew, y - 28, 18}, {x + 46, y - skew, 18},
				{x + 28 - skew, y + 28, 18}, {x - 27 - skew, y + 28, 18}, {x - 46, y + skew, 18},
			})
		}
	}
	b.Swollen(6.5, func() { slabs(9) })
	b.Fill(theme.Fade(b.Ripple, 0.5))
	b.Swollen(2.4, func() { slabs(0); slabs(8) })
	b.Fill(b.Ink)
	slabs(8)
	b.Fill(b.StoneSide)
	slabs(0)
	b.Fill(b.Stone)
	for _, s := range spots {
		b.Oval(s.X+17+s.R, s.Y+10, 4, 2.6)
		b.Oval(s.X+25+s.R, s.Y+3, 2.2, 1.6)
		b.Oval(s.X-20, s.Y-11+s.R, 3, 2)
	}
	b.Fill(theme.Fade(b.StoneSide, 0.7))
}

// Wavelet adds the picture book's sign for water, centred on x, y.
func (b *Brush) Wavelet(x, y float32) {
	b.Curve(x-16, y, x-8, y+8, x, y, 3)
	b.Curve(x, y, x+8, y+8, x+16, y, 3)
}
