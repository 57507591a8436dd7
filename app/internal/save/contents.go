package save

import (
	"reflect"

	"hedgerow/sim/record"
)

// contents is all that a save holds.
type contents struct {
	record.Progress
	// Erasures counts the times that progress has been erased. A window that
	// finds it has risen knows that the bests it remembers were meant to go.
	Erasures int32
}

// An edit is one window's change to its own progress.
type edit struct {
	from, to record.Progress
	erase    bool
}

// restoring puts back bests that this window knew to be saved. They go missing
// if the save is damaged, or if two tabs write at once: localStorage has no lock.
func (c contents) restoring(known *contents) contents {
	if c.Erasures <= known.Erasures {
		c.Erasures = known.Erasures
		c.Bests.Merge(&known.Bests)
	}
	return c
}

// with applies the edits. What they did not change stays as another window left it.
func (c contents) with(edits []edit) contents {
	for i := range edits {
		if edits[i].erase {
			c = contents{record.Progress{Settings: c.Settings}, c.Erasures + 1}
			continue
		}
		from, to := &edits[i].from, &edits[i].to
		fresh := to.Bests.Since(&from.Bests)
		c.Bests.Merge(&fresh)
		takeChange(&c.Tangle, from.Tangle, to.Tangle)
		takeChange(&c.Burrow, from.Burrow, to.Burrow)
		takeChange(&c.Last, from.Last, to.Last)
		c.Settings = withChangedFields(c.Settings, from.Settings, to.Settings)
	}
	return c
}

func takeChange[T comparable](value *T, from, to T) {
	if from != to {
		*value = to
	}
}

func withChangedFields(s, from, to record.Settings) record.Settings {
	out, before, after := reflect.ValueOf(&s).Elem(), reflect.ValueOf(from), reflect.ValueOf(to)
	for i := range out.NumField() {
		if !before.Field(i).Equal(after.Field(i)) {
			out.Field(i).Set(after.Field(i))
		}
	}
	return s
}
