//go:build !js

package app

import (
	"crypto/rand"
	"encoding/binary"
)

func newSeed() uint32 {
	var seed [4]byte
	rand.Read(seed[:])
	return binary.LittleEndian.Uint32(seed[:])
}
