// Package ui is everything that a player sees and touches. It turns Gio's
// events into moves, steps the rules, and paints the result. It does no I/O:
// each frame reports what happened, for the app to sound, speak and save.
package ui

import (
	"image"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"hedgerow/a11y"
	"hedgerow/sim/record"
	"hedgerow/ui/internal/art"
	"hedgerow/ui/internal/kit"
	"hedgerow/ui/internal/theme"
)

// UI is the whole interface.
type UI struct {
	version string
	// progress is changed only at moments that are worth saving.
	progress *record.Progress
	settings *record.Settings
	newSeed  func() uint32

	kit kit.Kit
	// window is all the pixels, and safe those clear of notches and system bars.
	window, safe image.Rectangle
	scratch      op.Ops
	scene        art.Scene
	endpaper     art.Endpaper

	games []game
	// trail is the way back: the front page first, the current place last.
	trail []Place
	// awaited is the trail to take once its level is ready.
	awaited  []Place
	patience time.Duration
	// notice is a line at the foot of the present menu or panel. A warning is at
	// the foot of them all until it is dismissed, as it is given only once.
	notice, warning string
	message         message
	panelOpened     time.Time

	screen  a11y.Screen
	pending Report
}

// New returns an interface on its front page. It reads and changes progress.
func New(version string, progress *record.Progress, newSeed func() uint32) *UI {
	u := &UI{version: version, progress: progress, settings: &progress.Settings, newSeed: newSeed, trail: []Place{{}}}
	u.games = []game{&burrowGame{UI: u}, &tangleGame{UI: u}}
	return u
}

// Input is what a frame needs besides Gio's events.
type Input struct {
	// Steps is how many fixed steps are due, and Fraction how much of the next has passed.
	Steps    int
	Fraction float32
	// Insets are the edges of the window that a notch or system bar covers.
	Insets      layout.Inset
	Preferences a11y.Preferences
	// Actions come from a screen reader or the page's elements.
	Actions []a11y.Action
	// Patience is how long a frame may spend on making a level. Zero is no limit.
	Patience time.Duration
	// Plain leaves the menus' illustrations for the next frame. Each new path
	// costs a browser a round trip to its GPU process, and they are most of the paths.
	Plain bool
}

// Frame takes the input, moves the game on, and paints. It asks for a further
// frame only if something is moving.
func (u *UI) Frame(gtx layout.Context, in Input) Report {
	k := &u.kit
	k.Now, k.Plain, u.patience = gtx.Now, in.Plain, in.Patience
	u.measure(gtx, in)
	if u.awaited != nil {
		u.follow(u.awaited)
	}
	k.Input(gtx, in.Actions, len(u.trail) > 1, (*handler)(u))
	// The input may have changed the theme or the size of text.
	u.measure(gtx, in)
	if g := u.current(); g != nil {
		g.advance(in.Steps, in.Fraction)
	}
	u.declare(gtx.Ops)
	place := u.place()
	if u.awaited != nil {
		place = u.awaited[len(u.awaited)-1]
	}
	if u.awaited != nil || in.Plain {
		k.WakeAt(k.Now)
	}
	k.KeepScanning()
	k.Schedule(gtx)

	k.Describe(&u.screen)
	u.screen.Message, u.screen.MessageCount = u.message.text, u.message.count
	report := u.pending
	report.Place, report.Screen, report.Paper = place, &u.screen, k.Theme.Paper
	u.pending = Report{}
	return report
}

// roomy is the scale at which a window is as large as the screens can use,
// upright or sideways. In a larger window everything is drawn larger.
func roomy(size image.Point) float32 {
	w, h := float32(size.X), float32(size.Y)
	return max(min(w/480, h/760), min(w/800, h/520))
}

func (u *UI) measure(gtx layout.Context, in Input) {
	k := &u.kit
	u.window = image.Rectangle{Max: gtx.Constraints.Max}
	u.safe = image.Rectangle{
		Min: image.Pt(gtx.Dp(in.Insets.Left), gtx.Dp(in.Insets.Top)),
		Max: u.window.Max.Sub(image.Pt(gtx.Dp(in.Insets.Right), gtx.Dp(in.Insets.Bottom))),
	}
	pxPerDp := float32(gtx.Dp(1000)) / 1000
	k.Scale = max(pxPerDp, roomy(u.safe.Size()))
	systemText := float32(gtx.Sp(1000)) / float32(gtx.Dp(1000))
	k.TextScale = min(max(systemText, 1)*float32(u.settings.TextSize), record.MaxTextSize) / 100
	k.Theme = theme.For(u.settings.Dark.Or(in.Preferences.Dark))
	k.Still = u.settings.ReducedMotion.Or(in.Preferences.ReducedMotion)
	var dwell time.Duration
	if u.settings.OneSwitch {
		dwell = time.Duration(u.settings.ScanMillis) * time.Millisecond
	}
	k.Scan(dwell)
}

// declare paints the current screen and declares its controls.
func (u *UI) declare(ops *op.Ops) {
	u.scratch.Reset()
	u.kit.Begin(ops)
	paint.Fill(ops, u.kit.Theme.Paper)
	if g := u.current(); g != nil {
		g.declare()
	} else {
		u.declarePage()
	}
	u.kit.End(u.safe)
}

// Leave is for when the app or tab is left. A game under way pauses, and
// progress is brought up to date.
func (u *UI) Leave(now time.Time) {
	u.kit.Now = now
	u.kit.LetGo()
	u.kit.Outdate()
	if g := u.current(); g != nil {
		g.leave()
	}
}

// PaintIcon paints the app's icon, size pixels square.
func PaintIcon(ops *op.Ops, size int) { art.Icon(ops, size) }
