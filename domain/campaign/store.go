package campaign

import (
	"encoding/json"
	"time"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Store is a campaign file.
type Store interface {
	Reader
	Safekeeping
	// Write runs one transaction. An error from it leaves the file as it was.
	Write(func(Writer) error) error
	// Verify lists the damage to the file itself.
	Verify() ([]string, error)
	Close() error
}

// Reader reads a campaign file.
type Reader interface {
	// Load reads those of the records that exist.
	Load(...record.ID) ([]Stored, error)
	// LoadBefore is Load for the moment before a changeset.
	LoadBefore(changeset int64, ids ...record.ID) ([]Stored, error)
	// LinksTo lists the links to some records from those of some kinds, by the linking record's name.
	LinksTo(targets []record.ID, kinds []string) ([]Linkage, error)
	// Each visits every record, in the order of their ids.
	Each(func(Stored) error) error
	List(Query) ([]Row, error)
	Count(Query) (int, error)
	Search(Search) ([]Row, error)
	// Citing lists the records whose notes link to one, by name.
	Citing(id record.ID, limit int) ([]Row, error)
	// Mentioning gives the latest entries that mention a record, and how many do in all.
	Mentioning(id record.ID, limit int) ([]Row, int, error)
	Dues(DueQuery) ([]Due, error)
	// Waking lists the records that time changes by a date.
	Waking(by calendar.Date) ([]record.ID, error)
	History(HistoryQuery) ([]Changeset, error)
	Changes(changeset int64) ([]Change, error)
	CountChanges(changeset int64) (int, error)
	// ChangesTo lists what the changesets that stand did to one record, the oldest first.
	ChangesTo(record.ID) ([]Change, error)
	// Ends gives the changeset that undo would take back and the one that redo would restore.
	Ends() (undo, redo Changeset, err error)
	Attachment(record.Hash) ([]byte, error)
	Drafts() ([]Draft, error)
}

// Writer changes a campaign file inside a transaction.
type Writer interface {
	Reader
	Put(Stored, Index) error
	// PutAll is Put for many records at once.
	PutAll([]Filing) error
	Remove(...record.ID) error
	// Log puts a changeset on top of the undo stack and drops those that were undone.
	Log(Changeset, []Change) error
	MarkUndone(changeset int64, undone bool) error
	Attach(record.Hash, []byte) error
	Drafter
}

// Stored is a record as the file holds it.
type Stored struct {
	ID     record.ID       `json:"id"`
	Kind   string          `json:"kind"`
	Format int             `json:"format"`
	Body   json.RawMessage `json:"body"`
}

// Linkage is one record's link to another.
type Linkage struct {
	Record, Target record.ID
	Kind           string
}

// Index is what lists and searches need to know of a record. It can always be rebuilt from the body.
type Index struct {
	Name     string
	Folded   string
	Summary  string
	Words    string
	Hidden   bool
	Wakes    calendar.Date
	Cells    []SortCell
	Links    []record.ID
	Mentions []record.ID
	// Moment orders the records that mention the same one.
	Moment  int64
	Dues    []Due
	Passage Passage
}

// Passage is the folded words that a record is found by, each once and parted by spaces.
type Passage struct {
	// Name is empty for the chronicle's entries and minor records, which are found among the texts.
	Name, Open, Secret string
}

// Search finds the records that have a word starting with each of some folded words, the last written first.
type Search struct {
	Words []string
	// In is which of a passage's parts to look in.
	In    Reach
	Limit int
}

// Reach is how far a search looks.
type Reach int

// The reaches.
const (
	InNames Reach = iota
	InOpenText
	InAllText
)

// SortCell is a record's place in a list sorted by one field: by Number, then by Text.
type SortCell struct {
	Key    string
	Number float64
	Text   string
}

// Query picks and orders rows. Its zero value lists everything by name.
type Query struct {
	Kinds []string
	// Except are kinds to leave out.
	Except []string
	// Named matches a whole folded name.
	Named string
	// Words are folded, and each must be somewhere in the row's name or summary.
	Words     []string
	LinkingTo record.ID
	// About keeps the entries that mention a record, and Procedure those that one procedure wrote.
	About     record.ID
	Procedure string
	// Public leaves out hidden records, and the entries that mention one.
	Public bool
	// First are the records to put before the rest.
	First []record.ID
	// SortBy is one of the kind's columns, or empty for the name.
	SortBy     string
	Descending bool
	// Within, if set, keeps the rows whose rank by SortBy lies between its two figures.
	Within *[2]float64
	Offset int
	// Limit is 0 for no limit.
	Limit int
}

// DueQuery picks what falls due between two dates, the soonest first. What passes by itself before Today is left out.
type DueQuery struct {
	Today, From, Until calendar.Date
	// Except are kinds to leave out.
	Except []string
	Limit  int
}

// Row is a record as a list shows it.
type Row struct {
	ID      record.ID `json:"id"`
	Kind    string    `json:"kind"`
	Name    string    `json:"name"`
	Summary string    `json:"summary"`
	Hidden  bool      `json:"hidden"`
}

// Changeset is one step of the undo stack. The zero Changeset is none.
type Changeset struct {
	ID     int64     `json:"id"`
	Label  string    `json:"label"`
	At     time.Time `json:"at"`
	Undone bool      `json:"undone"`
}

// Change is what a changeset did to one record. Before is nil for an addition and After for a deletion.
type Change struct {
	Changeset     int64
	Record        record.ID
	Before, After *Stored
}

// HistoryQuery picks changesets, newest first.
type HistoryQuery struct {
	// ID keeps only that changeset.
	ID int64
	// Record keeps only the changesets that touched it.
	Record        record.ID
	Offset, Limit int
}

// Draft is unfinished work: a half-edited form or a ritual in progress. It is outside undo and export.
type Draft struct {
	ID    string
	Sort  DraftSort
	Title string
	Body  json.RawMessage
}

// DraftSort says what a draft is of.
type DraftSort string

// The sorts of draft.
const (
	FormDraft   DraftSort = "form"
	RitualDraft DraftSort = "ritual"
)
