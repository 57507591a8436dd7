package synth

// Effect names a short sound.
type Effect uint8

// The effects. Package sound says what each is for.
const (
	Hop Effect = iota
	Hit
	Splash
	Burrow
	RunOver
	Leave
	Blocked
	Cleared
	Record
	Tick
	TickLeft
	TickRight
	TickDown
	// Effects is how many there are.
	Effects
)
