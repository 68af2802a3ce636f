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
	// Replaced is a file that another was copied over or put in the place of, as a syncing program does.
	Replaced
	Locked
	DiskFault
	Corrupt
	// NoJournal is a file beside which SQLite cannot make the journal that every change needs.
	NoJournal
)

var troubleWords = map[Trouble]string{
	DiskFull:  "the disk that holds %s is full",
	ReadOnly:  "%s is read-only, or its folder is",
	Missing:   "%s has been moved, renamed or deleted",
	Replaced:  "another file has taken the place of %s",
	Locked:    "another program has kept %s locked for too long",
	DiskFault: "the disk that holds %s has failed or is full",
	Corrupt:   "%s is damaged",
	NoJournal: "the helper file that each change needs cannot be made beside %s; " +
		"the name may be too long, or the folder closed to you",
}

// FileError means that the file is at fault, and not what was asked of it. Nothing in it has changed.
type FileError struct {
	Path    string
	Trouble Trouble
	// Kept is the backup that holds a Replaced campaign as it last was. It is empty if there is none.
	Kept string
}

func (e *FileError) Error() string { return fmt.Sprintf(troubleWords[e.Trouble], e.Path) }

// Orphaned reports whether closing the campaign may lose all of it, since the open file has no name left.
func (e *FileError) Orphaned() bool {
	return e.Trouble == Missing || (e.Trouble == Replaced && e.Kept == "")
}

// LostChanges tells the GM that a file lacks changes that were saved in it, and that a backup has them.
func LostChanges(path string) string {
	return fmt.Sprintf("%s lacks changes that were saved in it on this computer. A syncing program or a copy has put "+
		"another version in its place. Your version is safe among the backups, as “%s”.", path, BeforeOverwrite)
}

// FileState is what a store knows of its own file.
type FileState interface {
	Path() string
	// Revision rises with every write that changes the file, whoever makes it.
	Revision() (int64, error)
	// Reachable gives a FileError if a write is bound to fail. While none is, it waits for no lock.
	Reachable() error
	// SetAside gives, once, the backup that was made because the file had lost saved changes. It is mostly empty.
	SetAside() string
	// CopyTo writes the campaign whole to a new file, even if its own is gone. It never overwrites.
	CopyTo(path string) error
}
