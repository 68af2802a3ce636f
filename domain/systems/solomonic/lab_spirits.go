package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// needsSpirit objects where an activity that acts on the season's spirit has none on record.
func (b *bench) needsSpirit(what string) bool {
	if b.spirit.ID == "" {
		b.objections.Add("%s acts on the season's spirit, so choose one.", what)
	}
	return b.spirit.ID != ""
}

func bondKhadim(b *bench, t *Task) job {
	spirit, points := b.spirit, magnitude(b.spirit.Might)
	job := job{art: b.highestArt(), ability: spirit.Realm.lore(), need: spirit.Might, cost: handful{{spirit.Form, points}}, secret: secretMight(spirit)}
	if !b.needsSpirit("A bond") {
		return job
	}
	old := bondOn(b.books, spirit.ID)
	switch {
	case b.who.Kind != SahirKind:
		b.objections.Add("Only a sahir can bond a khadim.")
		return job
	case !spirit.Intelligent:
		b.objections.Add("Only an intelligent spirit can be a khadim.")
	case old != nil && old.Sahir != b.who.ID && old.Sahir != "":
		b.objections.Add("%s is the khadim of %s, and a spirit has one sahir.", spirit.Name, record.NameOf(b.books, old.Sahir))
	case t.Allotment.spent() > points:
		b.objections.Add("The bond gives %s, and %d are spent.", reckon.Count(points, "Bond Point"), t.Allotment.spent())
	case t.Allotment.spent() < points:
		b.warnings.Add("The bond gives %s, and only %d are spent.", reckon.Count(points, "Bond Point"), t.Allotment.spent())
	}
	job.do = func(int) report {
		b.pay(job.cost, "The bond with "+spirit.Name)
		bond, line := BondKind.New().(*Bond), "Bonded"
		if old != nil {
			bond, line = edit[*Bond](b.books, old.ID), "Reallocated"
		}
		bond.Sahir, bond.Spirit, bond.Points, bond.Allotment = b.who.ID, spirit.ID, record.Given(points), t.Allotment
		if old == nil {
			bond.Since = b.books.Today()
			b.create(bond, b.who.Name+" and "+spirit.Name)
		}
		return done(line, "%s is a khadim, for %s. %s.", spirit.Name, job.cost, &bond.Allotment)
	}
	return job
}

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
			if sahir, isSahir := record.Edit[*Sahir](b.books, b.who.ID); isSahir {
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
	return &Place{Header: record.Header{Name: "afar"}}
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

func makeWard(b *bench, t *Task) job {
	job := job{art: Travel, ability: b.who.Realm.lore(), level: t.Might.OrInt(0), cost: handful{{Vim, 1}}}.amount(t.Might, 1)
	job.do = func(reach int) report {
		ward := WardKind.New().(*Ward)
		if ward.Might = min(reach, b.ceiling(), 1000); ward.Might < 1 {
			return fallsShort("The lab total reaches no Might at all.")
		}
		b.pay(job.cost, t.Tell(b.books))
		nowhere := site{place: &Place{}}
		ward.Power = int(reckon.Sum("", nowhere.power(b.spirit, occasion{}, khadimOf(b.books, b.summoner.ID, b.spirit.ID))...).Value)
		ward.Realm, ward.Spirit, ward.Place = b.spirit.Realm, b.spirit.ID, b.at.place.ID
		if t.Portable {
			ward.State, ward.Place = carried, ""
		}
		if b.who.Kind == SahirKind {
			ward.Maker = b.who.ID
		}
		b.create(ward, "Ward on "+cmp.Or(t.Text, "a circle")+", "+b.season.SeasonName())
		if stops := ward.stops(b.books, b.who.Realm); int(stops.Value) < ward.Might {
			b.warnings.Add("The ward penetrates only up to Might %s. A ward of Might %d would stop the most.",
				reckon.Number(stops.Value), max(0, min(ward.Might, (int(stops.Terms[1].Value)+ward.Might)/2)))
		}
		told := done(fmt.Sprintf("Might %d", ward.Might), "%s is made, up to Might %d.", ward.Name, ward.Might)
		told.secret = ward.Might == b.ceiling() && secretMight(b.spirit)
		return told
	}
	return job
}
