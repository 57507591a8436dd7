package ui

import (
	"gioui.org/io/key"

	"hedgerow/ui/internal/kit"
)

// handler is the UI as the kit sees it, so that these methods are not exported.
type handler UI

func (h *handler) Redeclare() { (*UI)(h).declare(&h.scratch) }

func (h *handler) Key(pressed kit.Key) bool {
	u := (*UI)(h)
	g := u.current()
	switch {
	case pressed.Name != key.NameEscape && pressed.Name != key.NameBack:
		return g != nil && g.key(pressed) || u.place().Page == jumpPage && u.tangle().typeLevel(pressed)
	case pressed.Repeat:
	case g != nil && g.playing():
		g.pause()
	default:
		u.back()
	}
	return true
}

// pauseKey handles P and Space, which pause and resume either game. On a button, Space presses that.
func (u *UI) pauseKey(g game, pressed kit.Key, resume func()) bool {
	switch {
	case pressed.Name != "P" && (pressed.Name != key.NameSpace || u.kit.OnControl()):
		return false
	case pressed.Repeat:
	case g.playing():
		g.pause()
	default:
		resume()
	}
	return true
}
