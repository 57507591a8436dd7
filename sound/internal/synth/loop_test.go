package synth

import (
	"math"
	"slices"
	"testing"
)

func TestLoops(t *testing.T) {
	for _, c := range []struct {
		name    string
		source  Source
		seconds int
	}{{"low", Low(), 97}, {"high", High(), 71}} {
		period := c.seconds * Rate
		twice := record(c.source, float64(2*c.seconds))
		once := twice[:period]

		t.Run(c.name+" repeats at its period", func(t *testing.T) {
			if !slices.Equal(once, twice[period:]) {
				t.Error("the second time round differs")
			}
		})
		t.Run(c.name+" repeats no sooner", func(t *testing.T) {
			// A shorter period would divide this one, and so divide it over one of its primes.
			for _, prime := range []int{2, 3, 5, c.seconds} {
				if change := rms(minus(once, twice[period/prime:])); change < rms(once)/2 {
					t.Errorf("1/%d of the way round it is much the same: %g apart", prime, change)
				}
			}
		})
		t.Run(c.name+" has no click, at the wrap or elsewhere", func(t *testing.T) {
			wrap, rest := roughness(twice[period-64:period+64]), roughness(once)
			if wrap > rest || rest > smooth {
				t.Errorf("roughness is %.0f dB at the wrap and %.0f dB elsewhere", wrap, rest)
			}
		})
		t.Run(c.name+" is at a good level", func(t *testing.T) {
			if level := decibels(rms(once)); level < -40 || level > -12 {
				t.Errorf("%.1f dBFS RMS", level)
			}
			if loss := decibels(rms(once) / rms(onPhone(once))); loss > 8 {
				t.Errorf("a phone's speaker loses %.1f dB", loss)
			}
			if dc := offset(once); dc > 1e-5 {
				t.Errorf("DC offset of %g", dc)
			}
			if 2*peak(once) > ceiling {
				t.Errorf("a peak of %.2f: the two loops could meet and wake the limiter", peak(once))
			}
			if !slices.ContainsFunc(once, func(f Frame) bool { return f.Left-f.Right > 0.01 }) {
				t.Error("it is mono")
			}
		})
	}
}

func TestNoteRingsOverTheSeam(t *testing.T) {
	note := struck(pure, 440, 0.5, 0, 0.01, 1)
	wrapped := record(&loop{score: newScore(3, []tone{note.after(2.6)})}, 6)
	straight := record(&loop{score: newScore(6, []tone{note.after(2.6)})}, 6)
	if apart := peak(minus(wrapped[2*Rate:4*Rate], straight[2*Rate:4*Rate])); apart > 1e-5 || peak(wrapped[:Rate]) == 0 {
		t.Errorf("over the seam it is %g from the same note played straight", apart)
	}
}

func TestSharedNoteCarriesOnUnbroken(t *testing.T) {
	note := held(pure, 440.123, 0.5, 0, 0.5, 1)
	sound := record(&loop{score: newScore(3, []tone{note, note.after(1), note.after(2)})}, 3)
	for part := range slices.Chunk(sound, Rate/20) {
		if level := peak(part) * math.Sqrt2; math.Abs(level-0.5) > 0.002 {
			t.Fatalf("the level wavers to %.4f", level)
		}
	}
}

func TestTuneSuitsEveryChord(t *testing.T) {
	for _, ph := range phrases {
		for _, n := range ph.notes {
			if !inScale(n.pitch) {
				t.Errorf("beat %d: note %d is outside the scale", ph.beat, n.pitch)
			}
			for i, c := range chords {
				for _, under := range append(c.voices[:], c.bass) {
					// A semitone either way, a minor ninth or a tritone.
					if gap := n.pitch - under; gap == -1 || gap%12 == 1 || gap%12 == 6 {
						t.Errorf("note %d clashes with %d in chord %d", n.pitch, under, i)
					}
				}
			}
		}
	}
}

func TestLowLoopMovesThroughItsChords(t *testing.T) {
	low := Low()
	for i, c := range chords {
		sound := record(low, float64(chordSeconds))
		got := loudestPitch(sound[7*Rate : 7*Rate+Rate/2])
		if got%12 != c.bass%12 && !slices.Contains(c.voices[:], got) {
			t.Errorf("chord %d sounds note %d", i, got)
		}
	}
}
