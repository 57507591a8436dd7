package kit

import (
	"time"

	"hedgerow/a11y"
)

// scanner is one-switch mode: the focus goes round the controls by itself, and
// Enter, Space or a tap anywhere chooses.
type scanner struct {
	dwell time.Duration
	since time.Time
}

// Scan sets how long the focus rests on each control. Zero is off.
func (k *Kit) Scan(dwell time.Duration) {
	if dwell != k.scanner.dwell {
		k.scanner = scanner{dwell: dwell, since: k.Now}
	}
}

func scannable(c *Control) bool { return reachable(c) && c.Role != a11y.Picture && !c.Disabled }

// scan runs after input, so a press always chooses the control that was showing.
func (k *Kit) scan() {
	if k.scanner.dwell == 0 || k.here == nil {
		return
	}
	k.ringed = true
	next := k.following(1, scannable)
	if k.Now.Sub(k.scanner.since) < k.scanner.dwell || next < 0 {
		return
	}
	// Text that the focus would jump over scrolls by first, as a switch has no other way to it.
	c, view := &k.controls[next], k.scroller.view
	wraps := next <= k.index(k.here.focus)
	if (wraps || c.scrolls && c.Bounds.Min.Y > view.Max.Y+view.Dy()/2) && k.scrollBy(0.25) {
		k.scanner.since = k.Now
		return
	}
	if wraps {
		k.here.scroll = 0
	}
	k.focus(c)
}

// KeepScanning asks for the frame in which the focus moves on.
func (k *Kit) KeepScanning() {
	if k.scanner.dwell > 0 {
		k.WakeAt(k.scanner.since.Add(k.scanner.dwell))
	}
}

func (k *Kit) scanKey(pressed Key) bool {
	if k.scanner.dwell == 0 || !pressed.Chooses() {
		return false
	}
	if !pressed.Repeat {
		k.choose()
	}
	return true
}

// choose stays on the control for a further rest, so that it can be pressed again.
// With none in sight, it skips to the next.
func (k *Kit) choose() {
	k.scanner.since = k.Now
	if c := k.find(k.here.focus); c != nil && scannable(c) && (!c.scrolls || c.Bounds.Overlaps(k.scroller.view)) {
		c.activate()
	} else {
		k.step(1, scannable)
	}
}
