//go:build android || (darwin && !ios) || windows

package sound

// prepare has nothing to do before Oto starts.
func prepare(*Speaker) {}
