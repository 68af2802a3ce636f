package campaign

import (
	"cmp"
	"errors"
	"time"

	"khatam/domain/reckon"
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

// Vault keeps the backups of the campaign at each path, whether or not it is still there.
type Vault interface {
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
func (l Library) BackUp(path string, occasion Occasion) (made bool, err error) {
	if made, err = l.Shelf.BackUp(path, l.Now(), occasion); !made || err != nil {
		return made, err
	}
	backups, err := l.Shelf.Backups(path)
	for _, backup := range Surplus(backups, l.Now()) {
		err = errors.Join(err, l.Shelf.Drop(backup))
	}
	return true, err
}

// BackUpHourly is BackUp for a program that closes a campaign after every change, and so cannot afford
// a backup each time. It makes none for a campaign that was only read.
func (l Library) BackUpHourly(c *Campaign) error {
	if !c.store.wrote {
		return nil
	}
	backups, err := l.Shelf.Backups(c.Path())
	if err == nil && (len(backups) == 0 || l.Now().Sub(backups[0].At).Abs() >= time.Hour) {
		_, err = l.BackUp(c.Path(), OnClosing)
	}
	return err
}

// Restore makes a new campaign file from a backup. It never overwrites a file.
func (l Library) Restore(backup Backup, path string) error {
	store, err := l.Shelf.Peek(backup.Path)
	if err != nil {
		return err
	}
	return errors.Join(store.CopyTo(path), store.Close())
}

// Holdings is what a backup holds.
type Holdings struct {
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
func (h Holdings) Tally() string {
	return cmp.Or(h.Fault, sheet.Dotted(h.Date, reckon.Count(h.Records, "record"), reckon.Number(h.Entries)+" in the chronicle"))
}

// Survey says what each backup of the campaign at a path holds, the newest first.
func (l Library) Survey(path string) ([]Holdings, error) {
	backups, err := l.Shelf.Backups(path)
	all := make([]Holdings, len(backups))
	for i, backup := range backups {
		all[i].Backup = backup
		if err := l.survey(&all[i]); err != nil {
			all[i].Fault = err.Error()
		}
	}
	return all, err
}

func (l Library) survey(h *Holdings) (err error) {
	store, err := l.Shelf.Peek(h.Path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	settings, err := l.campaignIn(store).Settings()
	if err != nil {
		return err
	}
	records, errRecords := store.Count(Query{Kinds: l.Catalog.SystemKinds()})
	entries, errEntries := store.Count(Query{Kinds: []string{EntryKind.Key}})
	last, _, errLast := store.Ends()
	h.Name, h.Date, h.Records, h.Entries, h.Last = settings.Name, settings.Date.String(), records, entries, last.Label
	return cmp.Or(errRecords, errEntries, errLast)
}
