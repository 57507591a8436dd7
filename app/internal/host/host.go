// Package host is what surrounds the game's window: the browser's address bar,
// keyboard and clipboard, or the desktop's and phone's lifecycle. Every target
// has the same Host, so the event loop is written once.
//
// Except where a method says otherwise, only the event loop may call it.
package host

// Address is where the player is.
type Address struct {
	// Link is the text after # in a browser's address. It is "" on menus.
	Link string
	// Page names a menu, or a sheet over a game. It is "" for none.
	Page string
}

// Kind is what an Event reports.
type Kind uint8

const (
	// Navigated is Back, Forward or an edited address, now at Event.Address.
	Navigated Kind = iota + 1
	// Hidden and Shown report that the game went out of sight, and came back.
	Hidden
	Shown
	// Blurred reports that the keyboard went to another window.
	Blurred
	// Pasted carries the clipboard in Event.Text, cut off one byte past 4 MB.
	Pasted
	PasteFailed
	Copied
	CopyFailed
)

// Event is something that happened outside the window.
type Event struct {
	Kind    Kind
	Address Address
	Text    string
}

// pasteLimit is one byte more than a save may hold, so that its reader can tell too much from just enough.
const pasteLimit = 4<<20 + 1

// queue holds events until the event loop asks for them.
type queue []Event

func (q *queue) pop() (Event, bool) {
	if len(*q) == 0 {
		return Event{}, false
	}
	e := (*q)[0]
	(*q)[0] = Event{}
	*q = (*q)[1:]
	return e, true
}
