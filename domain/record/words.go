package record

import (
	"cmp"
	"strings"
)

// NotKnown is what is read in place of a name or a figure that is withheld.
const NotKnown = "unknown"

// Words writes a scalar field for reading, where Text writes it for typing.
func Words(field Field, view View) string {
	scalar, ok := field.Value.(Scalar)
	if !ok {
		return ""
	}
	if field.Unknown {
		return NotKnown
	}
	text := scalar.Text(view)
	switch value := scalar.(type) {
	case Switch:
		if !value.On() {
			return "no"
		}
	case Number:
		return strings.Replace(text, "-", "−", 1)
	case Image:
		if text != "" {
			return "a picture"
		}
	case Link:
		if text == "" && value.Target() != "" {
			return "a deleted record"
		}
	}
	return text
}

// Teller is a row that can say what it is better than its fields can, one after another.
type Teller interface{ Tell(View) string }

func tell(row Form, view View) string {
	if teller, ok := row.(Teller); ok {
		return teller.Tell(view)
	}
	var words []string
	for _, field := range row.Fields() {
		scalar, ok := field.Value.(Scalar)
		if !ok || field.Idle || scalar.Text(view) == "" {
			continue
		}
		switch scalar.(type) {
		case Switch:
			words = append(words, field.Label)
		case Number:
			words = append(words, field.Label+" "+Words(field, view))
		default:
			words = append(words, Words(field, view))
		}
	}
	return cmp.Or(strings.Join(words, " · "), "an empty row")
}
