package arsmagica

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// PlaceKind is the kind of the places where magic is worked.
var PlaceKind = &record.Kind{
	Key: PlaceKey, Name: "Place", Plural: "Places",
	About:   "A place has an aura. Choose it in a summoning or a casting, and the modifiers and botch dice follow.",
	Columns: []string{"aura", "realm"},
	Blank:   func() record.Record { return &Place{Aura: Aura{Realm: Magic}} },
}

// Place is somewhere with an aura.
type Place struct {
	record.Header
	Aura   Aura
	Region string
}

var (
	_ sheet.Designed   = (*Place)(nil)
	_ sheet.Summarised = (*Place)(nil)
)

// Fields describes a place.
func (p *Place) Fields() []record.Field {
	return record.Section("Place",
		record.OneOf("realm", "Realm of its aura", &p.Aura.Realm, RealmOptions),
		record.Int("aura", "Aura level", &p.Aura.Level, 0, 10),
		record.Line("region", "Region", &p.Region).Hinted("The Area Lore that covers it."),
	)
}

// Summary gives the aura.
func (p *Place) Summary() string {
	if p.Aura.Level == 0 {
		return sheet.Dotted("No aura", p.Region)
	}
	return sheet.Dotted(fmt.Sprintf("%s aura %d", p.Aura.Realm.Name(), p.Aura.Level), p.Region)
}

// Design shows what the aura does to each realm's powers.
func (p *Place) Design(_ sheet.Builder, page *sheet.Page) {
	table := sheet.Table{Head: []string{"Power", "Modifier", "Extra botch dice"}}
	for _, power := range Realms {
		table.Row(sheet.Words(power.Name()), sheet.Words(calc.Signed(p.Aura.Modifier(power))),
			sheet.Words(fmt.Sprint(p.Aura.BotchDice(power))))
	}
	page.Add("What its aura does", table)
}
