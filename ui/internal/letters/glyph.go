package letters

import (
	"sync"

	"hedgerow/ui/internal/draw"
)

// A glyph's outline is measured in bands, from the descenders up, to space it.
const (
	bands      = 10
	bandHeight = 10
	bandFloor  = -25
	// Bands firstBody to lastBody hold the bodies of the small letters.
	firstBody, lastBody = 2, 7
	far                 = 100
)

type glyph struct {
	strokes []stroke
	width   float32
	// left and right are how far the ink stands back from each side, by band.
	left, right [bands]float32
}

var glyphs = sync.OnceValue(func() *[len(alphabet)]glyph {
	var all [len(alphabet)]glyph
	for r, drawing := range alphabet {
		if drawing != "" {
			all[r] = newGlyph(parse(drawing), r >= '0' && r <= '9')
		}
	}
	return &all
})

// glyphFor gives a question mark for what the alphabet lacks.
func glyphFor(r rune) *glyph {
	if int(r) >= len(alphabet) || alphabet[r] == "" {
		r = '?'
	}
	return &glyphs()[r]
}

func newGlyph(strokes []stroke, digit bool) glyph {
	g := glyph{strokes: strokes}
	if digit {
		// Digits are all one width, so that a running clock stands still.
		g.width = 40
		for band := range bands {
			g.left[band], g.right[band] = 2, 2
		}
		return g
	}
	for band := range bands {
		g.left[band], g.right[band] = far, -far
	}
	for _, s := range strokes {
		for i, k := range s {
			way := s[min(i+1, len(s)-1)].at.Sub(k.at)
			samples := int(draw.Length(way)/3) + 1
			for j := range samples {
				at := k.at.Add(way.Mul(float32(j) / float32(samples)))
				band := min(max(int(-at.Y-bandFloor)/bandHeight, 0), bands-1)
				g.left[band], g.right[band] = min(g.left[band], at.X), max(g.right[band], at.X)
				g.width = max(g.width, at.X)
			}
		}
	}
	for band := range bands {
		g.right[band] = g.width - g.right[band]
	}
	return g
}

// gap is the room between two glyphs' boxes, before the pen's width. Shapes
// that leave more white between them are drawn closer, but never touch.
func gap(a, b *glyph) float32 {
	const upright, closest, deepest = 14, 6.5, 16
	var white float32
	nearest := float32(far)
	for band := range bands {
		for other := max(band-1, 0); other <= min(band+1, bands-1); other++ {
			nearest = min(nearest, a.right[band]+b.left[other])
		}
		if band >= firstBody && band <= lastBody {
			white += min(a.right[band], deepest) + min(b.left[band], deepest)
		}
	}
	return max(upright-0.55*white/(lastBody-firstBody+1), closest-nearest)
}
