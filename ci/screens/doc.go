// Package screens holds the tests and benchmarks that play the whole interface
// through Gio's input router, with no window.
package screens
