package ui

import (
	"image/color"

	"hedgerow/a11y"
)

// Report is what came of a frame.
type Report struct {
	Happened []Happening
	Request  Request
	// Share is the link that a CopyLink request is for.
	Share string
	// Place is where the player is. Replaced says that it took the last one's
	// place in the trail, so that Back should not return there.
	Place    Place
	Replaced bool
	// Screen is valid until the next frame.
	Screen *a11y.Screen
	Paper  color.NRGBA
}

// Happening is something in a game that has a sound.
type Happening uint8

const (
	Hopped Happening = iota
	Hit
	Splashed
	ReachedBurrow
	RunOver
	ArrowLeft
	ArrowBlocked
	Cleared
	Record
	CueUp
	CueDown
	CueLeft
	CueRight
)

// Request is something that the player has asked of the app.
type Request uint8

const (
	CopyLink Request = iota + 1
	CopyProgress
	PasteProgress
	EraseProgress
	CopyLicences
)

func (u *UI) happen(h Happening) { u.pending.Happened = append(u.pending.Happened, h) }
