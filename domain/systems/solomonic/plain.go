package solomonic

import (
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

// plainField is a figure that a record would otherwise give. It shows only while there is no record.
func plainField(key, label string, at *record.Optional, from record.ID, lowest, highest float64) record.Field {
	return record.OptionalInt(key, label, at, lowest, highest).Or("0").When(from == "" || at.Set)
}

func scoreField(key, label string, at *record.Optional, from record.ID) record.Field {
	return plainField(key, label, at, from, -1000, 1000)
}

func sahirField(at *record.ID) record.Field {
	return record.LinkTo("sahir", "Sahir", at, sahirKey).Or("none: type the numbers")
}
