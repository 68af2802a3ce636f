package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// seek gives the rule for seeking a spirit, or for scouring, which forces one to come and reaches half as far.
func seek(scouring bool) func(*bench, *Task) job {
	each, hold, how := 1, Hold(""), "It may leave when it likes."
	if scouring {
		each, hold, how = 2, captive, "It is held captive in the circle."
	}
	return func(b *bench, t *Task) job {
		job := job{art: Storytelling, ability: "Area Lore", level: t.Might.OrInt(0), cost: handful{{t.Form, 1}}}.amount(t.Might, each)
		area := b.areaOf(t)
		if area.Region != "" {
			job.ability += ": " + area.Region
		}
		if !slices.ContainsFunc(b.team, func(worker *actor) bool { return worker.ability(job.ability) != nil }) {
			b.objections.Add("This takes %s.", job.ability)
		}
		if !slices.Contains(forms, t.Form) {
			b.objections.Add("The pawn must be of a Form, and %s is not one.", t.Form)
			return job
		}
		job.do = func(reach int) report {
			most := min(reach/each, b.ceiling(), maxMight)
			if most < 1 {
				return fallsShort("The lab total reaches no Might at all.")
			}
			b.pay(job.cost, t.Tell(b.books))
			spirit := b.describe(area, t.Form, most, scouring)
			if sahir, isSahir := b.books.Edit[*Sahir](b.who.ID); isSahir {
				sahir.Spirits = append(sahir.Spirits, Attendant{Spirit: spirit.ID, Hold: hold, Since: max(b.today, b.season.NextSeason()), Unsummoned: true})
			}
			b.r.Say(sheet.Step{Title: spirit.Name + " comes", Text: how})
			told := done(fmt.Sprintf("Up to Might %d", most), "%s comes. %s", spirit.Name, how)
			told.secret = true
			return told
		}
		return job
	}
}

func (b *bench) areaOf(t *Task) *Place {
	if connection, found := b.connection(t); found {
		if area, isPlace := record.Find[*Place](b.books, connection.Target); isPlace {
			return area
		}
	}
	b.objections.Add("The Arcane Connection must lead to a place.")
	return &Place{Name: "afar"}
}

// describe asks the GM what has come, and makes its record.
func (b *bench) describe(area *Place, form Form, most int, scouring bool) *Spirit {
	spirit, name := SpiritKind.New().(*Spirit), "A spirit from "+area.Name
	spirit.Might, spirit.Form, spirit.Home, spirit.Realm = most, form, area.ID, b.who.Realm
	if scouring && spirit.Realm == Infernal {
		spirit.Realm = Magic
	}
	b.r.Choose(ritual.Prompt{Key: "what-comes", Title: "A spirit comes to " + b.who.Name, Text: fmt.Sprintf("The GM chooses one of up to Might %d.", most), Options: []ritual.Option{
		{Key: "later", Label: "Describe it later"},
		{Key: "now", Label: "Describe it now", Form: record.Listed{
			record.Line("name", "Name", &name).Needed(), record.Line("order", "Order or sort", &spirit.Order), record.Int("might", "Might", &spirit.Might, 1, float64(most)),
			// An Infernal spirit is never forced to answer.
			record.OneOf("realm", "Realm", &spirit.Realm, realmOptions).Offering(func(key string) bool { return !scouring || Realm(key) != Infernal }),
			record.Flag("intelligent", "Intelligent", &spirit.Intelligent),
		}},
	}})
	spirit.Might = min(spirit.Might, most)
	b.create(spirit, name)
	return spirit
}
