//go:build darwin && !ios

package a11y

/*
#cgo CFLAGS: -xobjective-c -fobjc-arc
#cgo LDFLAGS: -framework AppKit

#include <stdbool.h>
#import <AppKit/AppKit.h>

static bool hedgerow_dark(void) {
	@autoreleasepool {
		return [[[NSUserDefaults standardUserDefaults] stringForKey:@"AppleInterfaceStyle"] isEqualToString:@"Dark"];
	}
}

static bool hedgerow_reduced_motion(void) {
	@autoreleasepool {
		return [[NSWorkspace sharedWorkspace] accessibilityDisplayShouldReduceMotion];
	}
}
*/
import "C"

func readPreferences() Preferences {
	return Preferences{Dark: bool(C.hedgerow_dark()), ReducedMotion: bool(C.hedgerow_reduced_motion())}
}
