package typecheck

import (
	"slices"
	"strings"
	"testing"

	"hedgerow/ci/internal/project"
)

const fixtures = "./ci/internal/typecheck/testdata/"

var (
	android   = project.Target{OS: "android", Arch: "arm64"}
	android32 = project.Target{OS: "android", Arch: "arm"}
	iOS       = project.Target{OS: "ios", Arch: "arm64"}
	macOS     = project.Target{OS: "darwin", Arch: "arm64"}
)

func TestTheProgramTypeChecksForPhonesAndMacs(t *testing.T) {
	for _, target := range []project.Target{android, android32, iOS, macOS} {
		for _, problem := range typeErrors(t, target, project.Main) {
			t.Errorf("%v: %s", target, problem)
		}
	}
}

func TestAMistakeForOneTargetIsFound(t *testing.T) {
	for target, want := range map[project.Target]string{
		android:   "",
		android32: "overflows",
		iOS:       "undefined: onlyForMacs",
		macOS:     "cannot use",
	} {
		got := strings.Join(typeErrors(t, target, fixtures+"mistaken"), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%v: got %q, want %q", target, got, want)
		}
	}
}

// permissionImports finds the imports for which gogio adds a permission to the
// manifest. For net, however indirect, that is INTERNET.
func permissionImports(t *testing.T, target project.Target, program string) (found []string) {
	for _, p := range dependencies(t, target, program) {
		for _, path := range p.Imports {
			if path == "net" || strings.HasPrefix(path, "gioui.org/app/permission/") {
				found = append(found, p.ImportPath+" imports "+path)
			}
		}
	}
	return found
}

func TestTheAndroidAppNeedsNoPermission(t *testing.T) {
	for _, arch := range []string{"arm64", "arm", "amd64", "386"} {
		for _, found := range permissionImports(t, project.Target{OS: "android", Arch: arch}, project.Main) {
			t.Errorf("%s: %s", arch, found)
		}
	}
}

func TestAnImportThatNeedsAPermissionIsFound(t *testing.T) {
	want := []string{
		"log/syslog imports net",
		"hedgerow/ci/internal/typecheck/testdata/greedy imports gioui.org/app/permission/camera",
	}
	if got := permissionImports(t, android, fixtures+"greedy"); !slices.Equal(got, want) {
		t.Fatalf("found %q", got)
	}
}
