package solomonic

import (
	"fmt"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// WardKind is the kind of the circles that keep spirits out.
var WardKind = &record.Kind{
	Key: wardKey, Name: "Ward", Plural: "Wards", Group: seasonalGroup,
	About:   "A ward repels spirits up to its Might, where it penetrates. A season makes one, or enter one that stands already.",
	Columns: []string{"might"},
	Blank:   func() record.Record { return &Ward{Might: 10, State: standing, Realm: Magic} },
}

// Repair is the state of a ward.
type Repair string

const (
	carried  Repair = "carried"
	standing Repair = "standing"
	ruined   Repair = "broken"
)

var repairOptions = []record.Option{{Key: string(carried), Label: "A formula, still to be drawn"}, {Key: string(standing), Label: "Standing"}, {Key: string(ruined), Label: "Broken"}}

// Ward is an enchanted circle or object.
type Ward struct {
	record.Header
	Might int
	// Power is the Might and the Penetration of the spirit that powered it, and Realm is that spirit's.
	Power                int
	Realm                Realm
	Maker, Spirit, Place record.ID
	State                Repair
}

// Fields describes a ward.
func (w *Ward) Fields() []record.Field {
	return record.Section("Ward",
		record.Int("might", "Wards up to Might", &w.Might, 0, 1000),
		record.Int("power", "Its spirit's Might + Penetration", &w.Power, -1000, 2000).Concealed(),
		record.OneOf("realm", "Its spirit's realm", &w.Realm, realmOptions).Concealed(),
		record.OneOf("state", "It is", &w.State, repairOptions),
		record.LinkTo("maker", "Maker", &w.Maker, sahirKey), record.LinkTo("spirit", "Powered by", &w.Spirit, spiritKey),
		record.LinkTo("place", "Drawn at", &w.Place, placeKey).Or("no aura"),
	)
}

// Summary gives the Might and the state.
func (w *Ward) Summary() string {
	return sheet.Dotted(fmt.Sprint("Might ", w.Might), strings.ToLower(record.LabelOf(repairOptions, w.State)))
}

func (w *Ward) aura(view record.View) Aura {
	if place, found := record.Find[*Place](view, w.Place); found {
		return place.Aura
	}
	return Aura{}
}

func (w *Ward) penetration(view record.View) calc.Total {
	return calc.Sum("Penetration Total", calc.Term("Its spirit's Might + Penetration", w.Power),
		calc.Term("Its aura modifier", w.aura(view).modifier(w.Realm)), calc.Term("Level of the ward", -w.Might))
}

// stops is the greatest Might of a realm that the ward both reaches and penetrates.
func (w *Ward) stops(view record.View, realm Realm) calc.Total {
	pierced := calc.Sum("Penetrated", w.penetration(view), calc.Term("Their aura modifier", -w.aura(view).modifier(realm)), calc.Term("It must be greater", -1))
	return calc.Formula(realm.name(), max(0, min(float64(w.Might), pierced.Value)), "the lower of the two", calc.Term("Reached", w.Might), pierced)
}

// Derived gives the Penetration Total.
func (w *Ward) Derived(view record.View) []record.Field {
	return []record.Field{record.Kept("penetration", "", new(w.penetration(view).Value))}
}

// Design shows what it stops.
func (w *Ward) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(w)
	page.Add("Ward", read.Facts("might", "state", "maker", "spirit", "place", "power", "realm"))
	if read.Sees("power") && read.Sees("realm") && w.State != ruined {
		stops := sheet.Facts{sheet.Worked(w.penetration(builder))}
		for _, realm := range realms {
			stops = append(stops, sheet.Fact{Label: "Stops " + realm.name() + " Might up to", Value: sheet.Sum(w.stops(builder, realm))})
		}
		page.Add("What it stops", stops, sheet.Prose{Text: "Only spirits that its maker's summoning art can call.", Aside: true})
	}
}

// QuickActions moves the ward on to its next state.
func (w *Ward) QuickActions() []rules.QuickAction {
	switch w.State {
	case carried:
		return []rules.QuickAction{{Label: "Draw it", Do: func(record.View) { w.State = standing }}}
	case standing:
		return []rules.QuickAction{{Label: "Break it", Do: func(record.View) { w.State = ruined }}}
	}
	return nil
}
