package ui

import (
	"image"

	"hedgerow/a11y"
	"hedgerow/ui/internal/icon"
	"hedgerow/ui/internal/kit"
)

// margin is the space at the edge of a menu, in dp.
const margin = 14

// columnWidth is the width of a menu's content: all there is, up to most, in sp.
// An upright tablet gets one column, as two would leave half of it empty.
func (u *UI) columnWidth(most float32) int {
	if u.safe.Dy() > u.safe.Dx()*5/4 {
		most = min(most, 460)
	}
	return min(u.safe.Dx()-2*u.kit.Dp(margin), u.kit.Sp(most))
}

// page lays out a menu: a way back and a title, over content that scrolls.
func (u *UI) page(title string, most float32, content func(*kit.Column)) {
	k := &u.kit
	u.screen.Title = title + " - Hedgerow"
	u.endpaper.Paint(k.Ops, u.window, k.Scale, k.Theme.Dark)
	width, side, gap := u.columnWidth(most), k.Dp(48), k.Dp(kit.Gap)
	left := (u.safe.Min.X + u.safe.Max.X - width) / 2
	words := k.Set(title, kit.Heading, width-side-2*gap)
	bar := image.Rect(left, u.safe.Min.Y+gap, left+width, u.safe.Min.Y+gap+max(side, words.Size.Y))
	k.Button(kit.Centred(image.Pt(side, side), image.Rect(left, bar.Min.Y, left+side, bar.Max.Y)), kit.Button{Name: "Back", Icon: icon.Back, Do: u.back})
	bar.Min.X += side + 2*gap
	words.Paint(k.Ops, image.Pt(bar.Min.X, kit.Centred(words.Size, bar).Min.Y), k.Theme.Ink)
	k.Add(kit.Control{Node: a11y.Node{ID: "title", Role: a11y.Heading, Name: title, Bounds: bar}})

	view := u.safe
	view.Min.Y = bar.Max.Y + gap/2
	u.scroll(view, width, 0, func(c *kit.Column) {
		c.Space(kit.Gap)
		content(c)
		c.Space(kit.Gap)
	})
}

// tile is a large button with a title and lines under it. It returns the place
// for a picture of the given width, in dp, at its left.
func tile(c *kit.Column, b kit.Button, title kit.Face, pictureWidth float32, lines ...string) image.Rectangle {
	pad, picture := c.Dp(kit.Gap), c.Dp(pictureWidth*3/(2+c.TextScale))
	room := c.Dx() - picture - 4*pad - c.Dp(16)
	heading := c.Set(b.Name, title, room)
	height := heading.Size.Y
	for _, line := range lines {
		height += c.Set(line, kit.Small, room).Size.Y
		b.Detail += line + ". "
	}
	face, ink := c.Blank(c.Next(max(height, picture*5/6)+2*pad+c.Dp(3)), b)
	at := image.Pt(face.Min.X+picture+pad*5/2, face.Min.Y+(face.Dy()-height)/2)
	heading.Paint(c.Ops, at, ink)
	at.Y += heading.Size.Y
	for _, line := range lines {
		words := c.Set(line, kit.Small, room)
		words.Paint(c.Ops, at, c.Theme.SoftInk)
		at.Y += words.Size.Y
	}
	c.Icon(icon.Forward, c.Dp(18), image.Rect(face.Max.X-c.Dp(30), face.Min.Y, face.Max.X, face.Max.Y), c.Theme.SoftInk)
	place := image.Rect(face.Min.X+pad, face.Min.Y+pad, face.Min.X+pad+picture, face.Max.Y-pad)
	return kit.Centred(image.Pt(picture, min(place.Dy(), picture*6/5)), place)
}
