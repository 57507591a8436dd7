package ui

import (
	"image"
	"strconv"
	"strings"
	"time"

	"hedgerow/a11y"
	"hedgerow/ui/internal/kit"
	"hedgerow/ui/internal/letters"
)

// message is the message line, which a screen reader speaks.
type message struct {
	// lines is text with each sentence on its own line, which reads best where it fits.
	text, lines string
	count       int
	// spilled says that it covers part of the board, and fleeting that the next move outdates it.
	spilled, fleeting bool
	bounds            image.Rectangle
}

var sentenceEnds = strings.NewReplacer(". ", ".\n", "! ", "!\n")

func (u *UI) say(text string) {
	u.message = message{text: text, lines: sentenceEnds.Replace(text), count: u.message.count + 1}
}

// Notice is news from the app for the player.
type Notice uint8

const (
	SaveDamaged Notice = iota
	SaveIsNewer
	CannotSave
	Copied
	CannotCopy
	CannotPaste
	Erased
)

// Tell gives the player a notice.
func (u *UI) Tell(n Notice) {
	u.notify([...]string{
		SaveDamaged: "Your save was damaged. It has been set aside, not erased, and you can play on.",
		SaveIsNewer: "Your save is from a newer Hedgerow, so it is left as it is. You can play, but nothing will be saved.",
		CannotSave:  "Progress cannot be saved here: storage is full or blocked. You can play on, and copy your progress from Settings.",
		Copied:      "Copied. Paste it wherever you like.",
		CannotCopy:  "The clipboard is not available here, so nothing was copied.",
		CannotPaste: "The clipboard could not be read. Copy your progress again, then allow pasting or use the paste keys.",
		Erased:      "Your progress has been erased.",
	}[n])
}

// TellError shows what was wrong with a link or with pasted progress.
func (u *UI) TellError(err error) {
	text := err.Error()
	if first := text[0]; first >= 'a' && first <= 'z' {
		text = string(first-'a'+'A') + text[1:]
	}
	u.notify(text)
}

// TellImported says how many results pasted progress has improved.
func (u *UI) TellImported(improved int) {
	if improved == 0 {
		u.notify("That progress is all here already.")
	} else {
		u.notify("Progress merged: " + count(improved, "result", "results") + " added or improved.")
	}
}

// TakesPaste reports whether pasted text would be meant as progress.
func (u *UI) TakesPaste() bool { return u.place().Page == progressPage }

// notify uses the message line in a game, where a notice would move the board under a finger.
func (u *UI) notify(text string) {
	u.say(text)
	if g := u.current(); g == nil || !g.playing() {
		u.notice = text
	}
}

// fitted sets text within a size, making it smaller only if there is no other way.
func (u *UI) fitted(text string, face kit.Face, most image.Point) *letters.Block {
	words := u.kit.Set(text, face, most.X)
	for words.Size.Y > most.Y && face.Size > 6 {
		face.Size--
		words = u.kit.Set(text, face, most.X)
	}
	return words
}

// messageLine paints the message in its place, on a card if it lies over art.
// One that is too long for its place spreads over the board until the next move.
func (u *UI) messageLine(a areas, overArt bool) {
	if u.message.text == "" {
		return
	}
	k := &u.kit
	pad := image.Pt(k.Dp(10), k.Dp(6))
	room := a.message
	words := k.Set(u.message.lines, kit.Small.Centre(), room.Dx()-2*pad.X)
	if words.Size.Y > room.Dy()-2*pad.Y {
		words = k.Set(u.message.text, kit.Small.Centre(), room.Dx()-2*pad.X)
	}
	card := kit.Centred(words.Size.Add(pad.Mul(2)), room)
	if words.Size.Y > room.Dy()-2*pad.Y || room.Dx() < k.Sp(60) {
		room = a.spill
		words = u.fitted(u.message.text, kit.Small.Centre(), room.Size().Sub(pad.Mul(2)))
		card = kit.Centred(words.Size.Add(pad.Mul(2)), room)
		card = card.Add(image.Pt(0, room.Min.Y-card.Min.Y))
		overArt, u.message.spilled = true, true
	}
	u.message.bounds = card
	if overArt {
		k.Card(card)
	}
	words.Paint(k.Ops, card.Min.Add(pad), k.Theme.Ink)
	k.Add(kit.Control{Node: a11y.Node{ID: "message", Name: u.message.text, Bounds: card}})
}

// count is a number with its noun: "1 life", "2 lives".
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// clockFace is a time as 1:07, and spokenTime as "1 minute 7.3 seconds".
func clockFace(d time.Duration) string {
	seconds := int(d / time.Second)
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(seconds%60/10) + strconv.Itoa(seconds%10)
}

func tenths(d time.Duration) string { return "." + strconv.Itoa(int(d/(time.Second/10)%10)) }

func spokenTime(d time.Duration) string {
	seconds := strconv.Itoa(int(d/time.Second%60)) + tenths(d) + " seconds"
	if d < time.Minute {
		return seconds
	}
	return count(int(d/time.Minute), "minute", "minutes") + " " + seconds
}
