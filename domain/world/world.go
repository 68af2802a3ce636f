// Package world holds the records that every campaign has, whatever its rules: people, factions and places, and the
// relations that join any two records.
package world

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// The keys of the kinds.
const (
	PersonKey   = "person"
	FactionKey  = "faction"
	PlaceKey    = "place"
	RelationKey = sheet.RelationKey
)

// ManualPage is the page of the manual about these records.
const ManualPage = "world.md"

// Kinds lists the kinds. The caller gives that of places, since a game may add fields to Place.
func Kinds(places *record.Kind) []*record.Kind {
	return []*record.Kind{PersonKind, FactionKind, places, RelationKind}
}

// linking lists the records of a kind that link to a record and pass a test.
func linking[T record.Record](view record.View, target record.ID, kind string, passes func(T) bool) []record.Record {
	return slices.DeleteFunc(view.Linking(target, kind), func(rec record.Record) bool { return !passes(rec.(T)) })
}
