package draw

import (
	"image"
	"image/color"

	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// Outline is a path with no colour or place. It stays on the GPU between frames.
type Outline struct{ shape clip.Op }

// NewOutline keeps the shapes that trace adds.
func NewOutline(trace func(*Pen)) Outline {
	var pen Pen
	pen.Begin(new(op.Ops))
	trace(&pen)
	return Outline{pen.End()}
}

// Fill paints the outline with its origin at a pixel.
func (o Outline) Fill(ops *op.Ops, at image.Point, c color.NRGBA) {
	defer op.Offset(at).Push(ops).Pop()
	paint.FillShape(ops, c, o.shape)
}
