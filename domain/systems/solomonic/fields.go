package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/record"
)

// typed is a term from the records, unless the GM has typed a figure in its place.
func typed(figure record.Optional, term calc.Total) calc.Total {
	if figure.Set {
		return calc.Term(term.Label, figure.Value)
	}
	return term
}

func scoreField(key, label string, at *record.Optional, from record.ID) record.Field {
	return record.StandIn(key, label, at, from, -1000, 1000)
}

func sahirField(at *record.ID) record.Field {
	return record.LinkTo("sahir", "Sahir", at, sahirKey).Or("none: type the numbers")
}

// clip keeps a line that was made from several names within a line's limit.
func clip(text string) string { return record.Clip(text, record.MaxLine) }
