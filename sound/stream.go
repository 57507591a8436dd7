package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"hedgerow/sound/internal/synth"
)

const (
	frameBytes = 2 * 4 // two channels of float32
	blockBytes = synth.BlockFrames * frameBytes

	// An effect that has waited this long for the device no longer means anything,
	// and a device that has taken nothing for this long has stopped.
	stale = 250 * time.Millisecond
)

// A stream carries the game's wishes to the mixer, and the mixer's sound to the
// device. The game's side never waits for mixing.
type stream struct {
	wishes wishes

	mu          sync.Mutex // held while mixing
	mixer, mark synth.Mixer
	block       synth.Block
}

// wishes are what the game has asked for.
type wishes struct {
	sync.Mutex
	music, effects int
	hidden         bool
	waiting        [16]cue
	cues           int
}

type cue struct {
	effect Effect
	asked  time.Time
}

func (w *wishes) audible() bool {
	w.Lock()
	defer w.Unlock()
	return !w.hidden && (w.music > 0 || w.effects > 0)
}

// add queues an effect if it could be heard. When the device is not taking any,
// the oldest makes way.
func (w *wishes) add(e Effect) bool {
	w.Lock()
	defer w.Unlock()
	if w.hidden || w.effects <= 0 {
		return false
	}
	if w.cues == len(w.waiting) {
		w.cues = copy(w.waiting[:], w.waiting[1:])
	}
	w.waiting[w.cues] = cue{e, time.Now()}
	w.cues++
	return true
}

func (w *wishes) anyWaiting() bool {
	w.Lock()
	defer w.Unlock()
	return w.cues > 0
}

func (w *wishes) handTo(m *synth.Mixer) {
	w.Lock()
	defer w.Unlock()
	if w.hidden {
		m.SetVolumes(0, 0)
	} else {
		m.SetVolumes(w.music, w.effects)
	}
	for _, c := range w.waiting[:w.cues] {
		if time.Since(c.asked) < stale {
			m.Play(c.effect)
		}
	}
	w.cues = 0
}

// fill mixes into p, which is whole blocks long.
func (s *stream) fill(p []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wishes.handTo(&s.mixer)
	s.mark = s.mixer
	for len(p) > 0 {
		s.mixer.Render(&s.block)
		for _, f := range &s.block {
			binary.LittleEndian.PutUint64(p, uint64(math.Float32bits(f.Left))|uint64(math.Float32bits(f.Right))<<32)
			p = p[frameBytes:]
		}
	}
}

// rewind takes back the last fill, keeping the effects that began in it.
func (s *stream) rewind() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer = s.mark
}

func (s *stream) hush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer.Hush()
	s.mark = s.mixer
}
