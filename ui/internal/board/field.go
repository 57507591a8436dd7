package board

import (
	"gioui.org/f32"

	"hedgerow/sim/tangle"
)

// The card reaches cardMargin beyond the outer dots, and a fitted view cardGap beyond that.
const cardMargin, cardGap = 0.95, 0.25

// field is the dots that are shown.
type field struct {
	lo, hi tangle.Dot
	dots   []tangle.Dot
	// shaped is whether the arrows make a silhouette. It then has dots only
	// where they lie, and a bed that keeps its shape as they go.
	shaped bool
}

func newField(b *tangle.Board) field {
	covered := 0
	for _, a := range b.Arrows {
		covered += len(a)
	}
	// A square level covers 90% of its dots or more.
	f := field{hi: tangle.Dot{X: b.Size - 1, Y: b.Size - 1}, shaped: covered*100 < b.Size*b.Size*85}
	for i := range b.Size * b.Size {
		if d := (tangle.Dot{X: i % b.Size, Y: i / b.Size}); !f.shaped || b.Owner(d) != tangle.None {
			f.dots = append(f.dots, d)
		}
	}
	return f
}

// around is the rectangle that reaches a margin beyond the outer dots.
func (f *field) around(margin float32) (lo, hi f32.Point) {
	pad := f32.Pt(margin, margin)
	return spot(f.lo).Sub(pad), spot(f.hi).Add(pad)
}

func (v *View) paintGround(b *brush) {
	const round, lip = 0.9, 0.16
	lo, hi := v.field.around(cardMargin)
	rim := f32.Pt(1, 1).Mul(max(b.pixel, 0.035))
	b.begin()
	b.Box(lo.Sub(rim), hi.Add(rim).Add(f32.Pt(0, lip)), round+rim.X)
	if b.Dark {
		b.Fill(b.Lip)
	} else {
		b.Fill(b.Rule)
	}
	b.begin()
	b.Box(lo, hi, round)
	b.Fill(b.Card)
	if v.field.shaped {
		b.begin()
		for _, d := range v.field.dots {
			b.Box(spot(d).Sub(f32.Pt(0.7, 0.7)), spot(d).Add(f32.Pt(0.7, 0.7)), 0.4)
		}
		b.Fill(b.bed)
	}
}

// paintDots leaves out those that an arrow at rest hides.
func (v *View) paintDots(b *brush, lifted tangle.Set) {
	b.begin()
	for _, d := range v.field.dots {
		if owner := v.board.Owner(d); owner == tangle.None || lifted.Has(owner) {
			b.speck(spot(d), max(dotRadius, b.pixel))
		}
	}
	b.Fill(b.dot)
}
