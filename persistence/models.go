package persistence

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

// The tables are made by the migrations and never by AutoMigrate, which can drop rows without an error.
// GORM names each table after its model, less the suffix.

type recordModel struct {
	ID     record.ID `gorm:"primaryKey"`
	Kind   string
	Format int
	Body   string
}

func (m recordModel) stored() campaign.Stored {
	return campaign.Stored{ID: m.ID, Kind: m.Kind, Format: m.Format, Body: json.RawMessage(m.Body)}
}

type changesetModel struct {
	ID    int64 `gorm:"primaryKey"`
	Label string
	// At is in Unix milliseconds.
	At     int64
	Undone bool
}

func (m changesetModel) changeset() campaign.Changeset {
	return campaign.Changeset{ID: m.ID, Label: m.Label, At: time.UnixMilli(m.At), Undone: m.Undone}
}

type changeModel struct {
	ChangesetID  int64
	Position     int
	RecordID     record.ID
	Kind         string
	BeforeFormat int
	BeforeBody   *string
	AfterFormat  int
	AfterBody    *string
}

// kindChange parts the two kinds of a record that a change has made another kind of, as "character>magus".
const kindChange = ">"

func changeModelOf(changeset int64, position int, change campaign.Change) changeModel {
	m := changeModel{ChangesetID: changeset, Position: position, RecordID: change.Record}
	if before := change.Before; before != nil {
		m.Kind, m.BeforeFormat, m.BeforeBody = before.Kind, before.Format, new(string(before.Body))
	}
	if after := change.After; after != nil {
		m.AfterFormat, m.AfterBody = after.Format, new(string(after.Body))
		if m.Kind != "" && m.Kind != after.Kind {
			m.Kind += kindChange + after.Kind
		} else {
			m.Kind = after.Kind
		}
	}
	return m
}

func (m changeModel) change() campaign.Change {
	was, is, _ := strings.Cut(m.Kind, kindChange)
	side := func(kind string, format int, body *string) *campaign.Stored {
		if body == nil {
			return nil
		}
		return new(recordModel{m.RecordID, kind, format, *body}.stored())
	}
	return campaign.Change{
		Changeset: m.ChangesetID, Record: m.RecordID,
		Before: side(was, m.BeforeFormat, m.BeforeBody), After: side(cmp.Or(is, was), m.AfterFormat, m.AfterBody),
	}
}

type attachmentModel struct {
	Hash record.Hash `gorm:"primaryKey"`
	Data []byte
}

type draftModel struct {
	ID    string `gorm:"primaryKey"`
	Sort  campaign.DraftSort
	Title string
	Body  string
}

type listingModel struct {
	RecordID record.ID
	Kind     string
	Name     string
	Folded   string
	Summary  string
	Words    string
	Hidden   bool
	Wakes    calendar.Date
}

type cellModel struct {
	RecordID record.ID
	Key      string
	Kind     string
	Number   float64
	Text     string
}

type linkModel struct{ RecordID, TargetID record.ID }

type mentionModel struct {
	RecordID, TargetID record.ID
	Moment             int64
}

type dueModel struct {
	RecordID record.ID
	Date     calendar.Date
	What     string
	Passing  bool
}

type passageModel struct {
	RecordID record.ID
	// Open is left empty. Khatam 0.1 searches it for players, and may still be used on a synced file.
	Name, Open, Secret string
}
