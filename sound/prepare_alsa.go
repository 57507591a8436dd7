//go:build !android && !darwin && !js && !windows

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void quieten(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// prepare stops ALSA printing a screenful about each device that is not there.
func prepare(*Speaker) { C.quieten() }
