package transfer

import "khatam/domain/record"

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
