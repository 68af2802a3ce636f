package sheet

import (
	"cmp"
	"slices"

	"khatam/domain/record"
)

// Tie is one line of the graph around a record. It reads as a sentence: From, Label, To.
type Tie struct {
	From, To record.ID
	Label    string
	// Secret marks one that players do not know of.
	Secret bool
}

// Tying is a record that knows of ties between records. It must link to both ends of each, or be one of them.
type Tying interface{ Ties(Builder) []Tie }

// RelationKey is the key of the kind whose records are each one Tie, which the GM has named.
const RelationKey = "relation"

// Relation is a named tie, and the record that holds it.
type Relation struct {
	Tie
	Record *record.Header
}

// RelationsOf lists a record's relations, from either end, by the name of the other record.
func (d Builder) RelationsOf(id record.ID) (relations []Relation) {
	records := d.Linking(id, RelationKey)
	var ends []record.ID
	for _, rec := range records {
		linked, _ := record.Targets(rec)
		ends = append(ends, linked...)
	}
	d.Expect(ends)
	order := map[record.ID]string{}
	for _, rec := range records {
		if tie := rec.(Tying).Ties(d)[0]; tie.From == id || tie.To == id {
			other := tie.From
			if other == id {
				other = tie.To
			}
			order[rec.Head().ID] = record.Fold(record.NameOf(d, other)) + "\x00" + tie.Label + string(rec.Head().ID)
			relations = append(relations, Relation{tie, rec.Head()})
		}
	}
	slices.SortFunc(relations, func(a, b Relation) int { return cmp.Compare(order[a.Record.ID], order[b.Record.ID]) })
	return relations
}

// AddRelations puts a record's relations on its page, before the notes.
func (d Builder) AddRelations(page *Page) {
	end := func(id record.ID) Cell {
		if id == page.Record {
			return Words(record.NameOf(d, id)).In(Faint)
		}
		return d.Link(id)
	}
	var table Table
	for _, one := range d.RelationsOf(page.Record) {
		table.Row(end(one.From), Words(one.Label).From(one.Record.ID, "label"), end(one.To), SecretMark(one.Secret))
	}
	var more Page
	more.AddWide("Relations", table)
	page.Insert(more)
}

// SecretMark ends a row that players may lack.
func SecretMark(secret bool) Cell {
	if secret {
		return Words("secret").In(Caution)
	}
	return Cell{}
}
