package campaign

import (
	"cmp"
	"errors"
	"time"

	"khatam/domain/calc"
	"khatam/domain/sheet"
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
)

// Backup is a whole copy of a campaign as it once was.
type Backup struct {
	Path     string    `json:"file"`
	At       time.Time `json:"at"`
	Occasion Occasion  `json:"occasion"`
	Revision int64     `json:"-"`
	Bytes    int64     `json:"bytes"`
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
	// Peek opens a file only to read it, and does not upgrade it.
	Peek(path string) (Store, error)
}

// BackUp backs up the campaign at a path if it has changed since its last backup, and thins the older ones.
func (f Files) BackUp(path string, occasion Occasion) (made bool, err error) {
	if made, err = f.FileStore.BackUp(path, f.Now(), occasion); !made || err != nil {
		return made, err
	}
	backups, err := f.FileStore.Backups(path)
	for _, backup := range Surplus(backups, f.Now()) {
		err = errors.Join(err, f.FileStore.Drop(backup))
	}
	return true, err
}

// BackUpHourly is BackUp for a program that closes a campaign after every change, and so cannot afford
// a backup each time. It makes none for a campaign that was only read.
func (f Files) BackUpHourly(c *Campaign) error {
	if !c.store.wrote {
		return nil
	}
	backups, err := f.FileStore.Backups(c.Path())
	if err == nil && (len(backups) == 0 || f.Now().Sub(backups[0].At).Abs() >= time.Hour) {
		_, err = f.BackUp(c.Path(), OnClosing)
	}
	return err
}

// Restore makes a new campaign file from a backup. It never overwrites a file.
func (f Files) Restore(backup Backup, path string) error {
	store, err := f.FileStore.Peek(backup.Path)
	if err != nil {
		return err
	}
	return errors.Join(store.CopyTo(path), store.Close())
}

// BackupInfo is what a backup holds.
type BackupInfo struct {
	Backup
	Name    string `json:"name"`
	Date    string `json:"date"`
	Records int    `json:"records"`
	Entries int    `json:"entries"`
	// Last is the label of its newest change.
	Last string `json:"last-change"`
	// Fault says why the backup cannot be read.
	Fault string `json:"fault,omitempty"`
}

// Tally tells the campaign's date and size in a line.
func (h BackupInfo) Tally() string {
	return cmp.Or(h.Fault, sheet.Dotted(h.Date, calc.Count(h.Records, "record"), calc.Format(h.Entries)+" in the chronicle"))
}

// DescribeBackups says what each backup of the campaign at a path holds, the newest first.
func (f Files) DescribeBackups(path string) ([]BackupInfo, error) {
	backups, err := f.FileStore.Backups(path)
	all := make([]BackupInfo, len(backups))
	for i, backup := range backups {
		all[i].Backup = backup
		if err := f.describeBackup(&all[i]); err != nil {
			all[i].Fault = err.Error()
		}
	}
	return all, err
}

func (f Files) describeBackup(h *BackupInfo) (err error) {
	store, err := f.FileStore.Peek(h.Path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	settings, err := f.campaignIn(store).Settings()
	if err != nil {
		return err
	}
	records, errRecords := store.Count(Query{Kinds: f.Catalog.SystemKinds()})
	entries, errEntries := store.Count(Query{Kinds: []string{EntryKind.Key}})
	last, _, errLast := store.Ends()
	h.Name, h.Date, h.Records, h.Entries, h.Last = settings.Name, settings.Date.String(), records, entries, last.Label
	return cmp.Or(errRecords, errEntries, errLast)
}
