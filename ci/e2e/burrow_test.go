package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	cellsAway = regexp.MustCompile(`(\d+)` + saysCellsAway)
	wayHome   = regexp.MustCompile(saysWayHome + `(?:(\d+) up)?(?:, )?(?:\d+ (left|right))?`)
)

// In moving traffic a slow machine may be hit. On Calm that only sends it back to try again.
func TestCalmBurrowByKeysWithNoClickFirst(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).play("burrow/calm/7")
	home := func() bool { return p.saved().Bests.Burrow["calm"] >= 10 }
	for looks := 0; !home(); looks++ {
		if looks > 2000 {
			t.Fatalf("never got home; the page reads:\n%s", p.Tree())
		}
		sight := p.hear(keys(keyLook), saysAbove, saysHome)
		above, _, _ := strings.Cut(sight, ".")
		gap := 9
		if m := cellsAway.FindStringSubmatch(above); m != nil {
			gap, _ = strconv.Atoi(m[1])
		}
		switch way := wayHome.FindStringSubmatch(sight); {
		case way == nil:
		case way[2] != "" && (way[1] == "8" || way[1] == ""):
			// The top and bottom rows are grass. The first hop also sets the traffic going.
			p.Press(map[string]string{"left": "a", "right": "ArrowRight"}[way[2]])
		case gap >= 2 && !strings.Contains(above, saysPassing):
			p.Press("ArrowUp")
		}
		p.Settle()
	}
	p.Await(picture.role, picture.name+"2")
}
