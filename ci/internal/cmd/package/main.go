// Command package is ci/package: it packages the game for one platform.
package main

import (
	"os"

	"hedgerow/ci/internal/pack"
	"hedgerow/ci/internal/project"
)

func main() { project.Exit("ci/package", run()) }

func run() error {
	// A release names no folder of the machine that built it. This is set here,
	// where it reaches gogio too, so that the tests' builds can share one cache.
	flags, err := project.Target{}.Go("env", "GOFLAGS")
	if err != nil {
		return err
	}
	if err := os.Setenv("GOFLAGS", flags+" -trimpath"); err != nil {
		return err
	}
	return pack.Run(os.Stdout, os.Args[1:])
}
