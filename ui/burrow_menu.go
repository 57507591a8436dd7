package ui

import (
	"image"
	"strconv"
	"strings"

	"gioui.org/op"

	"hedgerow/sim/burrow"
	"hedgerow/sim/link"
	"hedgerow/sim/record"
	"hedgerow/ui/internal/art"
	"hedgerow/ui/internal/icon"
	"hedgerow/ui/internal/kit"
)

var burrowInfo = gameInfo{
	id: link.Burrow, name: "Burrow", menuPage: "burrow", helpPage: "burrow-help", menuName: "Menu",
	first:  burrowLink(burrow.Calm),
	card:   kit.Art{Name: "burrow", Paint: art.BurrowCard},
	lesson: kit.Art{Name: "burrow", Paint: art.BurrowCard},
	rules: []string{
		"Hop the hedgehog to its burrow at the top.",
		"Tap the meadow to hop up, swipe to hop any way, or use the buttons.",
		"Keep clear of the traffic, and cross water by the stones. Waiting for a gap always works.",
	},
	keys: []string{
		"Arrow keys or W A S D hop.",
		"L looks around, in words. Turn by turn, Enter waits.",
		"P or Space pauses.",
	},
	seenHelp: func(u *UI) *bool { return &u.settings.SeenBurrowHelp },
}

func (g *burrowGame) info() *gameInfo { return &burrowInfo }

func (g *burrowGame) summary() string {
	var top record.BurrowTable
	for table := range record.BurrowTables() {
		if g.progress.Bests.Burrow(table) > g.progress.Bests.Burrow(top) {
			top = table
		}
	}
	best := g.progress.Bests.Burrow(top)
	if best == 0 {
		return "Hop a hedgehog home"
	}
	words := "Best " + strconv.Itoa(best) + " on " + settingName(top.Setting)
	if top.Assisted {
		words += ", with help"
	}
	return words
}

func (g *burrowGame) unfinished() (link.Link, string) {
	s := g.progress.Burrow.State
	if s.Level == 0 {
		return link.Link{}, ""
	}
	return burrowLink(s.Setting), "Burrow, level " + strconv.Itoa(s.Level)
}

func (g *burrowGame) menu() {
	g.page("Burrow", 720, func(c *kit.Column) {
		c.Split(280, 12, func(c *kit.Column) {
			for setting := range burrow.Settings {
				about := [...]string{"Slow traffic, no hearts to lose", "Three hearts, and a stream", "Quick and crowded"}[setting]
				play := kit.Button{Name: settingName(setting), Do: func() { g.play(burrowLink(setting)) }}
				picture := tile(c, play, kit.Face{Size: 20}.Bold(), 72, about, g.bests(setting))
				c.Art(kit.Art{Name: setting.String(), Paint: func(ops *op.Ops, r image.Rectangle, dark bool) {
					art.BurrowCard(ops, r, dark)
				}}, picture, c.Dp(9))
			}
		}, func(c *kit.Column) {
			c.Section(16, g.burrowAssists)
			c.Buttons(kit.Button{Label: "How to play", Icon: icon.Question, Do: g.visiting(burrowInfo.helpPage)})
		})
	})
}

// bests lists a setting's best scores, and its unfinished run.
func (g *burrowGame) bests(setting burrow.Setting) string {
	var parts []string
	for table := range record.BurrowTables() {
		best := g.progress.Bests.Burrow(table)
		if table.Setting != setting || best == 0 {
			continue
		}
		part := strconv.Itoa(best)
		if table.Slow {
			part += " slowed"
		}
		if table.Assisted {
			part += " with help"
		}
		parts = append(parts, part)
	}
	words := "Not played yet"
	if len(parts) > 0 {
		words = "Best " + strings.Join(parts, ", ")
	}
	if s := g.progress.Burrow.State; s.Level > 0 && s.Setting == setting {
		words += ". Paused on level " + strconv.Itoa(s.Level)
	}
	return words
}
