package host

import "syscall/js"

// frames stands between Gio and requestAnimationFrame, and keeps one request
// waiting at most. Gio starts another chain of requests at each resize during
// an animation, and would draw that many frames for each one shown.
type frames struct {
	request js.Value
	// draw is Gio's callback, and ticket the browser's number for the latest request.
	draw, ticket js.Value
}

// shareFrames puts frames in the place of requestAnimationFrame, which Gio looks up once, as it starts.
func shareFrames() *frames {
	f := &frames{request: js.Global().Get("requestAnimationFrame"), ticket: js.ValueOf(0)}
	js.Global().Set("requestAnimationFrame", js.FuncOf(func(_ js.Value, args []js.Value) any {
		js.Global().Call("cancelAnimationFrame", f.ticket)
		f.draw, f.ticket = args[0], f.request.Invoke(args[0])
		return f.ticket
	}))
	return f
}

func (f *frames) gioStarted() { js.Global().Set("requestAnimationFrame", f.request) }

// runNow draws the frame that is due, if any, without waiting for the screen.
func (f *frames) runNow() {
	if f.draw.Truthy() {
		f.draw.Invoke()
	}
}
