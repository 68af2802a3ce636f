package transfer

import (
	"context"
	"encoding/json/jsontext"
	"fmt"

	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Incoming is one record as a source gives it. It may be new, or say more of one that the campaign has.
type Incoming struct {
	// Where is its place in the source, as "lords.csv, row 4".
	Where string
	// Source is the place of its source among those of the import, and Passage the Where of its text there.
	Source  int
	Passage string
	Kind    *record.Kind
	// ID is empty unless the source comes from Khatam.
	ID   record.ID
	Name string
	// Finished marks a record that Khatam wrote whole, which is stored just as it is.
	Finished bool
	// WithSecrets marks one whose source says that it has what players may not see. No other can take that away.
	WithSecrets bool
	// OrKind is a second kind to try, if the campaign has the name only under that kind. It may be nil.
	OrKind *record.Kind
	// Plan is set on a cell of a grid. From the open season on, it is read in place of Fill.
	Plan *PlanLine
	// Fill writes what the source says into a blank record or a copy of the campaign's, and leaves the rest.
	Fill func(record.Record, *Filling) error
}

// Filling is the context in which Incoming.Fill fills a record.
type Filling struct {
	// View is the campaign with all of the incoming records.
	record.View
	// Fresh says that the record is a blank one.
	Fresh   bool
	Remarks []string
	// Refusal says why the campaign's record cannot take what the source says.
	Refusal string
	// Values are the GM's corrections, which outrank the source, and Questions those that are still wanted.
	Values    []record.Assignment
	Questions []Question
	// Review is set by a source that can show how it was read. It is called only if the GM looks.
	Review func() Review
}

// Remark points something out to the GM.
func (f *Filling) Remark(format string, values ...any) {
	f.Remarks = append(f.Remarks, fmt.Sprintf(format, values...))
}

// Batch is all that some sources hold.
type Batch struct {
	// Title names the sources.
	Title    string
	Records  []Incoming
	Prepared []PreparedRitual
	// Plans can only be plans, and Messages may hold some.
	Plans    []PlanLine
	Messages []Message
	Pictures map[record.Hash][]byte
	// Notices are about a source as a whole, and Skipped names what in it is no record.
	Notices, Skipped []string
	Strays           []Stray
	Decodings        []Decoding
	// HiddenNames are names that its campaign kept from players, though no record has them any more.
	HiddenNames []string
}

// PreparedRitual is a ritual that the GM has set up ahead, as an export carries it.
type PreparedRitual struct {
	Name      string            `json:"name"`
	Procedure string            `json:"procedure"`
	Setup     jsontext.Value    `json:"setup"`
	Modifiers []ritual.Modifier `json:"modifiers,omitempty"`
	// Where is its place in a source.
	Where string `json:"-"`
}

// Readers read the formats of a system's own game. Each reports whether it knew the source's format. Text is also given
// the library's records, for those that a source only names.
type Readers struct {
	Text func(into *Batch, passage Passage, starters []record.Record) bool
	JSON func(into *Batch, where string, document jsontext.Value) (bool, error)
}

// Passage is a text to read, with what the GM has said of its lines.
type Passage struct {
	Where, Text string
	Corrections []LineCorrection
}

// Quotable is a record that its game's books would print as a stat block.
type Quotable interface {
	StatBlock(record.View) string
}

// Task is long work that can be watched and cancelled.
type Task struct {
	context.Context
	// OnProgress hears how far it has come. It may be nil, and is called from wherever the work runs.
	OnProgress func(stage string, done, of int)
}

// Report reports progress, and gives an error once the work is cancelled.
func (t Task) Report(stage string, done, of int) error {
	if t.OnProgress != nil {
		t.OnProgress(stage, done, of)
	}
	return t.Err()
}
