package burrow

const (
	Hearts = 3
	// HopSteps is the least time between two hops.
	HopSteps = 6
	// HurtSteps is how long curling up and rolling back to the start take.
	HurtSteps = 72
	// HomeSteps is how long the hedgehog rests in its burrow between levels.
	HomeSteps = 84
)

// Phase is what the hedgehog is doing.
type Phase uint8

const (
	// Ready is before a run's first hop, when nothing moves.
	Ready Phase = iota
	Playing
	// Struck and Soaked last HurtSteps: the hedgehog rolls from From to At, the start.
	Struck
	Soaked
	// Home lasts HomeSteps, and then the step reports LevelDone.
	Home
	// Over follows Struck or Soaked when no heart is left.
	Over
)

// State is a run at one step.
type State struct {
	Setting Setting
	// Turns is the turn-by-turn assist: traffic moves one slot for each move.
	Turns                bool
	Level, Score, Hearts int
	// Tick is the traffic's place in its cycle.
	Tick int
	// At is where the hedgehog is; a hop lands there at once. From is where it came from.
	At, From Cell
	Facing   Move
	Phase    Phase
	// PhaseSteps counts the steps of a Struck, Soaked or Home phase.
	PhaseSteps int
	// SinceHop counts from 0 on the step of a hop, and stops at HopSteps.
	SinceHop int
	// Scored has a bit for each row that has scored in this level.
	Scored uint16
}

// Events is the set of things that happened in one step.
type Events uint8

const (
	Hopped Events = 1 << iota
	Hit
	Splashed
	ReachedBurrow
	// LevelDone asks the caller for the next meadow and a call of NextLevel.
	LevelDone
	RunOver
	// TurnDone says that, turn by turn, the traffic has come to rest.
	TurnDone
)
