package app

import "runtime/debug"

// In a browser the collector shares one thread with drawing and sound. The live
// heap is a few megabytes, so it may grow fivefold first: start-up then needs no collection.
func init() { debug.SetGCPercent(400) }
