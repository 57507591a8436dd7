package synth

// A phrase is a few notes of the tune, from a given beat.
type phrase struct {
	beat  int
	pan   float64
	notes []note
}

type note struct {
	pitch  pitch
	pulses int
}

// The tune may meet any chord, so it keeps to the five notes that suit them all.
var phrases = [...]phrase{
	{3, -0.25, []note{{a5, 2}, {c6, 1}, {d6, 3}, {c6, 2}, {a5, 1}, {g5, 6}}},          // a question
	{12, 0.25, []note{{f5, 2}, {g5, 1}, {a5, 3}, {c6, 3}, {a5, 6}}},                   // half an answer
	{21, -0.2, []note{{a5, 2}, {c6, 1}, {d6, 3}, {f6, 2}, {d6, 1}, {c6, 6}}},          // the question, higher
	{31, 0.3, []note{{d6, 2}, {c6, 1}, {a5, 3}, {g5, 3}, {f5, 3}, {g5, 6}}},           // coming down
	{42, -0.3, []note{{c5, 2}, {d5, 1}, {f5, 3}, {g5, 2}, {a5, 1}, {d5, 6}}},          // an aside
	{51, 0.4, []note{{f6, 1}, {d6, 5}, {f6, 1}, {d6, 5}}},                             // a cuckoo
	{59, -0.1, []note{{a5, 2}, {c6, 1}, {d6, 3}, {c6, 3}, {a5, 2}, {g5, 1}, {f5, 6}}}, // the answer
}

func highTones() []tone {
	var tones []tone
	for _, ph := range phrases {
		when := float64(ph.beat)
		for _, n := range ph.notes {
			// Short notes are lighter, and so are high ones, which the ear favours.
			level := 0.17 * min(1, 0.55+0.15*float64(n.pulses)) * (1 - float64(n.pitch-c5)/45)
			tones = append(tones, at(when, celesta(n.pitch, level, ph.pan)...)...)
			if n.pulses > 3 { // there is room for an echo
				tones = append(tones,
					struck(pure, n.pitch.hz(), level*0.25, -ph.pan*2, 0.03, 2.4).after(when+3*pulse),
					struck(pure, n.pitch.hz(), level*0.1, ph.pan*2, 0.05, 2.4).after(when+6*pulse))
			}
			when += float64(n.pulses) * pulse
		}
	}
	return tones
}
