package ui

import (
	"image"
	"strings"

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
		if a.spillsUp {
			card = card.Add(image.Pt(0, room.Max.Y-card.Max.Y))
		} else {
			card = card.Add(image.Pt(0, room.Min.Y-card.Min.Y))
		}
		overArt, u.message.spilled = true, true
	}
	u.message.bounds = card
	if overArt {
		k.Card(card)
	}
	words.Paint(k.Ops, card.Min.Add(pad), k.Theme.Ink)
	k.Add(kit.Control{Node: a11y.Node{ID: "message", Name: u.message.text, Bounds: card}})
}
