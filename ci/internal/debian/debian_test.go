package debian

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hedgerow/ci/internal/standin"
)

var needs = []Need{{Package: "libhave"}, {Package: "libremoved"}, {Package: "libnew"}, {Package: "nodejs", Program: "node"}}

func debianWith(t *testing.T, aptScript string) standin.Path {
	path := standin.OnlyPath(t, "env")
	path.Add("node", "")
	path.Add("sudo", `exec "$@"`)
	path.Add("dpkg-query", "echo libhave installed; echo libremoved config-files; exit 1")
	path.Add("apt-get", aptScript)
	return path
}

func TestSaysSoThenInstallsOnlyWhatIsMissingWithAStandInApt(t *testing.T) {
	path := debianWith(t, "echo apt speaks")
	var out strings.Builder
	if err := Ensure(&out, needs); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(out.String(), "Installing missing Debian packages: libremoved libnew\napt speaks") {
		t.Errorf("it said %q", &out)
	}
	if got, want := fmt.Sprint(path.Calls("apt-get")), "[[-qq update] [-qq install --yes --no-install-recommends libremoved libnew]]"; got != want {
		t.Errorf("apt-get ran as %s, want %s", got, want)
	}
	if usedSudo := len(path.Calls("sudo")) > 0; usedSudo == (os.Geteuid() == 0) {
		t.Errorf("user %d, and sudo used: %v", os.Geteuid(), usedSudo)
	}
}

func TestIsSilentWhenNothingIsMissing(t *testing.T) {
	path := debianWith(t, "")
	var out strings.Builder
	if err := Ensure(&out, needs[:1]); err != nil || out.Len() > 0 || path.Calls("apt-get") != nil {
		t.Errorf("error %v, output %q, apt-get %v", err, &out, path.Calls("apt-get"))
	}
}

func TestAFailedInstallNamesThePackages(t *testing.T) {
	debianWith(t, "exit 100")
	if err := Ensure(new(strings.Builder), needs); err == nil || !strings.Contains(err.Error(), "libremoved libnew") {
		t.Errorf("got %v", err)
	}
}

func TestAnotherSystemIsToldWhatItNeeds(t *testing.T) {
	standin.OnlyPath(t)
	var out strings.Builder
	if err := Ensure(&out, needs); err != nil || !strings.Contains(out.String(), "libhave libremoved libnew nodejs") {
		t.Errorf("error %v, output %q", err, &out)
	}
}
