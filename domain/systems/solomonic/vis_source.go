package solomonic

import (
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

// SourceKind is the kind of whatever yields vis each year.
var SourceKind = &record.Kind{
	Key: sourceKey, Name: "Vis source", Plural: "Vis sources", Group: seasonalGroup,
	About:   "A source yields its pawns once a year, when its season is booked.",
	Columns: []string{"pawns", "season"},
	Blank:   func() record.Record { return &Source{Yield: Pawns{Vim, 1}, Season: "Spring", Realm: Magic} },
}

var seasonOptions = record.Named(calendar.Spring.String(), calendar.Summer.String(), calendar.Autumn.String(), calendar.Winter.String())

// Source is a yearly harvest of vis.
type Source struct {
	record.Header
	Yield        Pawns
	Season       string
	Owner, Place record.ID
	Realm        Realm
	Object       string
}

// Fields describes a source.
func (s *Source) Fields() []record.Field {
	return record.Section("Source", append(s.Yield.Fields(),
		record.OneOf("season", "Harvested in", &s.Season, seasonOptions),
		record.LinkTo("owner", "Goes to", &s.Owner, visOwnerKeys...).Or("nobody yet"),
		record.OneOf("realm", "Realm", &s.Realm, realmOptions),
		record.Line("object", "What it comes in", &s.Object),
		record.LinkTo("place", "Found at", &s.Place, placeKey),
	)...)
}

// Summary gives the yield.
func (s *Source) Summary() string {
	return fmt.Sprintf("%d %s each %s", s.Yield.Pawns, s.Yield.Form, s.Season)
}
