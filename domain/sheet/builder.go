package sheet

import (
	"khatam/domain/picture"
	"khatam/domain/record"
)

// Audience is who something is for. The zero Audience is all of the players together, who see least.
type Audience struct {
	gm bool
	// Player is the one player that it is for, if any.
	Player record.ID
}

// The audiences that every campaign has.
var (
	GM      = Audience{gm: true}
	Players = Audience{}
)

// Redacted is a view that may have had the secrets taken out.
type Redacted interface {
	record.View
	ForPlayers() bool
}

// Builder writes the parts of a page. It keeps no secret: a page for players is built on a view that has none.
type Builder struct{ record.View }

// ForGM reports whether the view is whole. A page asks before it shows advice, or a figure that is worked out
// from something that players lack.
func (d Builder) ForGM() bool {
	redacted, ok := d.View.(Redacted)
	return !ok || !redacted.ForPlayers()
}

// Link names a record and leads to it.
func (d Builder) Link(id record.ID) Cell { return Cell{Text: record.NameOf(d, id), Link: id} }

// Filled states the fields of a set-up that have a value.
func (d Builder) Filled(form record.Form) (facts Facts) {
	for _, field := range form.Fields() {
		if !field.Idle {
			facts = append(facts, List(Fact{Label: field.Label, Value: d.Cell(field)})...)
		}
	}
	return facts
}

// Do is a cell that starts an action. Players get an empty one.
func (d Builder) Do(action Action) Cell {
	if !d.ForGM() || action.Label == "" {
		return Cell{}
	}
	return Cell{Text: action.Label, Action: &action}
}

// Cell states a field's value.
func (d Builder) Cell(field record.Field) Cell {
	if field.Unknown {
		return Words(record.NotKnown).In(Faint)
	}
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

// picture gives a stored picture the right way up.
func (d Builder) picture(hash record.Hash) Picture {
	data := picture.Upright(hash, d.Picture(hash))
	return Picture{picture.Hash(data), data}
}
