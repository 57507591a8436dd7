package link

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"hedgerow/sim/burrow"
	"hedgerow/sim/tangle"
)

const (
	// longest is the most bytes that Parse will look at, address and all.
	longest = 2048
	// lastMeadow is the highest Burrow level that a link can name.
	lastMeadow = 9999
	// longestQuote is the most characters of the input that an error repeats.
	longestQuote = 16
)

// mistake is an error worded as whole sentences, since a player reads it as it is.
type mistake string

func (m mistake) Error() string { return string(m) }

// Parse reads a link as people type and paste it: in any letter case, with stray
// spaces and slashes, after a # or at the end of a whole address. Empty text is
// the zero Link. An error is one line for a player, in printable ASCII.
func Parse(text string) (Link, error) {
	if len(text) > longest {
		return Link{}, mistake("That link is too long: the most is " + strconv.Itoa(longest) + " characters.")
	}
	if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	} else if strings.Contains(text, "://") {
		return Link{}, mistake("That address names no game. It should end like #tangle/63.")
	}
	parts := split(text)
	switch parts[0] {
	case "":
		return Link{}, nil
	case "tangle":
		return parseTangle(parts[1:])
	case "burrow":
		return parseBurrow(parts[1:])
	}
	return Link{}, mistake("There is no game " + quote(parts[0]) + ". Try tangle/1 or burrow/calm.")
}

// ParsePlayable is Parse for the game itself. It refuses a link to one meadow
// of a run, which only the level printer can show.
func ParsePlayable(text string) (Link, error) {
	l, err := Parse(text)
	if l.Game == Burrow && l.Level > 0 {
		l.Level = 0
		return Link{}, mistake("A Burrow run starts at level 1. Try " + l.String() + ".")
	}
	return l, err
}

// split returns the link's parts, at least one, in lower case and trimmed.
func split(text string) []string {
	text = strings.ToLower(text)
	// This is how a browser spells the blanks that get pasted with a link.
	for _, escaped := range []string{"%20", "%09", "%0a", "%0d", "%c2%a0", "%e2%80%8b", "%ef%bb%bf"} {
		text = strings.ReplaceAll(text, escaped, " ")
	}
	text = strings.TrimFunc(text, func(r rune) bool { return r == '/' || blank(r) })
	parts := strings.Split(text, "/")
	for i, part := range parts {
		parts[i] = strings.TrimFunc(part, blank)
	}
	return parts
}

// blank includes the zero-width space and the byte order mark.
func blank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func parseTangle(parts []string) (Link, error) {
	if len(parts) != 1 {
		return Link{}, mistake("A Tangle link has one level number, like tangle/63.")
	}
	level, err := number(parts[0], "Tangle level", 1, tangle.LastLevel)
	if err != nil {
		return Link{}, err
	}
	return Link{Game: Tangle, Level: int(level)}, nil
}

func parseBurrow(parts []string) (Link, error) {
	if len(parts) < 1 || len(parts) > 3 {
		return Link{}, mistake("A Burrow link looks like burrow/calm or burrow/busy/90210.")
	}
	l := Link{Game: Burrow, Seeded: len(parts) > 1}
	for l.Setting.String() != parts[0] {
		if l.Setting++; l.Setting == burrow.Settings {
			return Link{}, mistake("Burrow has no setting " + quote(parts[0]) + ". Try calm, normal or busy.")
		}
	}
	var level uint32
	var err error
	if l.Seeded {
		l.Seed, err = number(parts[1], "Burrow seed", 0, math.MaxUint32)
	}
	if err == nil && len(parts) == 3 {
		level, err = number(parts[2], "Burrow level", 1, lastMeadow)
	}
	if err != nil {
		return Link{}, err
	}
	l.Level = int(level)
	return l, nil
}

func number(text, what string, low, high uint64) (uint32, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n < low || n > high {
		return 0, mistake("There is no " + what + " " + quote(text) + ". They run from " +
			strconv.FormatUint(low, 10) + " to " + strconv.FormatUint(high, 10) + ".")
	}
	return uint32(n), nil
}

// quote repeats the start of the input in characters that the game can draw.
func quote(text string) string {
	var shown []byte
	for _, r := range text {
		if len(shown) == longestQuote {
			shown = append(shown, "..."...)
			break
		}
		if r < ' ' || r > '~' {
			r = '?'
		}
		shown = append(shown, byte(r))
	}
	return `"` + string(shown) + `"`
}
