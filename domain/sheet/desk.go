package sheet

import (
	"slices"

	"khatam/domain/record"
)

// Audience is who a page is for.
type Audience int

// The audiences.
const (
	GM Audience = iota
	Players
)

// Desk writes the parts of a page for an audience. Whatever goes through it keeps the secrets.
type Desk struct {
	record.View
	Audience Audience
}

// Designed is a record with a page of its own. Any other gets its fields, section by section.
type Designed interface {
	Design(Desk, *Page)
}

// Summarised is a record that can say in a few words what it is. The words hold no secret.
type Summarised interface {
	Summary() string
}

// SummaryOf is a record's few words, if it has any.
func SummaryOf(rec record.Record) string {
	if summarised, ok := rec.(Summarised); ok {
		return summarised.Summary()
	}
	return ""
}

// PageOf lays out a record.
func (d Desk) PageOf(rec record.Record) Page {
	head := rec.Head()
	page := Page{Title: head.Name, Subtitle: Dotted(head.Kind.Name, SummaryOf(rec))}
	if head.Hidden {
		page.Notices = append(page.Notices, Notice{"Hidden from players.", Faint})
	}
	if designed, ok := rec.(Designed); ok {
		designed.Design(d, &page)
	} else if head.Kind.Single {
		page.Subtitle = head.Kind.About
		d.layOutSettings(rec, &page)
	} else {
		d.layOutFields(rec, &page)
	}
	if d.Audience == Players {
		page.Actions = nil
	}
	read := d.Read(rec)
	page.AddWide("Notes", read.Prose("notes"))
	page.AddWide("GM notes", read.Prose("gm-notes"))
	return page
}

func (d Desk) layOutFields(rec record.Record, page *Page) {
	read := d.Read(rec)
	fields := rec.Fields()
	var facts Facts
	for i, field := range fields {
		text, isText := field.Value.(record.Text)
		_, isList := field.Value.(record.List)
		switch {
		case field.Idle:
		case isText && text.Long:
			page.AddWide(field.Label, read.Prose(field.Key))
		case isList:
			page.AddWide(field.Label, read.Table(field.Key))
		default:
			facts = append(facts, read.Facts(field.Key)...)
		}
		if i == len(fields)-1 || fields[i+1].Section != field.Section {
			page.Add(field.Section, facts)
			facts = nil
		}
	}
}

// layOutSettings shows each setting with the reason for it.
func (d Desk) layOutSettings(rec record.Record, page *Page) {
	fields := rec.Fields()
	var blocks []Block
	for i, field := range fields {
		blocks = append(blocks, Table{Rows: [][]Cell{{Words(field.Label), Words(record.Words(field, d)).In(Accent)}}})
		if _, isGroup := field.Value.(record.Group); isGroup {
			blocks = append(blocks, d.Read(rec).Facts(field.Key))
		}
		blocks = append(blocks, Prose{Text: field.Hint, Aside: true})
		if i == len(fields)-1 || fields[i+1].Section != field.Section {
			page.AddWide(field.Section, blocks...)
			blocks = nil
		}
	}
}

// Knows reports whether the audience may know of a record.
func (d Desk) Knows(id record.ID) bool {
	rec, found := d.Get(id)
	return d.Audience == GM || !found || !rec.Head().Hidden
}

// Link names a record and leads to it.
func (d Desk) Link(id record.ID) Cell {
	if !d.Knows(id) {
		return Cell{Text: "unknown", Tone: Faint}
	}
	return Cell{Text: record.NameOf(d, id), Link: id}
}

// Filled states the fields of a set-up that have a value.
func (d Desk) Filled(form record.Form) (facts Facts) {
	for _, field := range form.Fields() {
		if !field.Idle {
			facts = append(facts, List(Fact{Label: field.Label, Value: d.cell(field)})...)
		}
	}
	return facts
}

// Do is a cell that starts an action. Players get an empty one.
func (d Desk) Do(action Action) Cell {
	if d.Audience == Players || action.Label == "" {
		return Cell{}
	}
	return Cell{Text: action.Label, Action: &action}
}

// Advised is a record with something to say while it is being edited, such as a budget.
type Advised interface {
	Advice(Desk) Page
}

// Reading is a record's fields as an audience may see them.
type Reading struct {
	desk   Desk
	head   *record.Header
	fields []record.Field
}

// Read opens a record for the audience.
func (d Desk) Read(rec record.Record) Reading {
	return Reading{d, rec.Head(), record.FieldsOf(rec)}
}

// field gives a field and its secrecy, and reports false when the audience may not see it.
func (r Reading) field(key string) (record.Field, Secret, bool) {
	field, found := record.Lookup(r.fields, key)
	if !found || !field.Secret {
		return field, Secret{}, found
	}
	revealed := slices.Contains(r.head.Revealed, key)
	if r.desk.Audience == Players {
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
			facts = append(facts, List(Fact{field.Label, r.desk.cell(field), secret})...)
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
	return Prose{Text: record.Words(field, r.desk), Secret: secret}
}

// Picture gives a picture field.
func (r Reading) Picture(key string) Picture {
	field, _, seen := r.field(key)
	image, ok := field.Value.(record.Image)
	if !seen || !ok || image.Hash() == "" {
		return Picture{}
	}
	return Picture{image.Hash(), r.desk.Picture(image.Hash())}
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
		if slices.ContainsFunc(record.Links(row), func(l record.Link) bool { return !r.desk.Knows(l.Target()) }) {
			continue
		}
		var cells []Cell
		for _, column := range row.Fields() {
			if column.Idle || (column.Secret && r.desk.Audience == Players) {
				cells = append(cells, Cell{})
			} else {
				cells = append(cells, r.desk.cell(column))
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
	for column := len(t.Head) - 1; column >= 0; column-- {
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

func (d Desk) cell(field record.Field) Cell {
	switch value := field.Value.(type) {
	case record.Link:
		if value.Target() != "" {
			return d.Link(value.Target())
		}
	case record.Switch:
		return Words(value.Text(d))
	case record.Choice:
		if i := value.Index(); i >= 0 && value.Options[i].Key == "" {
			return Cell{}
		}
	}
	return Words(record.Words(field, d))
}
