// Package debian installs the system packages that the game and its tests need.
package debian

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"hedgerow/ci/internal/project"
)

// Need is a Debian package. If it has a Program, one of that name on PATH will do instead.
type Need struct{ Package, Program string }

// Window is what Gio and Oto need on Linux, to build and to run.
var Window = []Need{
	{"gcc", "gcc"}, {"pkg-config", "pkg-config"}, {Package: "libc6-dev"},
	{Package: "libx11-dev"}, {Package: "libx11-xcb-dev"}, {Package: "libxkbcommon-x11-dev"},
	{Package: "libxcursor-dev"}, {Package: "libxfixes-dev"}, {Package: "libwayland-dev"},
	{Package: "libegl-dev"}, {Package: "libvulkan-dev"}, {Package: "libasound2-dev"},
	{Package: "libgles2"}, {Package: "libgl1-mesa-dri"}, {Package: "libegl-mesa0"},
}

// Ensure installs whatever is missing, saying so first. On a system without
// apt it only names what is needed, and leaves the build to find any gap.
func Ensure(out io.Writer, needs []Need) error {
	var packages []string
	for _, need := range needs {
		if !project.OnPath(need.Program) {
			packages = append(packages, need.Package)
		}
	}
	if len(packages) == 0 {
		return nil
	}
	if !project.OnPath("apt-get") || !project.OnPath("dpkg-query") {
		fmt.Fprintln(out, "This system has no apt-get, so nothing will be installed. It needs its own equivalents of these Debian packages:", strings.Join(packages, " "))
		return nil
	}
	if packages = notInstalled(packages); len(packages) == 0 {
		return nil
	}
	list := strings.Join(packages, " ")
	if os.Geteuid() != 0 && !project.OnPath("sudo") {
		return fmt.Errorf("some Debian packages are missing. As root, run: apt-get install %s", list)
	}
	fmt.Fprintln(out, "Installing missing Debian packages:", list)
	// One dead source fails the update, though the others may have all that is needed.
	if err := aptGet(out, "update"); err != nil {
		fmt.Fprintf(out, "apt-get update failed (%v); trying the install all the same.\n", err)
	}
	if err := aptGet(out, append([]string{"install", "--yes", "--no-install-recommends"}, packages...)...); err != nil {
		return fmt.Errorf("could not install %s: %w", list, err)
	}
	return nil
}

func notInstalled(packages []string) []string {
	query := exec.Command("dpkg-query", append([]string{"--show", "--showformat", "${Package} ${db:Status-Status}\n"}, packages...)...)
	listing, _ := query.Output() // it fails if any name is new to it, but still lists the rest
	lines := strings.Split(string(listing), "\n")
	return slices.DeleteFunc(packages, func(name string) bool { return slices.Contains(lines, name+" installed") })
}

func aptGet(out io.Writer, args ...string) error {
	line := append([]string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}, args...)
	if os.Geteuid() != 0 {
		line = append([]string{"sudo"}, line...)
	}
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, out, out
	return cmd.Run()
}
