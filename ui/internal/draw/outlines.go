package draw

import (
	"image"
	"image/color"

	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// Cache remembers what recent frames have used. The zero value is ready.
type Cache[Key comparable, Value any] struct {
	recent, older map[Key]Value
}

// cacheSize is several screens' worth, so what is on screen is never dropped.
const cacheSize = 512

// Get returns the value for a key, calling build if it is not remembered.
func (c *Cache[Key, Value]) Get(key Key, build func() Value) Value {
	value, ok := c.recent[key]
	if ok {
		return value
	}
	if value, ok = c.older[key]; !ok {
		value = build()
	}
	if c.recent == nil || len(c.recent) >= cacheSize {
		c.older, c.recent = c.recent, map[Key]Value{}
	}
	c.recent[key] = value
	return value
}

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
