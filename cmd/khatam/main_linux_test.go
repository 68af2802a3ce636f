package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"khatam/cmd/internal/wiring"
	"khatam/domain/campaign"
)

// asKhatam is the variable that makes the test's own binary the program.
const asKhatam = "KHATAM_TEST_MAIN"

// patience ends a test whose program hangs.
const patience = time.Minute

func TestMain(m *testing.M) {
	if os.Getenv(asKhatam) != "" {
		main()
		return
	}
	m.Run()
}

// desktop is a home folder with no display, and a zenity that writes down what it is given.
type desktop struct {
	t    *testing.T
	home string
}

func newDesktop(t *testing.T) desktop {
	d := desktop{t: t, home: t.TempDir()}
	zenity := "#!/bin/sh\necho \"$@\" >\"$HOME/box\"\n"
	require.NoError(t, os.WriteFile(filepath.Join(d.home, "zenity"), []byte(zenity), 0o700))
	return d
}

func needsX(t *testing.T) {
	for _, program := range []string{"xvfb-run", "xwininfo"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is missing; make test installs it on Debian and Ubuntu", program)
		}
	}
}

func (d desktop) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.t.Context(), patience)
	d.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Env = []string{
		asKhatam + "=1", "HOME=" + d.home, "PATH=" + d.home + ":" + os.Getenv("PATH"), "LC_ALL=C.UTF-8",
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	return command
}

// underX gives xvfb-run a file of its own, since it can fail to remove the folder that it would otherwise make.
func (d desktop) underX(args ...string) *exec.Cmd {
	return d.command("xvfb-run", append([]string{"-a", "-f", filepath.Join(d.home, "Xauthority")}, args...)...)
}

// stopsWith runs a command that must fail, with some words both on standard error and in a message box.
func (d desktop) stopsWith(words string, command *exec.Cmd) {
	output, _ := command.CombinedOutput() // the exit code tells
	require.Equal(d.t, exitFailure, command.ProcessState.ExitCode(), "%s", output)
	require.Contains(d.t, string(output), words)
	require.EventuallyWithT(d.t, func(t *assert.CollectT) {
		box, _ := os.ReadFile(filepath.Join(d.home, "box")) // which is written after the program has gone
		assert.Contains(t, string(box), words)
	}, patience, 10*time.Millisecond)
}

func TestWithoutADisplayItSaysSo(t *testing.T) {
	d := newDesktop(t)
	d.stopsWith("DISPLAY or WAYLAND_DISPLAY", d.command(os.Args[0]))
}

func TestWithoutOpenGLItSaysSo(t *testing.T) {
	needsX(t)
	d := newDesktop(t)
	d.stopsWith("OpenGL 2.1", d.underX("-s", "-extension GLX", os.Args[0]))
}

func TestTheWindowHasTheClassThatTheLauncherLooksFor(t *testing.T) {
	needsX(t)
	d := newDesktop(t)
	path := filepath.Join(d.home, "Saga"+campaign.Extension)
	files := wiring.Files()
	made, err := files.Create(path, campaign.CreateOptions{Name: "Saga", Systems: files.Catalog.SystemKeys()})
	require.NoError(t, err)
	require.NoError(t, made.Close())

	const script = `"$0" "$1" >&2 &
until xwininfo -root -tree | grep Saga; do kill -0 $! || exit; sleep 0.1; done
kill -KILL $!`
	class, err := d.underX("sh", "-c", script, os.Args[0], path).Output()
	require.NoError(t, err)

	launcher, err := os.ReadFile("../../assets/linux/app.khatam.desktop")
	require.NoError(t, err)
	_, wanted, _ := strings.Cut(string(launcher), "StartupWMClass=")
	wanted, _, _ = strings.Cut(wanted, "\n")
	require.Contains(t, string(class), `("khatam" "`+wanted+`")`)
}
