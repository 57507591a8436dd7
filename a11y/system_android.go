package a11y

import (
	"gioui.org/app"

	"hedgerow/a11y/internal/android"
)

// system holds the view that speaks. Gio's reference is good until the next view event.
type system struct{ view uintptr }

func (s *system) attach(e app.ViewEvent) {
	if e, ok := e.(app.AndroidViewEvent); ok {
		s.view = e.View
	}
}

// announce is called during a frame, while Android's main thread waits for it.
func (s *system) announce(message string) { android.Announce(app.JavaVM(), s.view, message) }

func readPreferences() Preferences {
	vm, context := app.JavaVM(), app.AppContext()
	return Preferences{Dark: android.Dark(vm, context), ReducedMotion: android.ReducedMotion(vm, context)}
}
