package editing

import (
	"cmp"
	"maps"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

// Input is a form being filled in. Text that its field refuses is kept as typed, so that nothing is lost.
type Input struct {
	Form    record.Form
	Refused map[record.Path]string
	view    func() record.View
}

// NewInput starts filling in a form. Its view is kept until the campaign changes, so that a keystroke
// does not read every linked record again.
func NewInput(c *campaign.Campaign, form record.Form) *Input {
	var view *campaign.View
	var seen campaign.Top
	return &Input{record.Suit(form, c.View()), map[record.Path]string{}, func() record.View {
		if now, err := campaign.TopOf(c.Reader()); view == nil || err != nil || now != seen {
			view, seen = c.View(), now
		}
		return view
	}}
}

// LooseInput starts filling in a form that belongs to no campaign.
func LooseInput(form record.Form) *Input {
	return &Input{form, map[record.Path]string{}, func() record.View { return record.Nowhere{} }}
}

// View reads the campaign for the form's links.
func (in *Input) View() record.View { return in.view() }

// Fields are the form's, with any that the GM has added to its kind.
func (in *Input) Fields() record.Listed { return record.WithOwn(in.Form, in.view()) }

// Type puts text into a field.
func (in *Input) Type(path record.Path, text string) {
	if record.Assign(in.Form, in.view(), record.Assignment{Path: path, Text: text}) != nil {
		in.Refused[path] = text
	} else {
		delete(in.Refused, path)
	}
}

// Problems lists what is wrong, refused text first.
func (in *Input) Problems() record.Problems {
	view := in.view()
	var problems record.Problems
	if len(in.Refused) > 0 {
		record.Walk(in.Fields(), func(path record.Path, field record.Field) {
			text, refused := in.Refused[path]
			scalar, ok := field.Value.(record.Scalar)
			if !refused || !ok || field.Idle {
				return
			}
			if err := scalar.Parse(text, view); err != nil {
				problems = append(problems, record.Problem{Path: path, Label: field.Label, Message: err.Error()})
			}
		})
	}
	return append(problems, slices.DeleteFunc(record.Validate(in.Form, view), func(p record.Problem) bool {
		_, refused := in.Refused[p.Path]
		return refused
	})...)
}

// RemoveRow drops a row of a list. Refused text moves with the rows after it.
func (in *Input) RemoveRow(path record.Path, list record.List, row int) {
	last := list.Len() - 1
	in.MoveRow(path, list, row, last)
	maps.DeleteFunc(in.Refused, func(p record.Path, _ string) bool { return p.Inside(path.Row(last)) })
	list.Remove(last)
}

// MoveRow moves a row of a list to another place, with its refused text.
func (in *Input) MoveRow(path record.Path, list record.List, from, to int) {
	for step := cmp.Compare(to, from); from != to; from += step {
		in.swapRows(path, list, from, from+step)
	}
}

func (in *Input) swapRows(path record.Path, list record.List, i, j int) {
	list.Swap(i, j)
	moved := map[record.Path]string{}
	for at, text := range in.Refused {
		if key, inside := at.Within(path.Row(i)); inside {
			at = path.Row(j).Child(key)
		} else if key, inside := at.Within(path.Row(j)); inside {
			at = path.Row(i).Child(key)
		}
		moved[at] = text
	}
	in.Refused = moved
}
