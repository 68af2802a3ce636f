package solomonic

import (
	"cmp"
	"fmt"

	"khatam/domain/calc"
)

func makeWard(b *bench, t *Task) job {
	job := job{art: Travel, ability: b.who.Realm.lore(), level: t.Might.OrInt(0), cost: handful{{Vim, 1}}}.amount(t.Might, 1)
	job.do = func(reach int) report {
		ward := WardKind.New().(*Ward)
		if ward.Might = min(reach, b.ceiling(), 1000); ward.Might < 1 {
			return fallsShort("The lab total reaches no Might at all.")
		}
		b.pay(job.cost, t.Tell(b.books))
		nowhere := site{place: &Place{}}
		ward.Power = int(calc.Sum("", nowhere.power(b.spirit, occasion{}, khadimOf(b.books, b.summoner.ID, b.spirit.ID))...).Value)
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
				calc.Format(stops.Value), max(0, min(ward.Might, (int(stops.Terms[1].Value)+ward.Might)/2)))
		}
		told := done(fmt.Sprintf("Might %d", ward.Might), "%s is made, up to Might %d.", ward.Name, ward.Might)
		told.secret = ward.Might == b.ceiling() && secretMight(b.spirit)
		return told
	}
	return job
}
