// Package synth makes every sound from arithmetic: two loops of music, the
// effects, and the mixer that joins them. It does no I/O and reads no clock.
//
// Everything is built from one part, the tone, whose samples depend on its age
// alone. There are no filters or delay lines to remember the past, so a loop
// repeats to the bit and a copy of a Mixer is a bookmark.
package synth
