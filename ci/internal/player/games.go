package player

import (
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	meadows "hedgerow/gen/burrow"
	levels "hedgerow/gen/tangle"
	"hedgerow/sim/burrow"
	"hedgerow/sim/record"
	"hedgerow/sim/tangle"
	"hedgerow/ui"
)

// BoardMargin is the room that a fitted board keeps round its outer dots, in dots.
const BoardMargin = 1.2

// Dot is the pixel that shows a dot of a fitted board.
func (p *Player) Dot(b *tangle.Board, d tangle.Dot) f32.Point {
	picture, _ := p.Picture()
	span := float32(b.Size - 1)
	pitch := float32(int(float32(min(picture.Bounds.Dx(), picture.Bounds.Dy())) / (span + 2*BoardMargin)))
	return Middle(picture.Bounds).Add(f32.Pt(float32(d.X)-span/2, float32(d.Y)-span/2).Mul(pitch))
}

// Board is the Tangle level that is open, and the arrows that have left it.
func (p *Player) Board() (*tangle.Board, tangle.State) {
	level, state := p.Report.Place.Link.Level, tangle.New()
	if p.Progress.Tangle.Level == level {
		state = p.Progress.Tangle.State
	}
	return levels.Generate(level).Board(), state
}

// Send taps a free arrow n times, at a person's pace.
func (p *Player) Send(n int) {
	b, s := p.Board()
	for ; n > 0 && !s.Ended(b); n-- {
		p.Wait(700 * time.Millisecond)
		arrow := 0
		for !b.Free(s.Gone, arrow) {
			arrow++
		}
		p.TapAt(p.Dot(b, b.Arrows[arrow].Point()))
		s, _ = tangle.Tap(s, b, arrow)
	}
}

// Miss clicks the blocked arrow with most room to run, of those not yet marked.
func (p *Player) Miss() {
	b, s := p.Board()
	worst, most := tangle.None, -1
	for arrow := range b.Arrows {
		if room, blocker := b.Lane(s.Gone, arrow); blocker != tangle.None && room > most && !s.Gone.Has(arrow) && !s.Marked.Has(arrow) {
			worst, most = arrow, room
		}
	}
	p.Wait(2 * time.Second)
	p.ClickAt(p.Dot(b, b.Arrows[worst].Point()))
}

// HopKeys are the keys for Burrow's moves.
var HopKeys = [...]key.Name{
	burrow.Up: key.NameUpArrow, burrow.Down: key.NameDownArrow,
	burrow.Left: key.NameLeftArrow, burrow.Right: key.NameRightArrow, burrow.Wait: key.NameReturn,
}

// FollowGuide plays Burrow by the Guide's ticks until something happens, and
// reports whether it did within two minutes. The Guide must be on.
func (p *Player) FollowGuide(until ui.Happening) bool {
	heard := max(len(p.Happened)-len(p.Report.Happened), 0)
	for end := p.Now.Add(2 * time.Minute); p.Now.Before(end); p.Frame() {
		for ; heard < len(p.Happened); heard++ {
			switch h := p.Happened[heard]; {
			case h == until:
				return true
			case h >= ui.CueUp:
				p.Wait(150 * time.Millisecond)
				p.Key(HopKeys[burrow.Up+burrow.Move(h-ui.CueUp)])
			}
		}
	}
	return false
}

// RunAt is a Burrow run, as a save would hold it, standing on the middle verge of a level.
func RunAt(setting burrow.Setting, seed uint32, level int) record.BurrowRun {
	s := burrow.New(setting, false)
	s.Level, s.Score, s.Phase = level, (level-1)*18+4, burrow.Playing
	s.At.Row, s.Tick = burrow.Rows/2, meadows.Generate(setting, seed, level).Cycle/3
	s.From, s.Scored = s.At, 1<<burrow.Rows-1<<s.At.Row
	return record.BurrowRun{Seed: seed, State: s}
}
