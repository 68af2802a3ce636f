package campaign

import "fmt"

// Trouble is something that keeps a campaign's file from being used.
type Trouble int

// The troubles.
const (
	DiskFull Trouble = iota
	ReadOnly
	// Missing is a file that was moved, renamed or deleted while it was open.
	Missing
	// Replaced is a file in whose place another was put, as a syncing program does.
	Replaced
	Locked
	DiskFault
	Corrupt
)

var troubleWords = map[Trouble]string{
	DiskFull:  "the disk that holds %s is full",
	ReadOnly:  "%s is read-only, or its folder is",
	Missing:   "%s has been moved, renamed or deleted",
	Replaced:  "another file has taken the place of %s",
	Locked:    "another program has kept %s locked for too long",
	DiskFault: "the disk that holds %s has failed or is full",
	Corrupt:   "%s is damaged",
}

// FileError means that the file is at fault, and not what was asked of it. Nothing in it has changed.
type FileError struct {
	Path    string
	Trouble Trouble
}

func (e *FileError) Error() string { return fmt.Sprintf(troubleWords[e.Trouble], e.Path) }

// Orphaned reports whether closing the campaign may lose all of it, since the open file has no name left.
func (e *FileError) Orphaned() bool { return e.Trouble == Missing || e.Trouble == Replaced }

// FileState is what a store knows of its own file.
type FileState interface {
	Path() string
	// Revision rises with every write that changes the file, whoever makes it.
	Revision() (int64, error)
	// Reachable gives a FileError if a write is bound to fail. It never waits for a lock.
	Reachable() error
	// CopyTo writes the campaign whole to a new file, even if its own is gone. It never overwrites.
	CopyTo(path string) error
}
