// Package letters is Hedgerow's own round lettering, which covers printable
// ASCII. It is a few kilobytes of pen strokes in any weight, where a second
// weight of a font file would add to every download.
package letters

import (
	"image"
	"image/color"
	"math"
	"strings"

	"gioui.org/f32"
	"gioui.org/op"

	"hedgerow/ui/internal/draw"
)

// Style is how text is set.
type Style struct {
	// Size is in pixels.
	Size           float32
	Heavy, Centred bool
}

// LineHeight is the height of one line.
func (s Style) LineHeight() int { return int(s.Size*1.3 + 0.5) }

func (s Style) pen() float32 {
	if s.Heavy {
		return 13
	}
	return 9.6
}

// Block is text broken into lines.
type Block struct {
	Size    image.Point
	style   Style
	lines   []string
	outline *draw.Outline
}

// Setter sets text, and remembers what it has set. The zero value is ready.
type Setter struct {
	blocks draw.Cache[request, *Block]
}

type request struct {
	text  string
	style Style
	width int
}

// Set breaks text at spaces and line ends to fit a width. If one word is too
// wide it makes the text smaller, so nothing is ever clipped.
func (s *Setter) Set(text string, style Style, width int) *Block {
	return s.blocks.Get(request{text, style, width}, func() *Block { return newBlock(text, style, float32(max(width, 1))) })
}

// Sweep is called between frames, to forget text that is no longer shown.
func (s *Setter) Sweep() { s.blocks.Sweep() }

func newBlock(text string, style Style, width float32) *Block {
	for word := range strings.FieldsSeq(text) {
		if w := style.measure(word); w > width {
			style.Size *= (width - 0.01) / w
		}
	}
	b := &Block{style: style}
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines := style.wrap(paragraph, width)
		// Centred lines are evened out, so that the last is not one stray word.
		for narrower := width * 0.92; style.Centred && len(lines) > 1 && narrower > width/2; narrower *= 0.92 {
			even := style.wrap(paragraph, narrower)
			if len(even) > len(lines) {
				break
			}
			lines = even
		}
		b.lines = append(b.lines, lines...)
	}
	for _, line := range b.lines {
		b.Size.X = max(b.Size.X, int(math.Ceil(float64(style.measure(line)))))
	}
	b.Size.Y = len(b.lines) * style.LineHeight()
	return b
}

func (s Style) wrap(paragraph string, width float32) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(paragraph) {
		switch {
		case line == "":
			line = word
		case s.measure(line+" "+word) <= width:
			line += " " + word
		default:
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

func (s Style) measure(line string) float32 {
	return s.walk(line, func(*glyph, float32) {}) * s.Size / 100
}

// walk visits each glyph at its place along a line, and returns the line's length.
func (s Style) walk(line string, visit func(g *glyph, x float32)) float32 {
	const space = 33
	var x float32
	var previous *glyph
	for _, r := range line {
		if r == ' ' {
			x, previous = x+space, nil
			continue
		}
		g := glyphFor(r)
		if previous != nil {
			x += gap(previous, g)
		}
		visit(g, x+s.pen()/2)
		x, previous = x+g.width+s.pen(), g
	}
	return x
}

// Paint draws the block with its top left corner at a pixel.
func (b *Block) Paint(ops *op.Ops, at image.Point, c color.NRGBA) {
	if b.outline == nil {
		outline := draw.NewOutline(b.trace)
		b.outline = &outline
	}
	b.outline.Fill(ops, at, c)
}

func (b *Block) trace(pen *draw.Pen) {
	style := b.style
	scale, height := style.Size/100, float32(style.LineHeight())
	// The letters' feet stand on a pixel's edge, which keeps small text crisp.
	foot := style.pen() / 2 * scale
	baseline := float32(math.Round(float64(height/2+33*scale+foot))) - foot
	for _, line := range b.lines {
		var left float32
		if style.Centred {
			left = (float32(b.Size.X) - style.measure(line)) / 2
		}
		style.walk(line, func(g *glyph, x float32) {
			pen.Transform = f32.NewAffine2D(scale, 0, left+x*scale, 0, scale, baseline)
			for _, s := range g.strokes {
				s.outline(pen, style.pen())
			}
		})
		baseline += height
	}
}
