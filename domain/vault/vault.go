// Package vault reads and writes a folder of Markdown in the manner of Obsidian: a file for each record, with
// properties at its top and [[links]] to other files.
package vault

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// The properties that are not fields of a record's own.
const (
	kindKey      = "kind"
	nameKey      = "name"
	tagsKey      = "tags"
	relationsKey = "relations"
)

// These enclose the part of an exported file that Khatam has worked out. No reader of Markdown shows them.
const (
	sheetBegins = "<!-- Khatam's sheet begins. -->"
	sheetEnds   = "<!-- Khatam's sheet ends. -->"
)

// whole reports whether a file holds all of a record of a kind. Any other kind's figures are only there to be read.
func whole(catalog *rules.Catalog, kind *record.Kind) bool {
	return kind == rules.NoteKind || kind == rules.PlayerKind || (slices.Contains(catalog.Common, kind) && !kind.Minor)
}

// propertyFields are the fields that are written as properties: the record's own, and its portrait.
func propertyFields(rec record.Record) []record.Field {
	return slices.DeleteFunc(record.FieldsOf(rec), func(field record.Field) bool {
		shared := field.Key == nameKey || field.Section == "Notes" || field.Section == "Players"
		return shared && field.Key != record.PortraitKey
	})
}
