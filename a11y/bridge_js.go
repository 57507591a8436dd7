package a11y

import (
	"strconv"
	"syscall/js"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/layout"

	"hedgerow/a11y/dom"
)

// The overlay covers the canvas and shows nothing. In forced colours too its text must stay unseen.
const overlayStyle = "position:fixed;inset:0;z-index:1;margin:0;color:transparent;forced-color-adjust:none;touch-action:none;" +
	"user-select:none;-webkit-user-select:none;-webkit-touch-callout:none;-webkit-tap-highlight-color:transparent"

// Bridge keeps real page elements over the canvas, one for each Node, since
// nothing that Gio draws reaches a browser's screen reader.
type Bridge struct {
	wake        func()
	actions     []Action
	preferences Preferences
	overlay     overlay
	relay       relay
	status      js.Value

	// last is what the page shows, but for its Nodes.
	last Screen
	// padded is whether the status ends in a space. It alternates, so that the same words are news again.
	padded bool
}

// NewBridge adds the overlay to the page. wake asks for a frame.
func NewBridge(wake func()) *Bridge {
	b := &Bridge{wake: dom.Later(wake)}
	root := dom.Create("main", overlayStyle)
	b.overlay.root = dom.Create("div", "")
	b.status = dom.Create("div", "position:fixed;left:0;bottom:0;width:1px;height:1px;overflow:hidden;white-space:nowrap")
	setAttributes(b.status, "role", "status", "aria-live", "polite", "aria-atomic", "true")
	root.Call("append", b.overlay.root, b.status)
	dom.Document().Get("body").Call("append", root)
	dom.Document().Get("documentElement").Set("lang", "en-GB")

	b.follow("(prefers-color-scheme: dark)", func(on bool) { b.preferences.Dark = on })
	b.follow("(prefers-reduced-motion: reduce)", func(on bool) { b.preferences.ReducedMotion = on })
	b.follow("(forced-colors: active)", b.overlay.setOutlined)
	b.relay.listen(root)
	// All listeners are on the window: on an element, they would make screen readers call all its text clickable.
	dom.Intercept("click", b.clicked)
	dom.Intercept("input", b.slid)
	dom.Intercept("focusin", b.focused)
	dom.Intercept("keydown", b.keyPressed)
	return b
}

// follow calls set now, and whenever the media query's answer changes.
func (b *Bridge) follow(query string, set func(matches bool)) {
	media := js.Global().Call("matchMedia", query)
	set(media.Get("matches").Bool())
	dom.Listen(media, "change", func(e js.Value) {
		set(e.Get("matches").Bool())
		b.wake()
	})
}

// Preferences are the system's settings at this moment.
func (b *Bridge) Preferences() Preferences { return b.preferences }

// Observe takes every window event but frames.
func (b *Bridge) Observe(e event.Event) {
	if view, ok := e.(app.JSViewEvent); ok && view.Valid() {
		b.relay.adopt(view.Element.Call("querySelector", "canvas"))
	}
}

// Next returns the oldest action not yet taken.
func (b *Bridge) Next() (Action, bool) {
	if len(b.actions) == 0 {
		return Action{}, false
	}
	a := b.actions[0]
	b.actions = b.actions[1:]
	return a, true
}

// Update makes the page match s. Call it once a frame. It neither touches the page nor allocates unless something changed.
func (b *Bridge) Update(gtx layout.Context, s *Screen) {
	lostFocus := b.overlay.show(s.Nodes, gtx.Metric.PxPerDp)
	if s.Title != b.last.Title {
		dom.Document().Set("title", s.Title)
	}
	// Focus is moved only on a change, so that Tab can always leave.
	if lostFocus || s.Focus != b.last.Focus || s.Title != b.last.Title {
		b.overlay.focus(s.Focus)
	}
	if s.MessageCount != b.last.MessageCount || s.Message != b.last.Message {
		text := s.Message
		if b.padded = !b.padded; b.padded && text != "" {
			text += "\u00a0"
		}
		b.status.Set("textContent", text)
	}
	b.last = *s
	b.last.Nodes = nil
}

func (b *Bridge) report(a Action) {
	b.actions = append(b.actions, a)
	b.wake()
}

func (b *Bridge) clicked(e js.Value) {
	el := b.overlay.target(e)
	if el != nil && el.isButton() && !el.Disabled && !b.relay.caused(e) {
		b.report(Action{Verb: Activate, ID: el.ID})
	}
}

func (b *Bridge) slid(e js.Value) {
	el := b.overlay.target(e)
	if el == nil {
		return
	}
	// Noting the page's value lets the next Update put it back, should the game not take it.
	el.Value, _ = strconv.Atoi(el.dom.Get("value").String())
	if el.Disabled {
		b.wake()
		return
	}
	b.report(Action{Verb: Set, ID: el.ID, Value: el.Value})
}

// focused reports moves by Tab or a screen reader, but not Update's own, nor the window's getting focus back.
func (b *Bridge) focused(e js.Value) {
	if el := b.overlay.target(e); el != nil && el != b.overlay.focused {
		b.overlay.noteFocus(el)
		b.report(Action{Verb: Focus, ID: el.ID})
	}
}

// keyPressed keeps from the game those keys that the focused element acts on
// itself. All others go on to it, arrows included, so each key has one owner.
func (b *Bridge) keyPressed(e js.Value) {
	el := b.overlay.target(e)
	if el == nil {
		return
	}
	switch e.Get("key").String() {
	case "Enter", " ":
		if el.isButton() && !b.last.Scanning {
			e.Call("stopPropagation")
		}
		if e.Get("repeat").Bool() {
			e.Call("preventDefault")
		}
	case "Home", "End", "PageUp", "PageDown":
		if el.Role == Slider {
			e.Call("stopPropagation")
		}
	}
}
