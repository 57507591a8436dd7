// Package dom is the few steps that all of the game's browser glue takes:
// making elements, listening for events and calling back later. It is empty on other targets.
package dom
