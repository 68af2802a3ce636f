package sheet

import (
	"slices"

	"khatam/domain/record"
)

// SeesLink reports whether the audience may know that one record links to another. A link in a secret
// field is as secret from its far end.
func (d Desk) SeesLink(from, target record.ID) bool {
	if d.Audience == GM {
		return true
	}
	rec, found := d.Get(from)
	if !found {
		return false
	}
	read := d.Read(rec)
	return slices.ContainsFunc(read.fields, func(field record.Field) bool {
		return read.Sees(field.Key) && record.LinksTo(record.Listed{field}, target)
	})
}
