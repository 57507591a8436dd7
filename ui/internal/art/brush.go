// Package art draws the hedgehog and its world: plants, traffic, the burrow,
// and the still pictures made from them. Things are measured in hundredths of
// a meadow's cell, with y running down, and placed by the Brush's Transform.
package art

import (
	"image"
	"image/color"
	"math"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"hedgerow/ui/internal/draw"
	"hedgerow/ui/internal/theme"
)

// Turn is a whole turn, in radians.
const Turn = 2 * math.Pi

// lineWidth is the ink round everything that matters for play.
const lineWidth = 3

// Brush gathers shapes until Fill paints them as one path. Each shape can be
// swollen evenly, so one description gives both a thing and its outline.
type Brush struct {
	*Palette
	// Transform maps the brush's coordinates to pixels.
	Transform f32.Affine2D

	ops   *op.Ops
	pen   draw.Pen
	wet   bool
	swell float32
	// sheet takes the place of ops and pen while the brush paints a Bitmap.
	sheet *sheet
}

// tracer takes the outline of a shape.
type tracer interface {
	Move(to f32.Point)
	Line(to f32.Point)
	Quad(bend, to f32.Point)
	Close()
}

// NewBrush returns a brush that paints into ops.
func NewBrush(ops *op.Ops, dark bool, transform f32.Affine2D) Brush {
	return Brush{Palette: Colours(dark), Transform: transform, ops: ops}
}

// Place is the transform that scales about the origin and then moves it to x, y.
func Place(x, y, scale float32) f32.Affine2D { return f32.NewAffine2D(scale, 0, x, 0, scale, y) }

// Within calls shapes with a further transform in force.
func (b *Brush) Within(t f32.Affine2D, shapes func()) {
	outer := b.Transform
	b.Transform = outer.Mul(t)
	shapes()
	b.Transform = outer
}

// dip readies the pen for one more shape.
func (b *Brush) dip() tracer {
	if b.sheet != nil {
		b.sheet.begin(b.Transform)
		return b.sheet
	}
	if !b.wet {
		b.pen.Begin(b.ops)
		b.wet = true
	}
	b.pen.Transform = b.Transform
	return &b.pen
}

// Fill paints the shapes gathered so far, if there are any.
func (b *Brush) Fill(c color.NRGBA) {
	if b.sheet != nil {
		b.sheet.fill(c)
	} else if b.wet {
		b.pen.Fill(c)
		b.wet = false
	}
}

// Swollen gathers shapes, each larger all round by the given amount.
func (b *Brush) Swollen(by float32, shapes func()) {
	b.swell += by
	shapes()
	b.swell -= by
}

// Inked paints shapes in a colour, with a line of ink round them.
func (b *Brush) Inked(c color.NRGBA, shapes func()) { b.Edged(lineWidth, b.Ink, c, shapes) }

// Edged is Inked with a line of any width and colour.
func (b *Brush) Edged(width float32, edge, c color.NRGBA, shapes func()) {
	b.Swollen(width, shapes)
	b.Fill(edge)
	shapes()
	b.Fill(c)
}

// Wash paints a rectangle of whole pixels, which costs the GPU far less than a path.
func (b *Brush) Wash(left, top, right, bottom float32, c color.NRGBA) {
	r := b.pixels(left, top, right, bottom)
	if b.sheet != nil {
		b.sheet.wash(image.Rectangle(r), c)
		return
	}
	paint.FillShape(b.ops, c, r.Op())
}

// blend is a Wash that goes from one colour at the top to another at the bottom.
func (b *Brush) blend(left, top, right, bottom float32, from, to color.NRGBA) {
	r := b.pixels(left, top, right, bottom)
	if b.sheet == nil {
		b.gradient(r.Op(), f32.Pt(left, top), f32.Pt(left, bottom), from, to)
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		b.sheet.wash(image.Rect(r.Min.X, y, r.Max.X, y+1), theme.Mix(from, to, float32(y-r.Min.Y)/float32(r.Max.Y-r.Min.Y)))
	}
}

// fillFading is a Fill whose colour dies away from one point to another. It is not for a Bitmap.
func (b *Brush) fillFading(from, to f32.Point, c color.NRGBA) {
	b.wet = false
	b.gradient(b.pen.End(), from, to, c, theme.Fade(c, 0))
}

func (b *Brush) gradient(shape clip.Op, start, end f32.Point, from, to color.NRGBA) {
	defer shape.Push(b.ops).Pop()
	paint.LinearGradientOp{Stop1: b.Transform.Transform(start), Color1: from, Stop2: b.Transform.Transform(end), Color2: to}.Add(b.ops)
	paint.PaintOp{}.Add(b.ops)
}

// Only shows no more of a picture than lies in a span. It is not for a Bitmap.
func (b *Brush) Only(s Span, picture func()) {
	defer b.pixels(s.Left, s.Top, s.Right, s.Bottom).Push(b.ops).Pop()
	picture()
}

func (b *Brush) pixels(left, top, right, bottom float32) clip.Rect {
	at := func(x, y float32) image.Point { return b.Transform.Transform(f32.Pt(x, y)).Round() }
	return clip.Rect{Min: at(left, top), Max: at(right, max(top, bottom))}
}

// Span is a rectangle in a brush's coordinates.
type Span struct{ Left, Top, Right, Bottom float32 }

// Span is where a rectangle of pixels lies for this brush.
func (b *Brush) Span(r image.Rectangle) Span {
	back := b.Transform.Invert()
	lo := back.Transform(f32.Pt(float32(r.Min.X), float32(r.Min.Y)))
	hi := back.Transform(f32.Pt(float32(r.Max.X), float32(r.Max.Y)))
	return Span{lo.X, lo.Y, hi.X, hi.Y}
}
