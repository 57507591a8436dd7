// Package e2e plays the real program: the web folder in headless Chromium, and the desktop window under Xvfb.
package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"hedgerow/ci/internal/browser"
	"hedgerow/ci/internal/site"
)

// siteVersion is the version that siteDir is built as.
const siteVersion = "0.0.1"

var (
	// scratch is a folder for what is built once and shared by the tests.
	scratch string
	// siteDir is the web folder. Tests only read it.
	siteDir  string
	chromium *browser.Browser
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	if scratch, err = os.MkdirTemp("", "hedgerow-e2e-"); err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	siteDir = filepath.Join(scratch, "site")
	if err := site.Build(siteDir, siteVersion); err != nil {
		return err
	}
	if chromium, err = browser.Start(); err != nil {
		return err
	}
	defer chromium.Close()
	m.Run()
	return nil
}
