//go:build darwin && !ios

package mistaken

// #include <stdlib.h>
import "C"

import "math/bits"

func onlyForMacs() string {
	C.rand()
	return bits.Len(1)
}
