package synth

import "math"

// A tone is one oscillator under one envelope. Times are in frames.
type tone struct {
	timbre timbre
	hz     float64
	// phase is the part of a cycle already gone at the start.
	phase float64
	// The pitch starts bend hertz away, and has settled after glide.
	bend  float64
	glide int

	start, length int
	// A tone with a release holds its level until then; one without rings away.
	attack, release int
	gain            Frame
}

// struck returns a tone that rings away. Times are in seconds, and pan runs
// from -1, left, to 1.
func struck(timbre timbre, hz, level, pan, attack, length float64) tone {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return tone{
		timbre: timbre, hz: hz,
		attack: frames(attack), length: frames(length),
		gain: Frame{float32(level * left), float32(level * right)},
	}
}

// held returns a tone that lasts from the middle of its rise, at time 0, to the
// middle of its fall. Two such, end to end, add up to a steady level.
func held(timbre timbre, hz, level, pan, fade, length float64) tone {
	t := struck(timbre, hz, level, pan, fade, length+fade).after(-fade / 2)
	t.release = t.attack
	return t
}

func (t tone) after(seconds float64) tone {
	t.start += frames(seconds)
	return t
}

func (t tone) slidingFrom(hz, seconds float64) tone {
	t.bend, t.glide = hz-t.hz, frames(seconds)
	return t
}

// inaudible is the smallest step of a 16-bit sample. A ringing tone spends its last tenth or more below it.
const inaudible = 1.0 / (1 << 15)

// addTo adds the block that begins at the given age, which may be out of range.
func (t *tone) addTo(b *Block, age int) {
	from, to := max(0, -age), min(BlockFrames, t.length-age)
	if from >= to {
		return
	}
	// Level and pitch move in straight pieces, which must be short where they
	// change fast or their corners would be heard.
	piece := BlockFrames
	if age < t.glide || age < t.attack && t.attack < Rate/10 || t.length < Rate/4 {
		piece = grain
	}
	gain, cycles := t.gainAt(age+from), t.cyclesAt(age+from)
	for from < to {
		end := min(from+piece, to)
		endGain, endCycles := t.gainAt(age+end), t.cyclesAt(age+end)
		if max(gain.Left+gain.Right, endGain.Left+endGain.Right) > inaudible {
			waves[t.timbre].addTo(b[from:end], phaseOf(cycles), phaseOf((endCycles-cycles)/float64(end-from)), gain, endGain)
		}
		from, gain, cycles = end, endGain, endCycles
	}
}

func phaseOf(cycles float64) uint32 { return uint32(int64(cycles * (1 << 32))) }

// gainAt starts and ends at zero with no slope, so no tone can click.
func (t *tone) gainAt(age int) Frame {
	level := ease(age, t.attack)
	if t.release > 0 {
		level *= ease(t.length-age, t.release)
	} else {
		left := float32(t.length-age) / float32(t.length)
		level *= left * left * left * left
	}
	return Frame{t.gain.Left * level, t.gain.Right * level}
}

func ease(done, whole int) float32 {
	if done >= whole {
		return 1
	}
	x := float32(done) / float32(whole)
	return x * x * (3 - 2*x)
}

// cyclesAt integrates the pitch, whose bend dies away as a square.
func (t *tone) cyclesAt(age int) float64 {
	cycles := t.hz * float64(age)
	if t.glide > 0 {
		left := float64(max(0, t.glide-age)) / float64(t.glide)
		cycles += t.bend * float64(t.glide) / 3 * (1 - left*left*left)
	}
	return t.phase + cycles/Rate
}
