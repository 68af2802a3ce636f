package campaign

import (
	"errors"
	"time"
)

// Occasion is why a backup was made.
type Occasion string

// The occasions.
const (
	OnClosing     Occasion = "on closing"
	WhenIdle      Occasion = "when idle"
	OnRequest     Occasion = "on request"
	BeforeUpgrade Occasion = "before an upgrade"
	BeforeMending Occasion = "before mending"
	// BeforeOverwrite is the campaign as it was last saved, before another file took its place or it was deleted.
	BeforeOverwrite Occasion = "before it was replaced"
)

// BeforeRewriting reports whether Khatam was about to rewrite the file in a way that no undo can take back.
func (o Occasion) BeforeRewriting() bool { return o == BeforeUpgrade || o == BeforeMending }

// Backup is a whole copy of a campaign as it once was.
type Backup struct {
	Path     string    `json:"file"`
	At       time.Time `json:"at"`
	Occasion Occasion  `json:"occasion"`
	Revision int64     `json:"-"`
	Bytes    int64     `json:"bytes"`
	// Damaged marks a backup of a campaign that was damaged already, or one that cannot be opened.
	Damaged bool `json:"damaged,omitempty"`
}

// ErrGaveWay means that a backup was dropped so that a change need not wait for it.
var ErrGaveWay = errors.New("the backup gave way to a change")

// BackupStore keeps the backups of the campaign at each path, whether or not it is still there.
type BackupStore interface {
	// Backups lists them, the newest first.
	Backups(path string) ([]Backup, error)
	// BackUp makes one, unless the newest holds the campaign as it is. A change made meanwhile by this
	// program does not wait for it: the backup ends with ErrGaveWay.
	BackUp(path string, at time.Time, occasion Occasion) (made bool, err error)
	Drop(Backup) error
	// KeepSpare makes the copy that follows every change to a campaign, so that the first change need not wait for it.
	KeepSpare(path string) error
	// Peek opens a file only to read it, and does not upgrade it.
	Peek(path string) (Store, error)
}
