package kit

import (
	"image"
	"math"
	"runtime"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"hedgerow/a11y"
)

// Key is a key going down.
type Key struct {
	Name key.Name
	// Repeat is whether it comes from the key being held.
	Repeat, Shift bool
}

// Handler is the screen's side of input.
type Handler interface {
	// Key is offered each key first, and reports whether it took it.
	Key(Key) bool
	// Redeclare brings the controls up to date. Several events can arrive in
	// one frame, and each must meet the screen that the last one left.
	Redeclare()
}

// filters names each key, as a catch-all would miss Tab and would swallow
// Android's Back on the front page. Back comes last, to be left off there.
func (k *Kit) filters(back bool) []event.Filter {
	if k.keyboard.filters == nil {
		anyScroll := pointer.ScrollRange{Min: math.MinInt32, Max: math.MaxInt32}
		filters := []event.Filter{pointer.Filter{
			Target: k, ScrollX: anyScroll, ScrollY: anyScroll,
			Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel | pointer.Move | pointer.Leave | pointer.Scroll,
		}}
		for _, letter := range "WASDPHLNBG+=-.0123456789" {
			filters = append(filters, key.Filter{Name: key.Name(letter), Optional: key.ModShift})
		}
		for _, name := range []key.Name{
			key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameRightArrow,
			key.NameTab, key.NameSpace, key.NameReturn, key.NameEnter, key.NameEscape, key.NameDeleteBackward,
			key.NamePageUp, key.NamePageDown, key.NameHome, key.NameEnd, key.NameBack,
		} {
			filters = append(filters, key.Filter{Name: name, Optional: key.ModShift})
		}
		k.keyboard.filters = filters
	}
	if !back {
		return k.keyboard.filters[:len(k.keyboard.filters)-1]
	}
	return k.keyboard.filters
}

// Input applies the actions and events since the last frame to the controls that
// it declared. back is whether the screen has a use for Android's Back.
func (k *Kit) Input(gtx layout.Context, actions []a11y.Action, back bool, h Handler) {
	for _, action := range actions {
		h.Redeclare()
		k.act(action)
	}
	stale := k.here == nil || len(actions) > 0 || k.outdated
	for {
		e, ok := gtx.Event(k.filters(back)...)
		if !ok {
			break
		}
		if stale {
			h.Redeclare()
		}
		switch e := e.(type) {
		case pointer.Event:
			k.pointer(e)
			stale = e.Kind == pointer.Press || e.Kind == pointer.Release
		case key.Event:
			pressed, down := k.keyboard.track(e, k.Now)
			if stale = down; down && !k.scanKey(pressed) && !h.Key(pressed) {
				k.key(pressed)
			}
		}
	}
	k.scan()
	// With a clip of its own, this handler would be a nameless stop for TalkBack.
	event.Op(gtx.Ops, k)
}

// Outdate says that the screen has changed other than by input, so the last
// frame's controls must not be worked.
func (k *Kit) Outdate() { k.outdated = true }

// LetGo forgets held keys and fingers, whose release will not be seen.
func (k *Kit) LetGo() {
	clear(k.keyboard.held)
	k.pointers.forget()
}

// keyboard tells a held key from a fresh one, as key.Event does not.
type keyboard struct {
	filters []event.Filter
	held    map[key.Name]heldKey
}

type heldKey struct{ down, up time.Time }

// X11 repeats a key as a Release and a Press in one frame. So can quick
// fingers, but not after holding the key this long.
const repeatDelay = 150 * time.Millisecond

func (b *keyboard) track(e key.Event, now time.Time) (pressed Key, down bool) {
	if b.held == nil {
		b.held = map[key.Name]heldKey{}
	}
	was, seen := b.held[e.Name]
	if e.State == key.Release {
		if !seen {
			// Shift can rename a key between its press and its release.
			clear(b.held)
			was.down = now
		}
		b.held[e.Name] = heldKey{down: was.down, up: now}
		return Key{}, false
	}
	// A browser marks its repeats, and they are dropped before they get here.
	repeat := seen && runtime.GOOS != "js" && (was.up.IsZero() || was.up.Equal(now) && now.Sub(was.down) >= repeatDelay)
	if !repeat {
		was.down = now
	}
	b.held[e.Name] = heldKey{down: was.down}
	name := e.Name
	if name == key.NameEnter {
		name = key.NameReturn
	}
	return Key{Name: name, Repeat: repeat, Shift: e.Modifiers.Contain(key.ModShift)}, true
}

// Direction is the way that an arrow key, or W A S D, points.
func (k Key) Direction() (way image.Point, ok bool) {
	switch k.Name {
	case key.NameUpArrow, "W":
		way.Y = -1
	case key.NameDownArrow, "S":
		way.Y = 1
	case key.NameLeftArrow, "A":
		way.X = -1
	case key.NameRightArrow, "D":
		way.X = 1
	}
	return way, way != image.Point{}
}

// Chooses reports whether the key is Enter or Space.
func (k Key) Chooses() bool { return k.Name == key.NameReturn || k.Name == key.NameSpace }
