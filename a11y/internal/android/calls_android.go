package android

// #include "calls.h"
import "C"

import (
	"unicode/utf16"
	"unsafe"
)

// Dark reports whether the Context is in night mode.
func Dark(vm, context uintptr) bool {
	return bool(C.hedgerow_dark(C.uintptr_t(vm), C.uintptr_t(context)))
}

// ReducedMotion reports whether "Remove animations" is on.
func ReducedMotion(vm, context uintptr) bool {
	return bool(C.hedgerow_reduced_motion(C.uintptr_t(vm), C.uintptr_t(context)))
}

// Announce has the View's screen reader, if one is on, say the message.
func Announce(vm, view uintptr, message string) {
	// JNI's own UTF-8 is not Go's, so the text goes as UTF-16.
	text := utf16.Encode([]rune(message))
	C.hedgerow_announce(C.uintptr_t(vm), C.uintptr_t(view), (*C.jchar)(unsafe.SliceData(text)), C.jsize(len(text)))
}
