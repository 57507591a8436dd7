package board

import (
	"image"
	"image/color"
	"time"

	"gioui.org/op"
	"gioui.org/op/clip"

	"hedgerow/sim/tangle"
	"hedgerow/ui/internal/theme"
)

// Look is what the board shows.
type Look struct {
	State tangle.State
	// Selected and Hint are arrows, or None.
	Selected, Hint int
	// LaneGuide draws the lane of the highlighted or selected arrow.
	LaneGuide bool
	// Lane is an arrow whose lane is drawn regardless, or None.
	Lane int
	// Still is reduced motion: arrows fade rather than glide or bump, and the camera jumps.
	Dark, Still bool
}

type groundKey struct {
	scale float32
	dark  bool
}

type restKey struct {
	groundKey
	// lifted arrows have gone, or are painted one by one.
	lifted tangle.Set
}

// How much fatter than its arrow each mark is, in board units.
const (
	boldFat   = 0.045
	sleeveFat = 0.24
)

// Paint draws the board in its room, over theme.Paper, and reports whether it needs another frame.
func (v *View) Paint(ops *op.Ops, now time.Time, look Look) (moving bool) {
	v.still = look.Still
	moving = v.camera.Advance(now, look.Still) || v.fingers.Waiting(now)
	highlight := tangle.None
	if !look.State.Ended(v.board) {
		highlight = v.under(v.fingers.Pointing(now), look.State.Gone)
	}
	for _, arrow := range [...]*int{&look.Selected, &look.Hint, &look.Lane} {
		if !v.has(*arrow) || look.State.Gone.Has(*arrow) {
			*arrow = tangle.None
		}
	}
	lifted := look.State.Gone
	for i := range v.motions {
		m := &v.motions[i]
		// A leaving arrow that the state still has belongs to an earlier attempt.
		if m.over(since(m.began, now), look.Still) || (m.kind == leaving) != look.State.Gone.Has(i) {
			m.kind = resting
		}
		moving = moving || m.kind != resting
		if m.kind != resting || look.State.Marked.Has(i) {
			lifted = lifted.With(i)
		}
	}

	defer clip.Rect(v.camera.Room()).Push(ops).Pop()
	// Kept outlines may move by whole pixels only.
	defer op.Offset(v.origin()).Push(ops).Pop()
	key := restKey{groundKey{v.camera.Scale(), look.Dark}, lifted}
	b := newBrush(ops, key.scale, key.dark)
	into := func(kept *op.Ops) *brush { b.ops = kept; return &b }

	v.ground.Add(ops, key.groundKey, func(kept *op.Ops) { v.paintGround(into(kept)) })
	v.dots.Add(ops, key, func(kept *op.Ops) { v.paintDots(into(kept), lifted) })
	v.paintBeneath(into(ops), now, look, highlight)
	v.rest.Add(ops, key, func(kept *op.Ops) { v.paintRest(into(kept), lifted) })
	v.paintLifted(into(ops), now, look, highlight)
	if !look.Still && v.ripple.running(now) {
		v.paintRipple(&b, now)
		moving = true
	}
	return v.paintHint(&b, now, look) || moving
}

func (v *View) origin() image.Point { return v.Where(tangle.Dot{}).Round() }

// paintRest paints the arrows that lie still, in one path for each ink.
func (v *View) paintRest(b *brush, lifted tangle.Set) {
	for ink, c := range b.inks {
		b.begin()
		for i, a := range v.board.Arrows {
			if v.inks[i] == ink && !lifted.Has(i) {
				b.snake(a, 0, 0)
			}
		}
		b.Fill(c)
	}
}

// paintBeneath paints what lies under the arrows: sleeves round those that matter, and lanes.
func (v *View) paintBeneath(b *brush, now time.Time, look Look, highlight int) {
	sleeve := func(arrow int, fat float32, c color.NRGBA) {
		if arrow != tangle.None {
			b.arrow(v.board.Arrows[arrow], v.moved(arrow, now), fat, c)
		}
	}
	lane := func(arrow int, c color.NRGBA) {
		if arrow != tangle.None {
			room, _ := v.board.Lane(look.State.Gone, arrow)
			b.lane(v.board.Arrows[arrow], room, c)
		}
	}
	sleeve(look.Selected, sleeveFat+v.atLeast(0.07, 2), b.Ink)
	sleeve(look.Selected, sleeveFat, b.Card)
	if highlight != tangle.None {
		sleeve(highlight, sleeveFat, theme.Mix(b.Card, b.inks[v.inks[highlight]], 0.3))
	}
	sleeve(look.Hint, sleeveFat, b.glow)
	for i := range v.motions {
		if m := &v.motions[i]; m.kind == bumping {
			glow := m.glow(since(m.began, now), look.Still)
			if !look.State.Gone.Has(m.blocker) {
				sleeve(m.blocker, sleeveFat+0.06, theme.Fade(b.glow, glow))
			}
			if look.State.Marked.Has(i) {
				lane(i, theme.Fade(b.Berry, glow))
			}
		}
	}
	lane(look.Lane, b.Ink)
	if look.LaneGuide {
		lane(look.Selected, b.Ink)
		lane(highlight, b.Ink)
	}
}

// paintLifted paints the arrows that are highlighted, marked or on the move.
func (v *View) paintLifted(b *brush, now time.Time, look Look, highlight int) {
	for i, a := range v.board.Arrows {
		m, marked := &v.motions[i], look.State.Marked.Has(i)
		if m.kind == leaving || m.kind == resting && !marked && i != highlight {
			continue
		}
		var red, fat float32
		if marked {
			red = 1
		}
		if m.kind == bumping && !m.wasMarked {
			red *= m.impact(since(m.began, now), look.Still)
		}
		if i == highlight {
			fat = boldFat
		}
		moved := v.moved(i, now)
		b.arrow(a, moved, fat, theme.Mix(b.inks[v.inks[i]], b.Berry, red))
		if red > 0 {
			tail, _ := track(a, moved)
			b.badge(tail, v.atLeast(0.36, 6)*red, b.Berry, cross)
		}
	}
	for i, a := range v.board.Arrows {
		m := &v.motions[i]
		if m.kind != leaving {
			continue
		}
		t := since(m.began, now)
		faded := t / (2 * fadeTime)
		if !look.Still {
			v.paintWake(b, i, t)
			faded = (t - m.run) / fadeTime
		}
		if faded < 1 {
			b.arrow(a, v.moved(i, now), 0, theme.Fade(b.inks[v.inks[i]], 1-ease(faded)))
		}
	}
}

// moved is how far along its way an arrow is shown.
func (v *View) moved(arrow int, now time.Time) float32 {
	m := &v.motions[arrow]
	if m.kind == resting || v.still {
		return 0
	}
	return m.moved(since(m.began, now))
}
