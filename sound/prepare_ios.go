package sound

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AVFoundation -framework Foundation
#import <AVFoundation/AVFoundation.h>

static void beAmbient(void) {
	@autoreleasepool {
		AVAudioSession *session = [AVAudioSession sharedInstance];
		[session setCategory:AVAudioSessionCategoryAmbient error:nil];
		[session setPreferredIOBufferDuration:0.01 error:nil];
	}
}
*/
import "C"

// prepare chooses the category that mixes with the player's own audio and obeys
// the silent switch. It must come before Oto starts, or their music is stopped.
// It also asks for sound to be taken in small pieces, to suit our short buffer.
func prepare(*Speaker) { C.beAmbient() }
