package synth

// An instrument turns a note into tones that start at time 0.
type instrument func(p pitch, level, pan float64) []tone

// harp is a soft string whose overtones die first.
func harp(p pitch, level, pan float64) []tone {
	return []tone{
		struck(pure, p.hz(), level, pan, 0.014, 3.6),
		struck(bright, p.hz(), level*0.34, pan, 0.012, 1.5),
	}
}

// celesta is a small bell. Its second tone swells late on the other side, a
// shade sharp, and passes for the room.
func celesta(p pitch, level, pan float64) []tone {
	return []tone{
		struck(pure, p.hz(), level, pan, 0.008, 2.8),
		struck(pure, p.hz()+1.1, level*0.22, -pan*2, 0.3, 4),
		struck(pure, p.hz()*2, level*0.12, pan, 0.008, 1.1),
		struck(pure, p.hz()*4, level*0.05, pan, 0.006, 0.35),
	}
}

// kalimba is a thumb piano: quicker and woodier than the music, to stand out from it.
func kalimba(p pitch, level, pan float64) []tone {
	return []tone{
		struck(pure, p.hz(), level, pan, 0.005, 0.62),
		struck(pure, p.hz()*2, level*0.25, pan, 0.005, 0.3),
		struck(pure, p.hz()*3, level*0.14, pan, 0.004, 0.12),
	}
}

// chime is a kalimba left to ring, for the end of a tune.
func chime(p pitch, level, pan float64) []tone {
	return append(kalimba(p, level*0.55, pan),
		struck(pure, p.hz(), level*0.45, pan, 0.005, 1.3),
		struck(pure, p.hz()+2.3, level*0.14, -pan, 0.1, 1.3))
}

// reed is a breathy, rounded note with no strike.
func reed(p pitch, level, pan float64) []tone {
	return []tone{struck(warm, p.hz(), level, pan, 0.035, 0.75).slidingFrom(p.hz()*0.98, 0.06)}
}

// woodblock is at full level within a millisecond and a half, and soon gone.
func woodblock(p pitch, level, pan float64) []tone {
	return []tone{
		struck(pure, p.hz(), level, pan, 0.0015, 0.11),
		struck(pure, p.hz()*2.76, level*0.45, pan, 0.001, 0.03),
	}
}

// at returns the tones, moved later.
func at(seconds float64, tones ...tone) []tone {
	for i := range tones {
		tones[i] = tones[i].after(seconds)
	}
	return tones
}

// run plays the pitches gap seconds apart, drifting from left to right.
func run(play instrument, level, gap float64, pitches ...pitch) []tone {
	var tones []tone
	for i, p := range pitches {
		pan := 0.7 * ((float64(i)+0.5)/float64(len(pitches)) - 0.5)
		tones = append(tones, at(float64(i)*gap, play(p, level, pan)...)...)
	}
	return tones
}
