package model

import (
	"slices"

	"khatam/domain/record"
)

// numberedNames tells apart the rows that share a name, as "Sleep" and "Sleep (2)", so that a set-up can name either.
func numberedNames[T any](rows []T, nameOf func(T) string) []string {
	names, taken := make([]string, len(rows)), map[string]bool{}
	for i, row := range rows {
		for n := 1; n == 1 || taken[record.Fold(names[i])]; n++ {
			names[i] = record.Nth(nameOf(row), n)
		}
		taken[record.Fold(names[i])] = true
	}
	return names
}

// PickByName gives the row with the wanted name, or with none wanted the first.
func PickByName[T any](rows []T, names []string, wanted string) (row T, found bool) {
	if i := slices.IndexFunc(names, func(name string) bool {
		return wanted == "" || record.Fold(name) == record.Fold(wanted)
	}); i >= 0 {
		return rows[i], true
	}
	return row, false
}

// EffectNames gives each effect a name that no other has.
func (s *Sahir) EffectNames() []string {
	return numberedNames(s.Effects, func(e Effect) string { return e.Name })
}

// DutyNames gives each duty a name that no other has.
func (s *Sahir) DutyNames() []string {
	return numberedNames(s.Duties, func(d Duty) string { return d.What })
}
