// Wav writes a loop or an effect to standard output as a 16-bit stereo WAV,
// from the synthesiser that the games use.
//
//	go run ./sound/wav NAME SECONDS > out.wav
package main

import (
	"fmt"
	"io"
	"os"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	source, frames, err := parse(args)
	if err != nil {
		fmt.Fprintln(stderr, "wav:", err)
		return 2
	}
	if err := write(stdout, source, frames); err != nil {
		fmt.Fprintln(stderr, "wav:", err)
		return 1
	}
	return 0
}
