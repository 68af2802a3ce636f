package solomonic

import (
	"slices"

	"khatam/domain/reckon"
	"khatam/domain/record"
)

// typed is a term from the records, unless the GM has typed a figure in its place.
func typed(figure record.Optional, term reckon.Total) reckon.Total {
	if figure.Set {
		return reckon.Term(term.Label, figure.Value)
	}
	return term
}

func scoreField(key, label string, at *record.Optional, from record.ID) record.Field {
	return record.StandIn(key, label, at, from, -1000, 1000)
}

func sahirField(at *record.ID) record.Field {
	return record.LinkTo("sahir", "Sahir", at, sahirKey).Or("none: type the numbers")
}

// indexOf is the place of the option with a key, or −1.
func indexOf[S ~string](options []record.Option, key S) int {
	return slices.IndexFunc(options, func(o record.Option) bool { return o.Key == string(key) })
}

// clip keeps a line that was made from several names within a line's limit.
func clip(text string) string { return record.Clip(text, record.MaxLine) }
