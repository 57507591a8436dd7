// Package standin puts recording shell scripts in the place of programs that a
// test cannot have, or must not run.
package standin

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Path is a folder that is the whole of PATH for one test.
type Path struct {
	t   *testing.T
	dir string
}

// OnlyPath sets PATH to a new folder that holds only the real programs named.
func OnlyPath(t *testing.T, real ...string) Path {
	p := Path{t, t.TempDir()}
	for _, name := range real {
		program, err := exec.LookPath(name)
		if err == nil {
			err = os.Symlink(program, filepath.Join(p.dir, name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", p.dir)
	return p
}

// Add makes a stand-in that records its arguments, and then runs script.
func (p Path) Add(name, script string) {
	text := "#!/bin/sh\n{ printf '%s\\t' \"$@\"; echo; } >>\"$0.calls\"\n" + script + "\n"
	if err := os.WriteFile(filepath.Join(p.dir, name), []byte(text), 0o755); err != nil {
		p.t.Fatal(err)
	}
}

// Calls gives the arguments of each run of a stand-in.
func (p Path) Calls(name string) (calls [][]string) {
	record, _ := os.ReadFile(filepath.Join(p.dir, name+".calls")) // there is none until it has run
	for line := range strings.Lines(string(record)) {
		calls = append(calls, strings.Split(strings.TrimSuffix(line, "\t\n"), "\t"))
	}
	return calls
}
