package typecheck

import (
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hedgerow/ci/internal/project"
)

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Dir            string
	GoFiles, CgoFiles, Imports []string
	// ImportMap gives the real paths of the standard library's vendored imports.
	ImportMap map[string]string
}

func (p listed) ours() bool { return strings.HasPrefix(p.ImportPath, "hedgerow/") }

// dependencies is every package in a program, each after those that it imports.
func dependencies(t *testing.T, target project.Target, program string) (packages []listed) {
	t.Helper()
	cmd := target.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,Imports,ImportMap", program)
	cmd.Env = append(cmd.Env, "CGO_ENABLED=1")
	listing, err := project.Output(cmd)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// Most files are the same for every target, so each is parsed once.
var (
	positions = token.NewFileSet()
	parsed    = map[string]*ast.File{}
)

func parse(t *testing.T, p listed) (files []*ast.File) {
	t.Helper()
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if parsed[path] == nil {
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			if !p.ours() {
				ast.Inspect(file, emptyTables)
			}
			parsed[path] = file
		}
		files = append(files, parsed[path])
	}
	return files
}

// emptyTables drops the elements of literals whose type does not depend on
// them. Checking the bytes of fonts would take most of the time.
func emptyTables(n ast.Node) bool {
	if literal, ok := n.(*ast.CompositeLit); ok {
		if array, ok := literal.Type.(*ast.ArrayType); !ok || array.Len == nil {
			literal.Elts = nil
		}
	}
	return true
}

type importer func(path string) *types.Package

func (find importer) Import(path string) (*types.Package, error) { return find(path), nil }

// typeErrors checks all of our Go in a program but its uses of C. Other
// people's packages are read only for their declarations.
func typeErrors(t *testing.T, target project.Target, program string) (problems []string) {
	t.Helper()
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range dependencies(t, target, program) {
		if checked[p.ImportPath] != nil {
			continue
		}
		config := types.Config{
			FakeImportC:      true,
			IgnoreFuncBodies: !p.ours(),
			Sizes:            types.SizesFor("gc", target.Arch),
			Importer:         importer(func(path string) *types.Package { return checked[cmp.Or(p.ImportMap[path], path)] }),
			Error: func(err error) {
				if p.ours() {
					problems = append(problems, err.Error())
				}
			},
		}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, positions, parse(t, p), nil)
	}
	return problems
}
