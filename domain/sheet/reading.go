package sheet

import (
	"slices"

	"khatam/domain/record"
)

// Reading is a record's fields as an audience may see them.
type Reading struct {
	builder Builder
	head    *record.Header
	fields  []record.Field
}

// Read opens a record for the audience.
func (d Builder) Read(rec record.Record) Reading {
	return Reading{d, rec.Head(), record.FieldsOf(rec)}
}

// field gives a field and its secrecy, and reports false when the audience may not see it.
func (r Reading) field(key string) (record.Field, Secret, bool) {
	field, found := record.Lookup(r.fields, key)
	if !found || !field.Secret {
		return field, Secret{}, found
	}
	revealed := slices.Contains(r.head.Revealed, key)
	if r.builder.Audience == Players {
		return field, Secret{}, revealed
	}
	return field, Secret{key, revealed}, true
}

// Sees reports whether the audience may see a field.
func (r Reading) Sees(key string) bool {
	_, _, seen := r.field(key)
	return seen
}

// Facts states the fields that have a value. A group gives each field inside it.
func (r Reading) Facts(keys ...string) Facts {
	var facts Facts
	for _, key := range keys {
		field, secret, seen := r.field(key)
		if !seen {
			continue
		}
		inner := []record.Field{field}
		if group, ok := field.Value.(record.Group); ok {
			inner = group.Form.Fields()
		}
		for _, field := range inner {
			facts = append(facts, List(Fact{field.Label, r.builder.cell(field), secret})...)
		}
	}
	return facts
}

// Prose gives a text field.
func (r Reading) Prose(key string) Prose {
	field, secret, seen := r.field(key)
	if !seen {
		return Prose{}
	}
	return Prose{Text: record.Words(field, r.builder), Secret: secret}
}

// Picture gives a picture field.
func (r Reading) Picture(key string) Picture {
	field, _, seen := r.field(key)
	image, ok := field.Value.(record.Image)
	if !seen || !ok || image.Hash() == "" {
		return Picture{}
	}
	return Picture{image.Hash(), r.builder.Picture(image.Hash())}
}

// Table gives a list field. It leaves out empty columns, and for players the secret columns and the
// rows that name a hidden record.
func (r Reading) Table(key string) Table {
	field, secret, seen := r.field(key)
	list, ok := field.Value.(record.List)
	if !seen || !ok {
		return Table{}
	}
	table := Table{Secret: secret}
	for i := range list.Len() {
		row := list.Row(i)
		if slices.ContainsFunc(record.Links(row), func(l record.Link) bool { return !r.builder.Knows(l.Target()) }) {
			continue
		}
		var cells []Cell
		for _, column := range row.Fields() {
			if column.Idle || (column.Secret && r.builder.Audience == Players) {
				cells = append(cells, Cell{})
			} else {
				cells = append(cells, r.builder.cell(column))
			}
		}
		table.Row(cells...)
	}
	for _, column := range list.Blank().Fields() {
		table.Head = append(table.Head, column.Label)
	}
	return table.Trimmed()
}

// Trimmed drops the empty columns, and the heading of a table that is left with one.
func (t Table) Trimmed() Table {
	for column := range slices.Backward(t.Head) {
		if slices.ContainsFunc(t.Rows, func(row []Cell) bool { return row[column].Text != "" }) {
			continue
		}
		t.Head = slices.Delete(t.Head, column, column+1)
		for i := range t.Rows {
			t.Rows[i] = slices.Delete(t.Rows[i], column, column+1)
		}
	}
	switch len(t.Head) {
	case 0:
		return Table{}
	case 1:
		t.Head = nil
	}
	return t
}
