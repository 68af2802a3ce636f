package lab

import (
	"cmp"
	"fmt"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

func makeWard(p *project, t *task) job {
	job := job{
		art: model.Travel, ability: p.who.Realm.Lore(),
		level: t.Might.OrInt(0), cost: ars.PawnList{{Form: ars.Vim, Pawns: 1}},
	}.amount(t.Might, 1)
	job.do = func(reach int) seasons.Report {
		ward := model.WardKind.New().(*model.Ward)
		if ward.Might = min(reach, p.maxLevel(), 1000); ward.Might < 1 {
			return seasons.FallsShort("The lab total reaches no Might at all.")
		}
		p.pay(job.cost, t.Tell(p.Books))
		nowhere := magic.Site{Location: &ars.Place{}}
		ward.Power = int(calc.Sum("", nowhere.SpiritPower(p.spirit, ars.Occasion{},
			model.KhadimOf(p.Books, p.summoner.ID, p.spirit.ID))...).Value)
		ward.Realm, ward.Spirit, ward.Place = p.spirit.Realm, p.spirit.ID, p.at.Location.ID
		if t.Portable {
			ward.State, ward.Place = model.WardCarried, ""
		}
		if p.who.Kind == model.SahirKind {
			ward.Maker = p.who.ID
		}
		p.Create(ward, "Ward on "+cmp.Or(t.Text, "a circle")+", "+p.Season.SeasonName())
		if stops := ward.Stops(p.Books, p.who.Realm); int(stops.Value) < ward.Might {
			p.Warnings.Add("The ward penetrates only up to Might %s. A ward of Might %d would stop the most.",
				calc.Format(stops.Value), max(0, min(ward.Might, (int(stops.Terms[1].Value)+ward.Might)/2)))
		}
		report := seasons.Done(fmt.Sprintf("Might %d", ward.Might),
			"%s is made, up to Might %d.", ward.Name, ward.Might)
		report.Secret = ward.Might == p.maxLevel() && model.SecretMight(p.spirit)
		return report
	}
	return job
}
