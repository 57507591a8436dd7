package kit

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"hedgerow/ui/internal/draw"
	"hedgerow/ui/internal/icon"
	"hedgerow/ui/internal/letters"
	"hedgerow/ui/internal/theme"
)

// Face is a kind of text. Its size is in sp.
type Face letters.Style

var (
	Tiny    = Face{Size: 12}
	Small   = Face{Size: 14}
	Body    = Face{Size: 16}
	Label   = Face{Size: 17}.Bold()
	Heading = Face{Size: 24}.Bold()
)

// Bold is the face in the heavier pen.
func (f Face) Bold() Face { f.Heavy = true; return f }

// Centre is the face with its lines centred.
func (f Face) Centre() Face { f.Centred = true; return f }

func (k *Kit) style(f Face) letters.Style {
	f.Size *= k.Scale * k.TextScale
	return letters.Style(f)
}

// LineHeight is the height of one line of a face.
func (k *Kit) LineHeight(f Face) int { return k.style(f).LineHeight() }

// Set breaks text into lines no wider than width.
func (k *Kit) Set(text string, f Face, width int) *letters.Block {
	return k.setter.Set(text, k.style(f), width)
}

// Width is the width of text on one line.
func (k *Kit) Width(text string, f Face) int { return k.Set(text, f, 1<<20).Size.X }

// Centred is a rectangle of the given size in the middle of another.
func Centred(size image.Point, in image.Rectangle) image.Rectangle {
	at := in.Min.Add(in.Size().Sub(size).Div(2))
	return image.Rectangle{at, at.Add(size)}
}

// shape is the key of a kept outline: an icon, a box, or a box's frame.
type shape struct {
	size          image.Point
	radius, width int
	icon          icon.Icon
}

func (k *Kit) fill(s shape, at image.Point, c color.NRGBA) {
	k.outlines.Get(s, func() draw.Outline {
		return draw.NewOutline(func(pen *draw.Pen) {
			switch size := layout.FPt(s.size); {
			case s.icon != icon.None:
				s.icon.Trace(pen, size.X)
			case s.width > 0:
				pen.Frame(f32.Point{}, size, float32(s.radius), float32(s.width))
			default:
				pen.Box(f32.Point{}, size, float32(s.radius))
			}
		})
	}).Fill(k.Ops, at, c)
}

// Box paints a rectangle with round corners.
func (k *Kit) Box(r image.Rectangle, radius int, c color.NRGBA) {
	k.fill(shape{size: r.Size(), radius: radius}, r.Min, c)
}

// Frame paints the outline of a Box.
func (k *Kit) Frame(r image.Rectangle, radius, width int, c color.NRGBA) {
	k.fill(shape{size: r.Size(), radius: radius, width: max(width, 1)}, r.Min, c)
}

// Icon paints an icon of the given size in the middle of r.
func (k *Kit) Icon(i icon.Icon, size int, r image.Rectangle, c color.NRGBA) {
	square := Centred(image.Pt(size, size), r)
	k.fill(shape{size: square.Size(), icon: i}, square.Min, c)
}

// Card paints the ground that text and controls lie on.
func (k *Kit) Card(r image.Rectangle) {
	radius := k.Dp(corner + 4)
	k.Box(r.Add(image.Pt(0, k.Dp(2))), radius, theme.Fade(theme.RGB(0x20140a), 0.12))
	k.Box(r, radius, k.Theme.Card)
	if k.Theme.Dark {
		// A shadow cannot be seen at night.
		k.Frame(r, radius, k.Dp(1), k.Theme.Rule)
	}
}

// Art is a still picture. Name tells it from the others.
type Art struct {
	Name  string
	Paint func(ops *op.Ops, r image.Rectangle, dark bool)
}

type picture struct {
	name string
	size image.Point
	dark bool
}

// Art paints a picture in r, with round corners.
func (k *Kit) Art(a Art, r image.Rectangle, radius int) {
	if k.Plain {
		return
	}
	defer op.Offset(r.Min).Push(k.Ops).Pop()
	k.pictures.Get(picture{a.Name, r.Size(), k.Theme.Dark}, func() op.CallOp {
		ops := new(op.Ops)
		macro := op.Record(ops)
		var pen draw.Pen
		pen.Begin(ops)
		pen.Box(f32.Point{}, layout.FPt(r.Size()), float32(radius))
		area := pen.End().Push(ops)
		a.Paint(ops, image.Rectangle{Max: r.Size()}, k.Theme.Dark)
		area.Pop()
		return macro.Stop()
	}).Add(k.Ops)
}
