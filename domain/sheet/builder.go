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

// Builder writes the parts of a page for an audience. Whatever goes through it keeps the secrets.
type Builder struct {
	record.View
	Audience Audience
}

// Telltale is a record whose name or story gives others away, so that it is hidden with any of them.
type Telltale interface {
	Tells() []record.ID
}

// Knows reports whether the audience may know of a record.
func (d Builder) Knows(id record.ID) bool { return d.Audience == GM || !d.hidden(id, nil) }

func (d Builder) hidden(id record.ID, asked []record.ID) bool {
	rec, found := d.Get(id)
	if !found || slices.Contains(asked, id) {
		return false
	}
	telltale, tells := rec.(Telltale)
	return rec.Head().Hidden || (tells && slices.ContainsFunc(telltale.Tells(), func(told record.ID) bool {
		return d.hidden(told, append(asked, id))
	}))
}

// Link names a record and leads to it.
func (d Builder) Link(id record.ID) Cell {
	if !d.Knows(id) {
		return Cell{Text: "unknown", Tone: Faint}
	}
	return Cell{Text: record.NameOf(d, id), Link: id}
}

// Filled states the fields of a set-up that have a value.
func (d Builder) Filled(form record.Form) (facts Facts) {
	for _, field := range form.Fields() {
		if !field.Idle {
			facts = append(facts, List(Fact{Label: field.Label, Value: d.cell(field)})...)
		}
	}
	return facts
}

// Do is a cell that starts an action. Players get an empty one.
func (d Builder) Do(action Action) Cell {
	if d.Audience == Players || action.Label == "" {
		return Cell{}
	}
	return Cell{Text: action.Label, Action: &action}
}

func (d Builder) cell(field record.Field) Cell {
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

// SeesLink reports whether the audience may know that one record links to another. A link in a secret
// field is as secret from its far end.
func (d Builder) SeesLink(from, target record.ID) bool {
	if d.Audience == GM {
		return true
	}
	rec, found := d.Get(from)
	if !found {
		return false
	}
	read := d.Read(rec)
	return slices.ContainsFunc(read.fields, func(field record.Field) bool {
		return read.Sees(field.Key) && record.LinksTo(record.Listed{field}, target)
	})
}
