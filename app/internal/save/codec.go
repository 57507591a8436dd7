package save

import (
	"bytes"
	"encoding/json"
	"slices"

	"hedgerow/sim/record"
)

const (
	// version rises with any change to the format, even a new key, as an older
	// program would drop what it does not know when it writes.
	version = 1
	maxSize = 4 << 20
)

// A refusal is why a text is not taken, in words for the player who pasted it.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errTooBig  refusal = "That is over 4 MB, too big to be Hedgerow progress."
	errDamaged refusal = "That progress is cut short or altered. Copy all of it again."
	errNewer   refusal = "That progress is from a newer Hedgerow. Update this one first."
	errEmpty   refusal = "There is nothing to paste. Copy your progress first."
	errForeign refusal = "That is not Hedgerow progress. Copy it from the game first."
)

// wireSave and the types in it are the format. They are apart from the game's
// own types so that no change there can change a save.
type wireSave struct {
	Version  int64        `json:"hedgerow_save"`
	Erasures int32        `json:"erasures,omitempty"`
	Settings wireSettings `json:"settings"`
	Last     string       `json:"last,omitempty"`
	Tangle   *wireTangle  `json:"tangle,omitempty"`
	Burrow   *wireBurrow  `json:"burrow,omitempty"`
	Bests    *wireBests   `json:"bests,omitempty"`
}

// codec turns contents into text and back. Bests are nearly all of a long save
// and seldom change, so they come last, and it remembers the text of the latest:
// a move costs neither encoding nor parsing them.
type codec struct {
	bests record.Bests
	// tail runs from the comma before the bests to the end of the save.
	tail []byte
}

const (
	indent    = "  "
	tailStart = ",\n" + indent + `"bests": `
	closing   = "\n}"
)

func (c *codec) encode(from *contents) []byte {
	if c.tail == nil || c.bests != from.Bests {
		c.remember(&from.Bests)
	}
	head := marshal(wireSave{
		Version:  version,
		Erasures: from.Erasures,
		Settings: settingsToWire(from.Settings),
		Last:     gameNames[from.Last],
		Tangle:   tangleToWire(from.Tangle),
		Burrow:   burrowToWire(from.Burrow),
	}, "")
	return slices.Concat(bytes.TrimSuffix(head, []byte(closing)), c.tail)
}

func (c *codec) remember(bests *record.Bests) {
	c.bests = *bests
	c.tail = slices.Concat([]byte(tailStart), marshal(bestsToWire(bests), indent), []byte(closing+"\n"))
}

func marshal[T wireSave | wireBests](wire T, prefix string) []byte {
	// Wire types hold nothing that can fail to encode.
	text, _ := json.MarshalIndent(wire, prefix, indent)
	return text
}

// decode reads a save. With errDamaged it gives whatever could still be read,
// or the fallback if nothing could.
func (c *codec) decode(text []byte, fallback contents) (contents, error) {
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	at := bytes.Index(text, []byte(tailStart))
	remembered := at >= 0 && c.readTail(text[at:])
	if remembered {
		text = slices.Concat(text[:at], []byte(closing))
	}
	wire := wireSave{Settings: settingsToWire(record.New().Settings)}
	// Unmarshal carries on past a value of the wrong type, so a later format's version is still read.
	err := json.Unmarshal(text, &wire)
	if wire.Version > version {
		return fallback, errNewer
	}
	if wire.Version < 1 {
		return fallback, errDamaged
	}
	out := contents{Erasures: max(wire.Erasures, 0), Progress: record.Progress{
		Settings: wire.Settings.settings(),
		Last:     named(gameNames, wire.Last),
		Tangle:   wire.Tangle.game(),
		Burrow:   wire.Burrow.run(),
	}}
	whole := true
	if remembered {
		out.Bests = c.bests
	} else if wire.Bests != nil {
		out.Bests, whole = wire.Bests.bests()
	}
	if err != nil || !whole {
		return out, errDamaged
	}
	return out, nil
}

// readTail remembers the tail if it is sound bests and nothing more, as encode leaves it.
func (c *codec) readTail(tail []byte) bool {
	if bytes.Equal(tail, c.tail) {
		return true
	}
	var wire wireBests
	value, closed := bytes.CutSuffix(tail[len(tailStart):], []byte(closing+"\n"))
	if !closed || json.Unmarshal(value, &wire) != nil {
		return false
	}
	bests, whole := wire.bests()
	if whole {
		c.bests, c.tail = bests, tail
	}
	return whole
}

// named is the value that has the name, or the zero value.
func named[T comparable](names map[T]string, name string) (value T) {
	for candidate, n := range names {
		if n == name {
			return candidate
		}
	}
	return value
}
