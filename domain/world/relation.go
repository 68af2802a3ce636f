package world

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// RelationKind is the kind of the named ties between two records. A secret one is a hidden record like any other.
var RelationKind = &record.Kind{
	Key: RelationKey, Name: "Relation", Plural: "Relations", Minor: true,
	About: "A named tie between any two records, which shows on the pages of both.",
	Blank: func() record.Record { return &Relation{} },
}

// Relation reads as a sentence: From, Label, To.
type Relation struct {
	record.Header
	From, To record.ID
	Label    string
}

var (
	_ record.Tidier    = (*Relation)(nil)
	_ record.Checker   = (*Relation)(nil)
	_ record.Dependent = (*Relation)(nil)
	_ record.Redacter  = (*Relation)(nil)
	_ sheet.Tying      = (*Relation)(nil)
)

var usualLabels = []string{
	"is an ally of", "is an enemy of", "is a rival of", "is a member of", "is married to", "is a parent of",
	"is kin to", "serves", "owes", "loves", "spies on", "rules",
}

// Fields describes a relation.
func (r *Relation) Fields() []record.Field {
	label := record.Line("label", "How it is related", &r.Label).Or("such as “owes” or “is an ally of”").Needed()
	text := label.Value.(record.Text)
	text.Suggestions = usualLabels
	label.Value = text
	return record.Section("Relation",
		record.LinkTo("from", "From", &r.From).Needed(),
		label,
		record.LinkTo("to", "To", &r.To).Needed(),
	)
}

// Tidy names the relation with its sentence.
func (r *Relation) Tidy(view record.View) {
	sentence := sheet.Joined(" ", record.NameOf(view, r.From), r.Label, record.NameOf(view, r.To))
	r.Name = record.Clip(cmp.Or(sentence, RelationKind.Name), record.MaxLine)
}

// Redact names the copy anew, since one of its records may have had a secret name when it was saved.
func (r *Relation) Redact(_ record.Record, seen record.View) { r.Tidy(seen) }

// HiddenWith are its two records.
func (r *Relation) HiddenWith() []record.ID { return []record.ID{r.From, r.To} }

// Check wants two different records.
func (r *Relation) Check(record.View) record.Problems {
	if r.From == r.To {
		return record.Problems{{Path: "to", Label: "To", Message: "a relation joins two different records"}}
	}
	return nil
}

// Ties gives the relation as a line of a graph.
func (r *Relation) Ties(builder sheet.Builder) []sheet.Tie {
	secret := builder.ForGM() && record.HiddenFrom(builder, r.ID, "")
	return []sheet.Tie{{From: r.From, To: r.To, Label: r.Label, Secret: secret}}
}
