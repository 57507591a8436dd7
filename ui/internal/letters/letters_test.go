package letters

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"gioui.org/op"
	"gioui.org/op/paint"

	"hedgerow/ui/shot"
)

func TestEveryPrintableCharacterIsInkedInsideItsBlock(t *testing.T) {
	const cell, columns = 80, 12
	var setter Setter
	var ops op.Ops
	paint.Fill(&ops, color.NRGBA{A: 255})
	places := map[rune]image.Rectangle{}
	for r := '!'; r <= '~'; r++ {
		if alphabet[r] == "" {
			t.Errorf("the alphabet lacks %q", r)
		}
		block := setter.Set(string(r), Style{Size: 50, Heavy: true}, cell)
		at := image.Pt(int(r-'!')%columns, int(r-'!')/columns).Mul(cell).Add(image.Pt(8, 8))
		block.Paint(&ops, at, color.NRGBA{R: 255, A: 255})
		places[r] = image.Rectangle{at, at.Add(block.Size)}
	}
	picture, err := shot.Take(image.Pt(columns*cell, 8*cell), &ops)
	if err != nil {
		t.Fatal(err)
	}
	for r, place := range places {
		inked := image.Rectangle{}
		corner := place.Min.Sub(image.Pt(8, 8))
		for i := range cell * cell {
			if p := corner.Add(image.Pt(i%cell, i/cell)); picture.RGBAAt(p.X, p.Y).R > 128 {
				inked = inked.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
			}
		}
		// Dots and round sides may overhang a little.
		if inked.Empty() || !inked.In(place.Inset(-2)) {
			t.Errorf("%q is inked over %v, and its block is %v", r, inked, place)
		}
	}
}

func TestTextNeverOverflowsNorLosesAWord(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("a hedgehog Wildwood 9,999 burrow/busy/4294967295 turn, by turn! naïve")
	var setter Setter
	for range 2000 {
		var chosen []string
		for range r.IntN(12) {
			chosen = append(chosen, words[r.IntN(len(words))])
		}
		text, width := strings.Join(chosen, " "), 20+r.IntN(500)
		block := setter.Set(text, Style{Size: 10 + 50*r.Float32(), Heavy: r.IntN(2) == 0, Centred: r.IntN(2) == 0}, width)
		if block.Size.X > width || strings.Join(block.lines, " ") != text {
			t.Fatalf("%q in %d pixels became %q, %d wide", text, width, block.lines, block.Size.X)
		}
	}
}

func TestARunningClockKeepsItsWidth(t *testing.T) {
	style := Style{Size: 17, Heavy: true}
	if a, b := style.measure("1:11"), style.measure("8:40"); a != b {
		t.Errorf("1:11 is %v wide, and 8:40 is %v", a, b)
	}
}
