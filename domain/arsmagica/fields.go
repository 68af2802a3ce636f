package arsmagica

import (
	"khatam/domain/calc"
	"khatam/domain/record"
)

// TypedOr is a term from the records, unless the GM has typed a figure in its place.
func TypedOr(figure record.Optional, term calc.Total) calc.Total {
	if figure.Set {
		return calc.Term(term.Label, figure.Value)
	}
	return term
}

// ScoreField is a score that comes from the chosen record, unless the GM types one.
func ScoreField(key, label string, at *record.Optional, from record.ID) record.Field {
	return record.StandIn(key, label, at, from, -1000, 1000)
}

// ClipLine keeps a line that was made from several names within a line's limit.
func ClipLine(text string) string { return record.Clip(text, record.MaxLine) }
