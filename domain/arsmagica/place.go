package arsmagica

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/world"
)

// PlaceKind is the kind of every campaign's places. Only one that plays Ars Magica sees their auras.
var PlaceKind = &record.Kind{
	Key: PlaceKey, Name: "Place", Plural: "Places", Icon: record.PlaceIcon,
	About:   "A land, a town or a room. Places go inside one another, and one with a map takes pins.",
	Columns: []string{"aura", "realm"},
	Blank:   func() record.Record { return &Place{Aura: Aura{Realm: Magic}} },
}

// Place is a place with what Ars Magica needs to know of it.
type Place struct {
	world.Place
	Aura   Aura
	Region string
	// otherGame says that the campaign does not play Ars Magica.
	otherGame bool
}

var (
	_ record.Suited    = (*Place)(nil)
	_ sheet.Designed   = (*Place)(nil)
	_ sheet.Summarised = (*Place)(nil)
)

// Played reports whether a campaign uses any system of Ars Magica.
func Played(view record.View) bool {
	settings, found := record.Find[*rules.Settings](view, rules.SettingsID)
	return !found || slices.ContainsFunc(traditions, func(t Tradition) bool {
		return slices.Contains(settings.Systems, cmp.Or(t.System, HostSystem))
	})
}

// Suit hides the aura in a campaign of another game.
func (p *Place) Suit(view record.View) { p.otherGame = !Played(view) }

// Fields describes a place.
func (p *Place) Fields() []record.Field {
	fields := record.Section("Place",
		record.OneOf("realm", "Realm of its aura", &p.Aura.Realm, RealmOptions),
		record.Int("aura", "Aura level", &p.Aura.Level, 0, 10),
		record.Line("region", "Region", &p.Region).Hinted("The Area Lore that covers it."),
	)
	for i := range fields {
		fields[i].Idle = p.otherGame
	}
	return p.FieldsAround(fields...)
}

// Summary gives the type, and any aura.
func (p *Place) Summary() string {
	if p.Aura.Level == 0 {
		return sheet.Dotted(p.Type, p.Region)
	}
	return sheet.Dotted(p.Type, p.auraWords())
}

func (p *Place) auraWords() string {
	if p.Aura.Level == 0 {
		return sheet.Dotted("No aura", p.Region)
	}
	return sheet.Dotted(fmt.Sprintf("%s aura %d", p.Aura.Realm.Name(), p.Aura.Level), p.Region)
}

// Design adds what the aura does to each realm's powers.
func (p *Place) Design(builder sheet.Builder, page *sheet.Page) {
	if p.Place.Design(builder, page); !Played(builder) {
		page.Subtitle = sheet.Dotted(p.Kind.Name, p.Type)
		return
	}
	page.Subtitle = sheet.Dotted(p.Kind.Name, p.Type, p.auraWords())
	table := sheet.Table{Head: []string{"Power", "Modifier", "Extra botch dice"}}
	for _, power := range Realms {
		table.Row(sheet.Words(power.Name()), sheet.Words(calc.Signed(p.Aura.Modifier(power))),
			sheet.Words(fmt.Sprint(p.Aura.BotchDice(power))))
	}
	if p.Aura.Level > 0 {
		page.Add("What its aura does", table)
	}
}
