package typecheck

import (
	"slices"
	"strings"
	"testing"

	"hedgerow/ci/internal/project"
)

// mayImport is the table in docs/architecture.md.
var mayImport = map[string][]string{
	"gen": {"sim"},
	"ui":  {"sim", "gen", "a11y", "assets"},
	"app": {"sim", "gen", "sound", "a11y", "assets", "ui"},
}

func TestImportsRunOneWay(t *testing.T) {
	folder := func(path string) string { return strings.Split(path, "/")[1] }
	for _, target := range []project.Target{{}, project.Wasm, android} {
		for _, p := range dependencies(t, target, project.Main) {
			for _, path := range p.Imports {
				if !p.ours() || !strings.HasPrefix(path, "hedgerow/") {
					continue
				}
				if from, to := folder(p.ImportPath), folder(path); from != to && !slices.Contains(mayImport[from], to) {
					t.Errorf("%v: %s imports %s", target, p.ImportPath, path)
				}
			}
		}
	}
}
