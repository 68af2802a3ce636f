// Package crashlog writes panics to a log file, for the window and the command line.
package crashlog

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

// Log is one program's log of its own faults.
type Log struct {
	// Home gives the folder that holds Khatam's own, such as os.UserCacheDir.
	Home             func() (string, error)
	Program, Version string
}

func (l Log) path() (string, error) {
	home, err := l.Home()
	return filepath.Join(home, "khatam", l.Program+".log"), err
}

func (l Log) open() (*os.File, error) {
	path, err := l.path()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
}

// Report logs what a deferred function has recovered, with the stack, and says in a sentence where. The
// sentence leaves the cause out, since that may quote a secret.
func (l Log) Report(cause any) string {
	entry := fmt.Sprintf("%s %s %s on %s/%s\npanic: %v\n\n%s\n", time.Now().Format(time.RFC3339),
		l.Program, l.Version, runtime.GOOS, runtime.GOARCH, cause, debug.Stack())
	file, err := l.open()
	if err == nil {
		_, err = file.WriteString(entry)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		fmt.Fprint(os.Stderr, entry)
		return fmt.Sprintf("The details went to standard error, because the log cannot be written: %v", err)
	}
	return "The details are in " + file.Name()
}

// CatchCrashes has the runtime add to the log whatever stops the program.
func (l Log) CatchCrashes() error {
	file, err := l.open()
	if err != nil {
		return err
	}
	return errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}

// Extent gives the log's path and its length, which is 0 if there is none.
func (l Log) Extent() (path string, length int) {
	path, errPath := l.path()
	if info, err := os.Stat(path); err == nil && errPath == nil {
		length = int(info.Size())
	}
	return path, length
}
