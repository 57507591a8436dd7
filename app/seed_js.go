package app

import "syscall/js"

// newSeed asks the source that crypto/rand would, without that package's 47 KB of download.
func newSeed() uint32 {
	seed := js.Global().Get("Uint32Array").New(1)
	js.Global().Get("crypto").Call("getRandomValues", seed)
	return uint32(seed.Index(0).Float())
}
