package world

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// The keys of a place's map, and of the pins on it.
const (
	MapKey  = "map"
	PinsKey = "pins"
)

// MapTitle heads the map, on the page and in the form.
const MapTitle = "Map"

// Place is somewhere in the world. The kind's own struct embeds it, and adds what a game needs.
type Place struct {
	record.Header
	Type   string
	Within record.ID
	Map    record.Hash
	Pins   []Pin
}

var (
	_ record.Nested   = (*Place)(nil)
	_ record.Checker  = (*Place)(nil)
	_ record.Redacter = (*Place)(nil)
	_ sheet.Designed  = (*Place)(nil)
	_ sheet.Gathering = (*Place)(nil)
)

// Fields describes a place.
func (p *Place) Fields() []record.Field { return p.FieldsAround() }

// FieldsAround puts a game's fields before those of the map.
func (p *Place) FieldsAround(game ...record.Field) []record.Field {
	return slices.Concat(
		record.Section("Place",
			record.Line("type", "Type", &p.Type).Or("such as town").Rare(),
			record.Within(&p.Within, PlaceKey).Or("no other place"),
		),
		game,
		record.Section(MapTitle,
			record.Picture(MapKey, "Map", &p.Map).Rare(),
			record.Rows(PinsKey, "Pins", "pin", &p.Pins).AtMost(mostPins).When(p.Map != "").Rare().
				Hinted("To add one, click the map on the place's page."),
		),
	)
}

// Parent is the place that this one is inside.
func (p *Place) Parent() record.ID { return p.Within }

// Check refuses a place that is inside itself.
func (p *Place) Check(view record.View) record.Problems { return record.CheckNesting(view, p) }

// Redact takes the GM's own pins out. A pin of a hidden record goes by itself, as any row does.
func (p *Place) Redact(record.Record, record.View) {
	p.Pins = slices.DeleteFunc(p.Pins, func(pin Pin) bool { return pin.GMOnly })
}

// Gathers says that the page lists places, people and factions.
func (*Place) Gathers() []string { return []string{PlaceKey, PersonKey, FactionKey} }

// Design shows the map, and what is in the place.
func (p *Place) Design(builder sheet.Builder, page *sheet.Page) {
	page.AddWide("", builder.Trail(p))
	page.AddWide(MapTitle, p.drawMap(builder), p.pinTable(builder))
	page.Add("Places inside it", builder.Roster(record.Children(builder, p)))
	page.Add("People", builder.Roster(linking(builder, p.ID, PersonKey, func(person *Person) bool {
		return person.Place == p.ID
	})))
	page.Add("Factions", builder.Roster(linking(builder, p.ID, FactionKey, func(faction *Faction) bool {
		return faction.Place == p.ID
	})))
	page.Add("On the map of", builder.Roster(linking(builder, p.ID, PlaceKey, func(other pinned) bool {
		return other.pins(p.ID)
	})))
}

// pinned is any record that embeds a Place.
type pinned interface {
	record.Record
	pins(record.ID) bool
}

func (p *Place) pins(id record.ID) bool {
	return slices.ContainsFunc(p.Pins, func(pin Pin) bool { return pin.Record == id })
}
