package art

import (
	"image"
	"image/color"
	"image/draw"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"golang.org/x/image/vector"
)

// Bitmap is scenery that is drawn into pixels once, and shown until its key
// changes. Gio stencils even a kept path over its whole bounding box on every
// frame, which for fields and hedges comes to ten times the window.
type Bitmap[Key comparable] struct {
	key   Key
	area  image.Rectangle
	image paint.ImageOp
}

// Add shows the scenery in an area of pixels. If the key or the area is new,
// it first calls scenery with a brush like b that paints into the bitmap.
func (m *Bitmap[Key]) Add(b *Brush, area image.Rectangle, key Key, scenery func(*Brush)) {
	if area.Empty() {
		return
	}
	if m.key != key || m.area != area {
		s := &sheet{pixels: image.NewRGBA(image.Rectangle{Max: area.Size()})}
		corner := f32.Pt(float32(area.Min.X), float32(area.Min.Y))
		scenery(&Brush{Palette: b.Palette, Transform: b.Transform.Offset(corner.Mul(-1)), sheet: s})
		m.key, m.area, m.image = key, area, paint.NewImageOp(s.pixels)
		m.image.Filter = paint.FilterNearest
	}
	defer clip.Rect(area).Push(b.ops).Pop()
	defer op.Offset(area.Min).Push(b.ops).Pop()
	m.image.Add(b.ops)
	paint.PaintOp{}.Add(b.ops)
}

// sheet is the pen of a brush that paints into a Bitmap. It fills shapes one
// by one, each within its own bounds, so translucent ones darken where they overlap.
type sheet struct {
	pixels    *image.RGBA
	transform f32.Affine2D
	// curves holds every shape gathered, and starts the index at which each begins.
	curves     []curve
	starts     []int
	first, at  f32.Point
	rasteriser vector.Rasterizer
}

type curve struct{ from, bend, to f32.Point }

func (s *sheet) begin(t f32.Affine2D) { s.transform, s.starts = t, append(s.starts, len(s.curves)) }

func (s *sheet) Move(to f32.Point) { s.first, s.at = to, to }
func (s *sheet) Line(to f32.Point) { s.Quad(s.at.Add(to).Div(2), to) }
func (s *sheet) Close()            { s.Line(s.first) }

func (s *sheet) Quad(bend, to f32.Point) {
	t := s.transform
	s.curves, s.at = append(s.curves, curve{t.Transform(s.at), t.Transform(bend), t.Transform(to)}), to
}

func (s *sheet) fill(c color.NRGBA) {
	colour := image.NewUniform(c)
	for i := len(s.starts) - 1; i >= 0; i-- {
		s.fillShape(s.curves[s.starts[i]:], colour)
		s.curves = s.curves[:s.starts[i]]
	}
	s.starts = s.starts[:0]
}

func (s *sheet) fillShape(shape []curve, colour *image.Uniform) {
	var bounds image.Rectangle
	for _, c := range shape {
		for _, p := range [...]image.Point{c.bend.Round(), c.to.Round()} {
			bounds = bounds.Union(image.Rect(p.X-1, p.Y-1, p.X+1, p.Y+1))
		}
	}
	if bounds = bounds.Intersect(s.pixels.Rect); bounds.Empty() {
		return
	}
	s.rasteriser.Reset(bounds.Dx(), bounds.Dy())
	x, y := float32(bounds.Min.X), float32(bounds.Min.Y)
	for _, c := range shape {
		s.rasteriser.MoveTo(c.from.X-x, c.from.Y-y)
		s.rasteriser.QuadTo(c.bend.X-x, c.bend.Y-y, c.to.X-x, c.to.Y-y)
	}
	s.rasteriser.Draw(s.pixels, bounds, colour, image.Point{})
}

func (s *sheet) wash(r image.Rectangle, c color.NRGBA) {
	mode := draw.Over
	if c.A == 255 {
		mode = draw.Src // the same picture, several times sooner
	}
	draw.Draw(s.pixels, r, image.NewUniform(c), image.Point{}, mode)
}
