package rules

import "khatam/domain/record"

// NoteKind is the kind of the pages that are nothing but notes.
var NoteKind = &record.Kind{
	Key: "note", Name: "Note", Plural: "Notes",
	About: "A page of your own: a plot, a place, a rumour. " +
		"Write in Markdown, and put a name in [[double brackets]] to link to it.",
	Blank: func() record.Record { return &Note{} },
}

// Note has only what every record has.
type Note struct{ record.Header }

// Fields are none.
func (*Note) Fields() []record.Field { return nil }
