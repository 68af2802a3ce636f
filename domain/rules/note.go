package rules

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
)

const noteKey = "note"

// NoteKind is the kind of the pages that are nothing but notes.
var NoteKind = &record.Kind{
	Key: noteKey, Name: "Note", Plural: "Notes",
	About: "A page of your own: a plot, a legend, a rumour. " +
		"Write in Markdown, and put a name in [[double brackets]] to link to it.",
	Blank: func() record.Record { return &Note{} },
}

// Note has only what every record has, and its place among the other notes.
type Note struct {
	record.Header
	Within record.ID
}

var (
	_ record.Nested   = (*Note)(nil)
	_ record.Checker  = (*Note)(nil)
	_ sheet.Designed  = (*Note)(nil)
	_ sheet.Gathering = (*Note)(nil)
)

// Fields describes a note.
func (n *Note) Fields() []record.Field {
	return []record.Field{record.Within(&n.Within, noteKey).Or("no other note")}
}

// Parent is the note that this one is inside.
func (n *Note) Parent() record.ID { return n.Within }

// Check refuses a note that is inside itself.
func (n *Note) Check(view record.View) record.Problems { return record.CheckNesting(view, n) }

// Gathers says that the page lists notes.
func (*Note) Gathers() []string { return []string{noteKey} }

// Design leads to the notes above and below this one.
func (n *Note) Design(builder sheet.Builder, page *sheet.Page) {
	page.AddWide("", builder.Trail(n))
	page.AddWide("Notes inside it", builder.Roster(record.Children(builder, n)))
}
