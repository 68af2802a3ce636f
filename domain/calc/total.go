// Package calc holds numbers that explain themselves: a total is worked out from its labelled terms.
package calc

import (
	"slices"
	"strings"
)

// Method says how a total's terms make its value.
type Method string

// A total with no method is a plain figure, or follows the formula in its note.
const (
	Added      Method = "sum"
	Multiplied Method = "product"
)

// Total is a labelled number and the terms that it came from.
type Total struct {
	Label  string  `json:"label"`
	Value  float64 `json:"value"`
	Note   string  `json:"note,omitempty"`
	Method Method  `json:"method,omitempty"`
	Terms  []Total `json:"terms,omitempty"`
	// Open marks a total of a running ritual that takes the GM's modifiers, from answer At onward.
	Open bool `json:"-"`
	At   int  `json:"-"`
	// Yields marks a term that a modifier of the GM's with the same label stands in place of.
	Yields bool `json:"-"`
}

// Term is a plain figure.
func Term[N int | float64](label string, value N) Total {
	return Total{Label: label, Value: float64(value)}
}

// Sum adds its terms. Terms of zero are left out, as a GM would leave them out on paper.
func Sum(label string, terms ...Total) Total {
	total := Total{Label: label, Method: Added, Terms: make([]Total, 0, len(terms))}
	for _, term := range terms {
		if term.Value != 0 || term.Open {
			total.Value += term.Value
			total.Terms = append(total.Terms, term)
		}
	}
	return total
}

// Product multiplies its terms.
func Product(label string, terms ...Total) Total {
	total := Total{Label: label, Value: 1, Method: Multiplied, Terms: terms}
	for _, term := range terms {
		total.Value *= term.Value
	}
	return total
}

// Formula is a value that the rule worked out from the terms in the way that the note gives.
func Formula(label string, value float64, note string, terms ...Total) Total {
	return Total{Label: label, Value: value, Note: note, Terms: terms}
}

// Noted adds a few words on where the figure comes from.
func (t Total) Noted(note string) Total {
	t.Note = note
	return t
}

// Named gives the same total under another label. Modifiers go by label, so it takes none.
func (t Total) Named(label string) Total {
	t.Label, t.Open = label, false
	return t
}

// Negated gives the total as something to subtract.
func (t Total) Negated() Total {
	if len(t.Terms) > 0 {
		return Formula(t.Label, 0-t.Value, "subtracted", t.Named(t.Label))
	}
	return Total{Label: t.Label, Value: 0 - t.Value, Note: t.Note}
}

// Plus adds one more term, whatever the total's method.
func (t Total) Plus(term Total) Total {
	if t.Method != Added {
		t = Total{Label: t.Label, Value: t.Value, Method: Added, Terms: []Total{t.Named("By the rules")}}
	}
	t.Value += term.Value
	t.Terms = append(slices.Clip(t.Terms), term)
	return t
}

// Figure writes the value of the i-th term with the sign that joins it to the total.
func (t Total) Figure(i int) string {
	value := t.Terms[i].Value
	switch {
	case i > 0 && t.Method == Added:
		return Signed(value)
	case i > 0 && t.Method == Multiplied:
		return "× " + Format(value)
	default:
		return Format(value)
	}
}

// AppendOpen appends the label of every total in this one that takes modifiers.
func (t Total) AppendOpen(labels []string) []string {
	if t.Open {
		labels = append(labels, t.Label)
	}
	for _, term := range t.Terms {
		labels = term.AppendOpen(labels)
	}
	return labels
}

// Replacing is Plus, but first takes out any term that yields to this one.
func (t Total) Replacing(term Total) Total {
	for i, old := range t.Terms {
		if t.Method == Added && old.Yields && strings.EqualFold(old.Label, term.Label) {
			t.Value, t.Terms = t.Value-old.Value, slices.Concat(t.Terms[:i], t.Terms[i+1:])
			break
		}
	}
	return t.Plus(term)
}
