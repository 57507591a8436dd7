package art

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"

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
	cover      []uint8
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
	colour := color.RGBAModel.Convert(c).(color.RGBA)
	for i := len(s.starts) - 1; i >= 0; i-- {
		s.fillShape(s.curves[s.starts[i]:], colour)
		s.curves = s.curves[:s.starts[i]]
	}
	s.starts = s.starts[:0]
}

func (s *sheet) fillShape(shape []curve, colour color.RGBA) {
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
	s.cover = slices.Grow(s.cover[:0], bounds.Dx()*bounds.Dy())[:bounds.Dx()*bounds.Dy()]
	mask := image.Alpha{Pix: s.cover, Stride: bounds.Dx(), Rect: s.rasteriser.Bounds()}
	s.rasteriser.DrawOp = draw.Src
	s.rasteriser.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	for y := range bounds.Dy() {
		blendRow(s.pixels.Pix[s.pixels.PixOffset(bounds.Min.X, bounds.Min.Y+y):], s.cover[y*mask.Stride:][:mask.Stride], colour)
	}
}

// blendRow paints through a mask. Nearly every pixel is wholly in or out of a
// shape, which the rasteriser's own blending does not make use of.
func blendRow(pixels, cover []uint8, c color.RGBA) {
	whole := uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
	// scale multiplies all four channels by n/256, two at a time.
	scale := func(pixel, n uint32) uint32 { return pixel&0xff00ff*n>>8&0xff00ff | pixel>>8&0xff00ff*n&0xff00ff00 }
	for x, share := range cover {
		if share == 0 {
			continue
		}
		pixel, paint := pixels[4*x:], whole
		if share&c.A != 255 {
			paint = scale(whole, uint32(share)+1)
			paint += scale(binary.LittleEndian.Uint32(pixel), 256-paint>>24)
		}
		binary.LittleEndian.PutUint32(pixel, paint)
	}
}

func (s *sheet) wash(r image.Rectangle, c color.NRGBA) {
	mode := draw.Over
	if c.A == 255 {
		mode = draw.Src // the same picture, several times sooner
	}
	draw.Draw(s.pixels, r, image.NewUniform(c), image.Point{}, mode)
}
