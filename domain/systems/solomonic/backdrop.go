package solomonic

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// BackdropKind holds where the scene at the table is set.
var BackdropKind = &record.Kind{
	Key: "solomonic-scene", Name: "Solomonic scene", Plural: "Solomonic scenes", Single: true,
	About: "Every summoning and casting takes this aura, unless its set-up names a place. It ends when the date moves on.",
	Blank: func() record.Record { return &Backdrop{Realm: Magic} },
}

// Backdrop is the place of the scene, or an aura with no place on record.
type Backdrop struct {
	record.Header
	Place record.ID
	Level record.Optional
	Realm Realm
}

// Fields describes the scene.
func (s *Backdrop) Fields() []record.Field {
	return record.Section("Where the scene is",
		record.LinkTo("place", "Place", &s.Place, placeKey).Or("where each sahir usually is"),
		record.OptionalInt("aura", "Or an aura of level", &s.Level, 0, 10).Or("the place's"),
		record.OneOf("realm", "Its realm", &s.Realm, realmOptions).When(s.Level.Set),
	)
}

// place gives nil while no scene is set.
func (s *Backdrop) place(view record.View) *Place {
	place, found := record.Find[*Place](view, s.Place)
	if !s.Level.Set {
		return place
	}
	scene := Place{Name: "The scene"}
	if found {
		scene = *place
	}
	scene.Aura = Aura{Realm: s.Realm, Level: s.Level.OrInt(0)}
	return &scene
}

// Design says where the scene is in its subtitle.
func (s *Backdrop) Design(builder sheet.Builder, page *sheet.Page) {
	page.Subtitle = "No aura is set, so each sahir has that of their usual place."
	if s.place(builder) != nil {
		page.Subtitle = sheet.Dotted(builder.Link(s.Place).Text, s.place(builder).Summary())
	}
	page.AddWide("", sheet.Prose{Text: s.Kind.About, Aside: true})
}

// NextChange is the next day, while a scene is set.
func (s *Backdrop) NextChange() calendar.Date {
	if s.Place == "" && !s.Level.Set {
		return 0
	}
	return 1
}

// PassTime ends the scene, so that last week's aura never bends this week's rolls.
func (s *Backdrop) PassTime(*record.Books, calendar.Date, calendar.Date) {
	s.Place, s.Level = "", record.Optional{}
}
