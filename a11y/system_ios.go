package a11y

/*
#cgo CFLAGS: -xobjective-c -fobjc-arc
#cgo LDFLAGS: -framework UIKit

#include <stdbool.h>
#import <UIKit/UIKit.h>

typedef struct { bool dark, reducedMotion; } hedgerow_preferences;

static hedgerow_preferences hedgerow_read(void) {
	__block hedgerow_preferences p = {false, false};
	void (^ask)(void) = ^{
		p.dark = [UIScreen mainScreen].traitCollection.userInterfaceStyle == UIUserInterfaceStyleDark;
		p.reducedMotion = UIAccessibilityIsReduceMotionEnabled();
	};
	// UIKit may be asked only on the main thread.
	if ([NSThread isMainThread]) {
		ask();
	} else {
		dispatch_sync(dispatch_get_main_queue(), ask);
	}
	return p;
}
*/
import "C"

func readPreferences() Preferences {
	p := C.hedgerow_read()
	return Preferences{Dark: bool(p.dark), ReducedMotion: bool(p.reducedMotion)}
}
