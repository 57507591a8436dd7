// Package save keeps a player's progress between runs: in a file, or in a
// browser's localStorage. docs/save.md gives the format and the rules.
package save

import (
	"errors"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"hedgerow/sim/record"
)

// Notice is something about the save that the player should be told. The zero Notice is none.
type Notice uint8

const (
	// Damaged is a save that has been set aside. What could be read of it is kept.
	Damaged Notice = iota + 1
	// Newer is a save from a later version. It is left untouched, and play goes on without saving.
	Newer
	// Unwritable is storage that is full, read-only or blocked. It is given once.
	Unwritable
)

// writeDelay takes a write out of the frame that asked for it, which matters
// in a browser's one thread, and lets a burst of moves share it.
const writeDelay = 50 * time.Millisecond

// A shelf is where the save's text is kept.
type shelf interface {
	// lock keeps other windows out until unlock is called.
	lock() (unlock func(), err error)
	// read gives fs.ErrNotExist if there is no save, and errTooBig without reading it.
	read() ([]byte, error)
	// write replaces the save whole, or not at all.
	write(text []byte) error
	// setAside moves the save to a name that nothing else has.
	setAside() error
}

// Store is one window's link to the save. It writes only what this window has
// changed, on top of whatever is there, so windows never undo each other.
// Its methods are called with the one Progress that Open gave.
type Store struct {
	shelf shelf
	wake  func()
	news  atomic.Bool

	// syncing is held for a whole read, merge and write, and guards codec.
	syncing sync.Mutex
	codec   codec

	// mu guards the rest, and is never held while storage is touched.
	mu sync.Mutex
	// seen is the game's progress when it was last shown to the store.
	seen record.Progress
	// stored is the save as last read or written, and edits are not in it yet.
	stored contents
	edits  []edit
	// writing is how many of the edits are on their way to the shelf.
	writing   int
	scheduled bool
	notices   []Notice
	told      [Unwritable + 1]bool
}

// Open loads the save from hedgerow/save.json under dataDir, or in a browser
// from localStorage. It cannot fail: trouble comes as a Notice from Poll.
// Wake is called from any goroutine when Poll has news, but never by Open.
func Open(dataDir func() (string, error), wake func()) (*Store, record.Progress) {
	shelf := newShelf(dataDir)
	s, p := open(shelf, wake)
	shelf.watch(s.schedule)
	return s, p
}

func open(shelf shelf, wake func()) (*Store, record.Progress) {
	s := &Store{shelf: shelf, wake: wake, stored: contents{Progress: record.New()}}
	s.sync()
	s.seen = s.stored.Progress
	s.news.Store(len(s.notices) > 0)
	return s, s.seen
}

// Save has the progress written shortly, and returns at once. With nothing
// changed it writes nothing, but still looks for another window's bests.
func (s *Store) Save(p *record.Progress) {
	s.mu.Lock()
	s.note(p)
	s.mu.Unlock()
	s.schedule()
}

// Flush returns when all that Save was given has been written, or has failed to be.
func (s *Store) Flush() {
	s.sync()
	if s.hasNews() {
		s.news.Store(true)
		s.wake()
	}
}

// Poll brings p's bests up to date with other windows, and returns the next notice if there is one.
func (s *Store) Poll(p *record.Progress) Notice {
	if !s.news.Load() {
		return 0
	}
	s.mu.Lock()
	s.note(p)
	p.Bests = s.stored.with(s.edits).Bests
	s.seen = *p
	var notice Notice
	if len(s.notices) > 0 {
		notice, s.notices = s.notices[0], s.notices[1:]
	}
	more := len(s.notices) > 0
	s.news.Store(more)
	s.mu.Unlock()
	if more {
		s.wake()
	}
	return notice
}

// Erase forgets the bests and the games in progress, and keeps the settings.
// Other open windows forget the bests too.
func (s *Store) Erase(p *record.Progress) {
	s.mu.Lock()
	s.note(p)
	*p = record.Progress{Settings: p.Settings}
	s.seen = *p
	s.edits = append(s.edits, edit{erase: true})
	s.mu.Unlock()
	s.schedule()
}

// note records what the game has changed since it was last seen.
func (s *Store) note(p *record.Progress) {
	if *p == s.seen {
		return
	}
	if last := len(s.edits) - 1; last >= s.writing && !s.edits[last].erase && s.edits[last].to == s.seen {
		s.edits[last].to = *p
	} else {
		s.edits = append(s.edits, edit{from: s.seen, to: *p})
	}
	s.seen = *p
}

func (s *Store) schedule() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.scheduled {
		return
	}
	s.scheduled = true
	time.AfterFunc(writeDelay, func() {
		s.mu.Lock()
		due := s.scheduled
		s.mu.Unlock()
		if due {
			s.Flush()
		}
	})
}

// sync brings the shelf and the store into step.
func (s *Store) sync() {
	s.syncing.Lock()
	defer s.syncing.Unlock()

	s.mu.Lock()
	known, edits := s.stored, s.edits
	s.writing, s.scheduled = len(edits), false
	s.mu.Unlock()

	stored, setAside, err := s.exchange(known, edits)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.stored, s.writing = stored, 0
	if setAside {
		s.notices = append(s.notices, Damaged)
	}
	switch {
	case err == nil:
		s.edits = s.edits[len(edits):]
	case errors.Is(err, errNewer):
		s.tellOnce(Newer)
	default:
		s.tellOnce(Unwritable)
	}
}

// hasNews reports whether Poll would give a notice, or bests that the game does not have.
func (s *Store) hasNews() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	bests, seen, none := s.stored.with(s.edits).Bests, s.seen.Bests, record.Bests{}
	return len(s.notices) > 0 || bests.Since(&seen) != none || seen.Since(&bests) != none
}

func (s *Store) tellOnce(n Notice) {
	if !s.told[n] {
		s.told[n] = true
		s.notices = append(s.notices, n)
	}
}

// exchange reads the save, and writes it back with the edits. After an error,
// stored is the best that is known of the save, without them.
func (s *Store) exchange(known contents, edits []edit) (stored contents, setAside bool, err error) {
	// A save in a read-only folder cannot be locked, but can still be read.
	unlock, lockErr := s.shelf.lock()
	if lockErr == nil {
		defer unlock()
	}
	found := known
	text, err := s.shelf.read()
	if err == nil {
		found, err = s.codec.decode(text, known)
	}
	damaged := errors.Is(err, errDamaged) || errors.Is(err, errTooBig)
	if err != nil && !damaged && !errors.Is(err, fs.ErrNotExist) {
		return known, false, err
	}
	stored = found.restoring(&known)
	next := stored.with(edits)
	if next == found && !damaged {
		return next, false, nil
	}
	if lockErr != nil {
		return stored, false, lockErr
	}
	if damaged {
		if err := s.shelf.setAside(); err != nil {
			return stored, false, err
		}
	}
	if err := s.shelf.write(s.codec.encode(&next)); err != nil {
		return stored, damaged, err
	}
	return next, damaged, nil
}
