package e2e

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"hedgerow/ci/internal/browser"
	"hedgerow/ci/internal/project"
)

var desktopProgram = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "hedgerow")
	_, err := project.Target{}.Go("build", "-o", path, project.Main)
	return path, err
})

// desktop is a home folder and, once it is started, an X server of the test's own.
type desktop struct {
	t       *testing.T
	home    string
	display string
}

func newDesktop(t *testing.T) *desktop { return &desktop{t: t, home: t.TempDir()} }

// startX runs Xvfb on a free display until the test ends.
func (d *desktop) startX() {
	server := exec.CommandContext(d.t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset")
	// Killed outright, it would leave its socket behind.
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	out, err := server.StdoutPipe()
	must(d.t, err)
	must(d.t, server.Start())
	d.t.Cleanup(func() { server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	must(d.t, err)
	d.display = ":" + strings.TrimSpace(number)
}

// command prepares a program that sees nothing of the real desktop: not its save, screen or speakers.
func (d *desktop) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = d.home
	cmd.Env = []string{"HOME=" + d.home, "DISPLAY=" + d.display, "ALSA_CONFIG_PATH=" + os.DevNull}
	return cmd
}

func (d *desktop) xdotool(args ...string) string {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), browser.Patience)
	defer cancel()
	out, err := project.Output(d.command(ctx, "xdotool", args...))
	must(d.t, err)
	return out
}

// repeatUntil opens a program's window, and repeats an xdotool command in its
// middle until the save shows the effect. Input before the first frame is lost, hence the repeats.
func (d *desktop) repeatUntil(program, link, input string, done func(savedGame) bool) {
	d.t.Helper()
	var output bytes.Buffer
	game := d.command(d.t.Context(), program, link)
	game.Stdout, game.Stderr = &output, &output
	must(d.t, game.Start())
	defer func() {
		game.Process.Kill()
		game.Wait()
		if d.t.Failed() {
			d.t.Logf("the game printed:\n%s", &output)
		}
	}()
	window := d.xdotool("search", "--sync", "--onlyvisible", "--name", "Hedgerow")
	// With no window manager, keys go to the window under the pointer.
	d.xdotool("mousemove", "--window", window, "560", "330")
	if !browser.Eventually(func() bool {
		d.xdotool(strings.Fields(input)...)
		return done(d.saved())
	}) {
		d.t.Fatalf("%q had no effect; the save has %+v", input, d.saved())
	}
}

func (d *desktop) saved() savedGame {
	text, err := os.ReadFile(filepath.Join(d.home, ".config", "hedgerow", "save.json"))
	if !errors.Is(err, fs.ErrNotExist) {
		must(d.t, err)
	}
	return parseSave(d.t, text)
}

func TestRealWindowTakesKeysAndClicks(t *testing.T) {
	t.Parallel()
	program, err := desktopProgram()
	must(t, err)
	d := newDesktop(t)
	d.startX()
	d.repeatUntil(program, "burrow/calm/7", "click 1", func(s savedGame) bool { return s.Bests.Burrow["calm"] > 0 })
	d.repeatUntil(program, " Tangle/1 ", "key "+keyHint+" Return", func(s savedGame) bool { return len(s.Tangle.Gone)+len(s.Bests.Helped) > 0 })
	if d.saved().Bests.Burrow["calm"] == 0 {
		t.Error("the second window lost the first one's best")
	}
}

func TestProgramSaysInOneLineWhyItCannotStart(t *testing.T) {
	t.Parallel()
	program, err := desktopProgram()
	must(t, err)
	for link, want := range map[string]struct {
		status int
		words  string
	}{
		"tangle/0": {2, saysNoLevel},
		"tangle/1": {1, "no display"},
	} {
		cmd := newDesktop(t).command(t.Context(), program, link)
		out, _ := cmd.CombinedOutput()
		if line := string(out); cmd.ProcessState.ExitCode() != want.status || strings.Count(line, "\n") != 1 || !strings.Contains(line, want.words) {
			t.Errorf("%s: %v, printing %q; want status %d and one line with %q", link, cmd.ProcessState, line, want.status, want.words)
		}
	}
}
