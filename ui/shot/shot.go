// Package shot renders a drawing with no window, for the painters' tests and
// the commands that draw the icon and the manual's pictures.
package shot

import (
	"image"

	"gioui.org/gpu/headless"
	"gioui.org/op"
)

// Take renders ops at the given size in pixels.
func Take(size image.Point, ops *op.Ops) (*image.RGBA, error) {
	window, err := headless.NewWindow(size.X, size.Y)
	if err != nil {
		return nil, err
	}
	defer window.Release()
	if err := window.Frame(ops); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	return picture, window.Screenshot(picture)
}
