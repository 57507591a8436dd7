// Package pack makes the package for each platform.
package pack

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hedgerow/ci/internal/project"
	"hedgerow/ci/internal/site"
)

const usage = `Usage: ci/package TARGET DIR [FLAGS]

Packages Hedgerow into DIR, and leaves whatever else is there alone.

  web      a static folder, for any host and path    needs only Go
  windows  a .zip                                    needs only Go
  linux    a .tar.gz                                 needs Linux
  android  an .apk and an .aab                       needs gogio and Android's SDK
  ios      an .ipa, or unsigned a simulator's .app   needs gogio and Xcode
  macos    an .app                                   needs gogio and Xcode
  js       as web, but compiled by gogio             needs gogio

`

var targets = map[string]func(*job) error{
	"web": (*job).web, "windows": (*job).windows, "linux": (*job).linux,
	"android": (*job).android, "ios": (*job).ios, "macos": (*job).macos, "js": (*job).js,
}

// job is one package to make.
type job struct {
	out            io.Writer
	dir            string
	version, appID string
	signKey, arch  string
	build          int
}

// Run makes the package that the command line asks for, and reports to out.
func Run(out io.Writer, args []string) error {
	j := job{out: out}
	flags := flag.NewFlagSet("ci/package", flag.ContinueOnError)
	flags.StringVar(&j.version, "version", "", "the version, such as 1.2.3 (default: the one in the source)")
	flags.IntVar(&j.build, "build", 0, "the stores' build number, which must rise with each upload (default: 1002003 for 1.2.3)")
	flags.StringVar(&j.appID, "appid", "games.hedgerow.app", "the app's id in the stores")
	flags.StringVar(&j.signKey, "signkey", "", "android: a keystore, with its password in GOGIO_SIGNPASS; ios: a provisioning profile; macos: a signing identity")
	flags.StringVar(&j.arch, "arch", "", "amd64 or arm64, for windows (default amd64) and macos (default arm64)")
	words, err := project.Parse(flags, usage, args)
	if err != nil {
		return err
	}
	choices := "TARGET is one of " + strings.Join(slices.Sorted(maps.Keys(targets)), ", ")
	if len(words) != 2 || words[1] == "" {
		return project.Misuse("expected TARGET DIR, where " + choices)
	}
	target := strings.ToLower(strings.TrimSpace(words[0]))
	if targets[target] == nil {
		return project.Misuse(fmt.Sprintf("there is no target %q: %s", words[0], choices))
	}
	if err := j.checkFlags(target); err != nil {
		return err
	}
	if j.dir, err = filepath.Abs(words[1]); err != nil {
		return err
	}
	if info, err := os.Stat(j.dir); err == nil && !info.IsDir() {
		return project.Misuse(j.dir + " is a file, and DIR must be a folder")
	}
	fmt.Fprintf(out, "Packaging Hedgerow %s for %s.\n", j.version, target)
	return targets[target](&j)
}

// maxBuild is the highest version code that Google Play takes.
const maxBuild = 2_100_000_000

// checkFlags refuses what no store would take, and fills in the version and build.
func (j *job) checkFlags(target string) (err error) {
	if j.version == "" {
		if j.version, err = project.Version(); err != nil {
			return err
		}
	}
	parts := regexp.MustCompile(`^[vV]?((\d{1,3})\.(\d{1,3})\.(\d{1,3}))$`).FindStringSubmatch(strings.TrimSpace(j.version))
	if parts == nil {
		return project.Misuse(fmt.Sprintf("the version must be three numbers up to 999, such as 1.2.3, not %q", j.version))
	}
	j.version = parts[1]
	if j.build == 0 {
		for _, part := range parts[2:] {
			number, _ := strconv.Atoi(part) // digits, by the pattern
			j.build = j.build*1000 + number
		}
	}
	switch {
	case j.build < 1 || j.build > maxBuild:
		return project.Misuse(fmt.Sprintf("the build number must be from 1 to %d", maxBuild))
	case !regexp.MustCompile(`^[A-Za-z][\w-]*(\.[A-Za-z][\w-]*)+$`).MatchString(j.appID):
		return project.Misuse(fmt.Sprintf("the app id must be like org.example.hedgerow, not %q", j.appID))
	case j.arch != "" && (target != "windows" && target != "macos" || j.arch != "amd64" && j.arch != "arm64"):
		return project.Misuse("-arch is amd64 or arm64, and only for windows and macos")
	case j.signKey != "" && target != "android" && target != "ios" && target != "macos":
		return project.Misuse("-signkey is only for android, ios and macos")
	}
	return nil
}

func (j *job) web() error {
	if err := site.Build(j.dir, j.version); err != nil {
		return err
	}
	j.wrote(filepath.Join(j.dir, site.Page))
	return nil
}

// fileName is the name of this version's package, which ends in suffix.
func (j *job) fileName(suffix string) string { return "hedgerow-" + j.version + suffix }

// save writes a file into the job's folder.
func (j *job) save(name string, data []byte) error {
	if err := os.MkdirAll(j.dir, 0o755); err != nil {
		return err
	}
	path := filepath.Join(j.dir, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	j.wrote(path)
	return nil
}

func (j *job) wrote(path string) { fmt.Fprintln(j.out, "Wrote", path) }
