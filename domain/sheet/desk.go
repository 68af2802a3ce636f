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
	page.AddWide("Notes", append(read.Notes("notes"), d.plates(head)...)...)
	page.AddWide("GM notes", read.Notes("gm-notes")...)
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

// Telltale is a record whose name or story gives others away, so that it is hidden with any of them.
type Telltale interface {
	Tells() []record.ID
}

// Knows reports whether the audience may know of a record.
func (d Desk) Knows(id record.ID) bool { return d.Audience == GM || !d.hidden(id, nil) }

func (d Desk) hidden(id record.ID, asked []record.ID) bool {
	rec, found := d.Get(id)
	if !found || slices.Contains(asked, id) {
		return false
	}
	telltale, tells := rec.(Telltale)
	return rec.Head().Hidden || (tells && slices.ContainsFunc(telltale.Tells(), func(told record.ID) bool { return d.hidden(told, append(asked, id)) }))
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
