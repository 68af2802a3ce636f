package transfer

import (
	"slices"

	"khatam/domain/record"
)

// Stray is a column whose heading is that of no field that its kind comes with.
type Stray struct {
	Where   string
	Kind    *record.Kind
	Heading string
}

// HasField reports whether one of the GM's own fields takes the column.
func (s Stray) HasField(view record.View) bool { return ownFieldHeaded(view, s.Kind, s.Heading) != nil }

func ownFieldHeaded(view record.View, kind *record.Kind, heading string) *record.OwnField {
	for _, field := range record.OwnFieldsOn(view, kind) {
		if normalize(field.Name) == normalize(heading) {
			return field
		}
	}
	return nil
}

// ownColumns lists the GM's own fields that a kind has, or that one of its records has a value in.
func ownColumns(view record.View, kind *record.Kind, records []record.Record) []*record.OwnField {
	fields := record.OwnFieldsOn(view, kind)
	for _, rec := range records {
		for _, value := range rec.Head().Own {
			field, found := record.Find[*record.OwnField](view, value.Field)
			if found && !slices.ContainsFunc(fields, func(f *record.OwnField) bool { return f.ID == field.ID }) {
				fields = append(fields, field)
			}
		}
	}
	return fields
}
