package host

import (
	"syscall/js"

	"hedgerow/a11y/dom"
)

// Copy puts text on the clipboard, and later reports Copied or CopyFailed.
func (h *Host) Copy(text string) {
	h.useClipboard(func(js.Value) { h.report(Event{Kind: Copied}) }, CopyFailed, "writeText", text)
}

// Paste asks for the clipboard's text, and later reports Pasted or PasteFailed.
func (h *Host) Paste() { h.useClipboard(h.pasted, PasteFailed, "readText") }

// listenForPaste takes the player's own paste command, which needs no permission.
func (h *Host) listenForPaste() {
	dom.Listen(dom.Document(), "paste", func(e js.Value) {
		e.Call("preventDefault")
		h.pasted(e.Get("clipboardData").Call("getData", "text/plain"))
	})
}

func (h *Host) pasted(text js.Value) {
	// Cut it before it is copied into Go's memory, which never shrinks.
	start := js.Global().Call("Object", text).Call("slice", 0, pasteLimit).String()
	if start == "" {
		h.report(Event{Kind: PasteFailed})
		return
	}
	h.report(Event{Kind: Pasted, Text: start[:min(len(start), pasteLimit)]})
}

func (h *Host) useClipboard(done func(js.Value), failure Kind, method string, args ...any) {
	// A page served without HTTPS has no clipboard.
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get(method).Truthy() {
		h.report(Event{Kind: failure})
		return
	}
	var kept, broken js.Func
	settle := func(f func(js.Value)) js.Func {
		return dom.Func(func(result js.Value) {
			kept.Release()
			broken.Release()
			f(result)
		})
	}
	kept, broken = settle(done), settle(func(js.Value) { h.report(Event{Kind: failure}) })
	clipboard.Call(method, args...).Call("then", kept, broken)
}
