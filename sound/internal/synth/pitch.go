package synth

import "math"

// A pitch is a MIDI note number.
type pitch int8

// Everything is in F major pentatonic, F G A C D, which has no semitone or
// tritone to clash. The low loop adds B flat, beneath all else.
const (
	g2, a2, bFlat2         pitch = 43, 45, 46
	c3, d3, f3, a3, bFlat3 pitch = 48, 50, 53, 57, 58
	c4, d4, f4, g4, a4     pitch = 60, 62, 65, 67, 69
	c5, d5, f5, g5, a5     pitch = 72, 74, 77, 79, 81
	c6, d6, f6, g6, a6, c7 pitch = 84, 86, 89, 91, 93, 96
)

func (p pitch) hz() float64 { return 440 * math.Exp2(float64(p-a4)/12) }
