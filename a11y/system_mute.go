//go:build !android && !js

package a11y

import "gioui.org/app"

// system is empty where Gio reaches no screen reader.
type system struct{}

func (system) attach(app.ViewEvent) {}
func (system) announce(string)      {}
