// Package board is Tangle's board as a player sees and touches it: it paints
// and animates the arrows, and works out which one a finger meant.
package board

import (
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/op"

	"hedgerow/sim/tangle"
	"hedgerow/ui/internal/camera"
)

type View struct {
	board  *tangle.Board
	camera *camera.Camera
}
type Look struct {
	State          tangle.State
	Selected, Hint int
	LaneGuide      bool
	Lane           int
	Dark, Still    bool
}

func New(b *tangle.Board) *View {
	return &View{b, camera.New(f32.Pt(-1, -1), f32.Pt(float32(b.Size), float32(b.Size)))}
}
func (v *View) Place(room image.Rectangle, pxPerDp float32)                                 { v.camera.Place(room) }
func (v *View) Pointer(e pointer.Event, now time.Time, s tangle.State) int                  { return tangle.None }
func (v *View) Cancel()                                                                     {}
func (v *View) Tapped(arrow int, outcome tangle.Outcome, after tangle.State, now time.Time) {}
func (v *View) Zoom(steps int)                                                              { v.camera.Step(steps) }
func (v *View) Fit()                                                                        { v.camera.Fit() }
func (v *View) Pan(dx, dy float32)                                                          {}
func (v *View) ZoomPercent() int                                                            { return v.camera.Percent() }
func (v *View) CanZoom(steps int) bool                                                      { return v.camera.CanStep(steps) }
func (v *View) Follow(arrow int)                                                            {}
func (v *View) Toward(from int, direction tangle.Dot, gone tangle.Set) int                  { return from }
func (v *View) Paint(ops *op.Ops, now time.Time, look Look) bool                            { return false }
func (v *View) Busy(now time.Time) bool                                                     { return false }
func Card(ops *op.Ops, r image.Rectangle, dark bool)                                        {}
func Lesson(ops *op.Ops, r image.Rectangle, dark bool)                                      {}
