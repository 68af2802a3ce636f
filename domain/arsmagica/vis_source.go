package arsmagica

import (
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// VisSourceKind is the kind of whatever yields vis each year.
var VisSourceKind = &record.Kind{
	Key: VisSourceKey, Name: "Vis source", Plural: "Vis sources",
	About:   "A source yields its pawns once a year, when its season is booked.",
	Columns: []string{"pawns", "season"},
	Blank:   func() record.Record { return &VisSource{Yield: Pawns{Vim, 1}, Season: "Spring", Realm: Magic} },
}

var seasonOptions = record.Named(calendar.Spring.String(),
	calendar.Summer.String(), calendar.Autumn.String(), calendar.Winter.String())

// VisSource is a yearly harvest of vis.
type VisSource struct {
	record.Header
	Yield        Pawns
	Season       string
	Owner, Place record.ID
	Realm        Realm
	Object       string
}

var _ sheet.Summarised = (*VisSource)(nil)

// Fields describes a source.
func (s *VisSource) Fields() []record.Field {
	return record.Section("Source", append(s.Yield.Fields(),
		record.OneOf("season", "Harvested in", &s.Season, seasonOptions),
		record.LinkTo("owner", "Goes to", &s.Owner, PersonKindsAnd(VisStoreKey)...).Or("nobody yet"),
		record.OneOf("realm", "Realm", &s.Realm, RealmOptions),
		record.Line("object", "What it comes in", &s.Object),
		record.LinkTo("place", "Found at", &s.Place, PlaceKey),
	)...)
}

// Summary gives the yield.
func (s *VisSource) Summary() string {
	return fmt.Sprintf("%d %s each %s", s.Yield.Pawns, s.Yield.Form, s.Season)
}
