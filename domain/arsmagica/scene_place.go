package arsmagica

import (
	"cmp"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// ScenePlaceKind holds where the scene at the table is set.
var ScenePlaceKind = &record.Kind{
	Key: SceneKey, Name: sceneName, Plural: sceneName + "s", Single: true,
	About: "Every summoning and casting takes this aura, unless its set-up names a place. " +
		"It ends when the date moves on.",
	Blank: func() record.Record { return &ScenePlace{Realm: Magic} },
}

// ScenePlace is the place of the scene, or an aura with no place on record.
type ScenePlace struct {
	record.Header
	Place record.ID
	Level record.Optional
	Realm Realm
}

var (
	_ rules.TimeDependent = (*ScenePlace)(nil)
	_ sheet.Designed      = (*ScenePlace)(nil)
)

// Fields describes the scene.
func (s *ScenePlace) Fields() []record.Field {
	return record.Section("Where the scene is",
		record.LinkTo("place", "Place", &s.Place, PlaceKey).Or(noSceneWords),
		record.OptionalInt("aura", "Or an aura of level", &s.Level, 0, 10).Or("the place's"),
		record.OneOf("realm", "Its realm", &s.Realm, RealmOptions).When(s.Level.Set),
	)
}

// Resolve gives the scene's place with the aura that applies, or nil if no scene is set.
func (s *ScenePlace) Resolve(view record.View) *Place {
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
func (s *ScenePlace) Design(builder sheet.Builder, page *sheet.Page) {
	page.Subtitle = noSceneSubtitle
	if place := s.Resolve(builder); place != nil {
		page.Subtitle = sheet.Dotted(builder.Link(s.Place).Text, place.auraWords())
	}
	page.AddWide("", sheet.Prose{Text: s.Kind.About, Aside: true})
}

// NextChange is the next day, while a scene is set.
func (s *ScenePlace) NextChange() calendar.Date { return rules.Overnight(s.Place != "" || s.Level.Set) }

// PassTime ends the scene, so that an old aura does not affect later rolls.
func (s *ScenePlace) PassTime(*record.Books, calendar.Date, calendar.Date) {
	s.Place, s.Level = "", record.Optional{}
}

// PlaceOf gives where something happens: the chosen place, or else the scene's, or else someone's usual one. With none
// of those it gives a place with no aura.
func PlaceOf(view record.View, chosen, usual record.ID) *Place {
	if scene := record.Sole[*ScenePlace](view, ScenePlaceKind).Resolve(view); scene != nil && chosen == "" {
		return scene
	}
	return record.FindOr[*Place](view, cmp.Or(chosen, usual), PlaceKind, "")
}
