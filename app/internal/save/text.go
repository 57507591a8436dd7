package save

import (
	"strings"
	"unicode"

	"hedgerow/sim/record"
)

// Export is the progress as text for the player to copy. It is a whole save.
func Export(p *record.Progress) string {
	return string(new(codec).encode(&contents{Progress: *p}))
}

// Import merges pasted progress, and reports how many levels, scores and games
// it improved. A game in progress is taken only where there is none, and
// settings never are. An error is a line for the player, and changes nothing.
func Import(text string, into *record.Progress) (improved int, err error) {
	if len(text) > maxSize {
		return 0, errTooBig
	}
	text = strings.Map(unmangled, text)
	if text == "" {
		return 0, errEmpty
	}
	if !strings.Contains(text, "hedgerow_save") {
		return 0, errForeign
	}
	// A message may have a greeting before the object and a signature after it.
	start, end := strings.IndexByte(text, '{'), strings.LastIndexByte(text, '}')
	if start < 0 || end < start {
		return 0, errDamaged
	}
	pasted, err := new(codec).decode([]byte(text[start:end+1]), contents{})
	if err != nil {
		return 0, err
	}
	improved = into.Bests.Merge(&pasted.Bests)
	if into.Tangle.Level == 0 && pasted.Tangle.Level != 0 {
		into.Tangle = pasted.Tangle
		improved++
	}
	if into.Burrow.State.Level == 0 && pasted.Burrow.State.Level != 0 {
		into.Burrow = pasted.Burrow
		improved++
	}
	if into.Last == 0 {
		into.Last = pasted.Last
	}
	return improved, nil
}

// unmangled undoes what mail and word processors do. It can, because no key or
// value in a save has a space, a capital or a reply's > in it.
func unmangled(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.Is(unicode.Cf, r), r == '>':
		return -1
	case strings.ContainsRune("“”„‟«»", r):
		return '"'
	}
	return unicode.ToLower(r)
}
