package pack

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"hedgerow/assets"
	"hedgerow/ci/internal/project"
	"hedgerow/ci/internal/site"
)

const minIOS = "15"

func (j *job) ios() error {
	if j.signKey == "" {
		fmt.Fprintln(j.out, "With no -signkey, this is an app for the simulator.")
		return j.app("ios", "Hedgerow.app", missingXcode(), "-minsdk", minIOS)
	}
	if err := j.findSignKey(); err != nil {
		return err
	}
	return j.app("ios", j.fileName(".ipa"), missingXcode(), "-minsdk", minIOS)
}

func (j *job) macos() error {
	return j.app("macos", "Hedgerow.app", missingXcode(), "-arch", cmp.Or(j.arch, "arm64"))
}

// js keeps only gogio's wasm. Its page and script start the game with no
// progress, no messages and no policy, and ours load the same program.
func (j *job) js() error {
	scratch, err := os.MkdirTemp("", "hedgerow-js-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := j.gogio("js", scratch, nil); err != nil {
		return err
	}
	wasm, err := os.ReadFile(filepath.Join(scratch, "main.wasm"))
	if err != nil {
		return fmt.Errorf("gogio made no program: %w", err)
	}
	if err := site.Assemble(j.dir, wasm); err != nil {
		return err
	}
	j.wrote(filepath.Join(j.dir, site.Page))
	return nil
}

// app has gogio make one app in the job's folder. The licences go beside it,
// because adding a file to it would break its signature.
func (j *job) app(target, name string, missing []string, flags ...string) error {
	if err := os.MkdirAll(j.dir, 0o755); err != nil {
		return err
	}
	path := filepath.Join(j.dir, name)
	if err := j.gogio(target, path, missing, flags...); err != nil {
		return err
	}
	j.wrote(path)
	return j.save(site.Licences, []byte(assets.Licences()))
}

// gogio runs gogio. What seems to be missing does not stop it, since gogio may
// know of places that are not looked in here, but is named before and after.
func (j *job) gogio(target, output string, missing []string, flags ...string) error {
	if !project.OnPath("gogio") {
		missing = slices.Insert(missing, 0, "gogio, on PATH: go install gioui.org/cmd/gogio@latest")
		return errors.New(target + " cannot be packaged yet." + toInstall(missing))
	}
	if len(missing) > 0 {
		fmt.Fprintln(j.out, "Some of gogio's tools were not found."+toInstall(missing))
	}
	args := []string{
		"-target", target, "-appid", j.appID, "-name", "Hedgerow",
		"-version", fmt.Sprint(j.version, ".", j.build), // gogio wants exactly four numbers
		"-icon", filepath.Join(project.Root(), project.Icon),
		"-ldflags", project.Stamp(j.version),
	}
	if j.signKey != "" {
		args = append(args, "-signkey", j.signKey)
	}
	cmd := project.Target{}.Command("gogio", slices.Concat(args, flags, []string{"-o", output, project.Main})...)
	cmd.Stdout, cmd.Stderr = j.out, j.out
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("gogio could not make %s (%w).%s", filepath.Base(output), err, toInstall(missing))
	}
	return nil
}

// findSignKey makes the key's path absolute, since gogio runs in another folder.
func (j *job) findSignKey() (err error) {
	if _, err := os.Stat(j.signKey); err != nil {
		return project.Misuse("-signkey: " + err.Error())
	}
	j.signKey, err = filepath.Abs(j.signKey)
	return err
}

func toInstall(missing []string) string {
	if len(missing) == 0 {
		return ""
	}
	return " Install:\n  - " + strings.Join(missing, "\n  - ")
}

// missingXcode asks for xcodebuild to answer: every Mac has a stub of that name.
func missingXcode() []string {
	if exec.Command("xcodebuild", "-version").Run() == nil {
		return nil
	}
	return []string{"Xcode, on a Mac, from the App Store; then: sudo xcode-select --switch /Applications/Xcode.app"}
}
