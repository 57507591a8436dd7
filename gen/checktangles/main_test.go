package main

import (
	"strings"
	"testing"
)

// The whole run takes minutes, so the tests stop soon after the climb.
const last, checksumToLast = 210, "6c344ae7814b0890"

func TestGoodLevelsPass(t *testing.T) {
	var out strings.Builder
	if err := run(&out, last, checksumToLast); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"91-100", "200-210 silhouette", "All 210 levels pass"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestAnotherChecksumFails(t *testing.T) {
	var out strings.Builder
	err := run(&out, last, released)
	if err == nil || !strings.Contains(err.Error(), "a level has changed") || strings.Contains(out.String(), "pass") {
		t.Errorf("error %v, after printing:\n%s", err, &out)
	}
}
