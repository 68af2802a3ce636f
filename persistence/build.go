package persistence

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/natefinch/atomic"
)

// unfinished starts the name of a file that is being built.
const unfinished = ".khatam-"

// build has an empty file filled, and gives it its name once it is whole and on the disk. It never overwrites.
func build(path string, fill func(building string) error) error {
	if err := checkNotDevice(path); err != nil {
		return err
	}
	if exists(path) {
		return fmt.Errorf("%s exists already, and Khatam never overwrites a file", path)
	}
	return buildAs(path, fill, func(building string) error { return renameToNew(building, path) })
}

// checkNotDevice refuses a name such as NUL, under which Windows would write to a device and keep nothing.
func checkNotDevice(path string) error {
	if runtime.GOOS == "windows" && !filepath.IsLocal(filepath.Base(path)) {
		return fmt.Errorf("%s cannot be made: Windows keeps that name for its own use", path)
	}
	return nil
}

// buildOver is build for a file of Khatam's own, which it replaces.
func buildOver(path string, fill func(building string) error) error {
	return buildAs(path, fill, func(building string) error { return renameDatabase(building, path) })
}

// buildAs has a file filled beside a path, and has it named once it is on the disk.
func buildAs(path string, fill, name func(building string) error) error {
	folder := filepath.Dir(path)
	if _, err := os.Stat(folder); err != nil {
		return fmt.Errorf("there is no folder %s to put the campaign in", folder)
	}
	file, err := os.OpenFile(filepath.Join(folder, unfinished+rand.Text()[:8]), os.O_CREATE|os.O_EXCL|os.O_RDWR, 0o644)
	if err != nil {
		return fmt.Errorf("%s cannot be made: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name()) //nolint:errcheck // it is gone already once the campaign is in place
	if err = fill(file.Name()); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return name(file.Name())
}

// renameToNew claims the name first, so that the rename cannot replace a file that has appeared meanwhile.
func renameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(claim.Close(), renameDatabase(from, to))
}

// renameDatabase gives a file its name in a way that outlasts a power cut.
func renameDatabase(from, to string) error {
	// SQLite would roll the journal of an earlier namesake into this file.
	if journal := to + "-journal"; exists(journal) {
		if err := os.Remove(journal); err != nil {
			return err
		}
	}
	if err := atomic.ReplaceFile(from, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

// syncFolder puts a folder's names on the disk. Windows cannot, and has ReplaceFile write through instead.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	if err = folder.Sync(); errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // as on some network drives
	}
	return errors.Join(err, folder.Close())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
