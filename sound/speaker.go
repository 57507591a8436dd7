package sound

// Speaker is the program's one way to the sound device. No method blocks.
type Speaker struct{}

// New returns a speaker that has opened nothing.
func New() *Speaker { return &Speaker{} }

// Start opens the device, the first time it is called.
func (s *Speaker) Start() {}

// Play starts an effect, if anything can be heard now.
func (s *Speaker) Play(e Effect) {}

// SetVolumes sets the faders, from 0 to 100.
func (s *Speaker) SetVolumes(music, effects int) {}

// SetHidden says whether the program is out of sight.
func (s *Speaker) SetHidden(hidden bool) {}

// Gesture follows each key, click or touch.
func (s *Speaker) Gesture() {}
