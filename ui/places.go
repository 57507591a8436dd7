package ui

import (
	"slices"

	"hedgerow/sim/link"
	"hedgerow/ui/internal/kit"
)

// Place is where the player is. The zero Place is the front page.
type Place struct {
	Link link.Link
	// Page names a menu. With a Link, it lies over that game.
	Page string
}

// Each game also has a menu page and a help page, named in its gameInfo.
const (
	settingsPage   = "settings"
	assistsPage    = "assists"
	aboutPage      = "about"
	progressPage   = "progress"
	erasePage      = "erase"
	jumpPage       = "jump"
	tangleMenuPage = "tangle"
)

// game is one of Hedgerow's games, with its menu and its screen.
type game interface {
	info() *gameInfo
	// summary is its progress in a line, and unfinished what Continue would open.
	summary() string
	unfinished() (l link.Link, words string)
	menu()

	// prepare works for a while on what a link needs, and reports whether it is ready.
	prepare(link.Link) bool
	// open starts or resumes the game that a link names.
	open(link.Link)
	// playing reports whether no panel covers the game.
	playing() bool
	pause()
	// leave pauses the game if it is under way, and brings progress up to date.
	leave()
	key(kit.Key) bool
	advance(steps int, fraction float32)
	declare()
}

func (u *UI) place() Place { return u.trail[len(u.trail)-1] }

func (u *UI) game(id link.Game) game {
	for _, g := range u.games {
		if g.info().id == id {
			return g
		}
	}
	return nil
}

// current is the game on screen, or nil on a menu.
func (u *UI) current() game {
	if u.place().Page != "" {
		return nil
	}
	return u.game(u.place().Link.Game)
}

// Open goes to a place, as a link or the browser's Back and Forward do.
func (u *UI) Open(to Place) {
	if to.Page != "" && u.pageFor(to.Page) == nil {
		to.Page = ""
	}
	if i := slices.Index(u.trail, to); i >= 0 {
		u.follow(u.trail[:i+1])
		return
	}
	u.follow(u.trailTo(to))
}

// parents are the pages that are reached only through another.
var parents = map[string]string{progressPage: settingsPage, erasePage: progressPage, jumpPage: tangleMenuPage}

// trailTo is the usual way to a place from the front page.
func (u *UI) trailTo(to Place) []Place {
	var parent Place
	switch {
	case to == Place{}:
		return []Place{to}
	case to.Page == "":
		parent.Page = u.game(to.Link.Game).info().menuPage
	default:
		parent = Place{Link: to.Link, Page: parents[to.Page]}
	}
	return append(u.trailTo(parent), to)
}

// visit opens a page, over the game if there is one.
func (u *UI) visit(page string) {
	u.kit.Reset(page)
	u.follow(append(u.trail, Place{Link: u.place().Link, Page: page}))
}

func (u *UI) visiting(page string) func() { return func() { u.visit(page) } }

func (u *UI) play(l link.Link) { u.follow(append(u.trail, Place{Link: l})) }

// replace goes on to a place in such a way that Back skips the present one.
func (u *UI) replace(to Place) {
	u.pending.Replaced = true
	u.follow(append(slices.Clone(u.trail[:len(u.trail)-1]), to))
}

func (u *UI) back() { u.follow(u.trail[:max(len(u.trail)-1, 1)]) }

func (u *UI) toMenu(g game) {
	menu := Place{Page: g.info().menuPage}
	if slices.Contains(u.trail, menu) {
		u.Open(menu)
	} else {
		u.replace(menu)
	}
}

// follow is the one way that the place changes. If a level is not yet ready,
// the present screen stays up, and the next frame tries again.
func (u *UI) follow(trail []Place) {
	from, to := u.place(), trail[len(trail)-1]
	u.awaited = nil
	if from == to {
		return
	}
	if g := u.game(to.Link.Game); g != nil && !g.prepare(to.Link) {
		u.awaited = trail
		return
	}
	if g := u.current(); g != nil {
		g.leave()
	}
	u.trail, u.notice = trail, ""
	u.kit.Outdate()
	u.say("")
	if g := u.game(to.Link.Game); g != nil && to.Link != from.Link {
		u.kit.Reset(g.info().name)
		g.open(to.Link)
	}
}

func (u *UI) declarePage() {
	page := u.place().Page
	u.kit.Enter(page)
	u.pageFor(page)()
}

// pageFor is the function that declares a page, or nil if there is no such page.
func (u *UI) pageFor(page string) func() {
	switch page {
	case "":
		return u.front
	case settingsPage:
		return u.settingsPage
	case assistsPage:
		return u.assistsPage
	case aboutPage:
		return u.aboutPage
	case progressPage:
		return u.progressPage
	case erasePage:
		return u.erasePage
	case jumpPage:
		return u.tangle().jumpPage
	}
	for _, g := range u.games {
		switch page {
		case g.info().menuPage:
			return g.menu
		case g.info().helpPage:
			return func() { u.helpPage(g) }
		}
	}
	return nil
}
