package lab

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// seek gives the rule for seeking a spirit, or for scouring, which forces one to come and reaches half as far.
func seek(scouring bool) func(*project, *task) job {
	each, hold, how := 1, model.Hold(""), "It may leave when it likes."
	if scouring {
		each, hold, how = 2, model.Captive, "It is held captive in the circle."
	}
	return func(p *project, t *task) job {
		job := job{
			art: model.Storytelling, ability: "Area Lore",
			level: t.Might.OrInt(0), cost: ars.PawnList{{Form: t.Form, Pawns: 1}},
		}.amount(t.Might, each)
		area := p.areaOf(t)
		if area.Region != "" {
			job.ability += ": " + area.Region
		}
		if !slices.ContainsFunc(p.team, func(worker *model.Actor) bool {
			return worker.FindAbility(job.ability) != nil
		}) {
			p.Objections.Add("This takes %s.", job.ability)
		}
		if !slices.Contains(ars.Forms, t.Form) {
			p.Objections.Add("The pawn must be of a Form, and %s is not one.", t.Form)
			return job
		}
		job.do = func(reach int) seasons.Report {
			most := min(reach/each, p.maxLevel(), ars.MaxMight)
			if most < 1 {
				return seasons.FallsShort("The lab total reaches no Might at all.")
			}
			p.pay(job.cost, t.Tell(p.Books))
			spirit := p.describe(area, t.Form, most, scouring)
			if sahir, isSahir := p.Books.Edit[*model.Sahir](p.who.ID); isSahir {
				sahir.Spirits = append(sahir.Spirits, model.Attendant{
					Spirit: spirit.ID, Hold: hold, Since: max(p.Today, p.Season.NextSeason()), Unsummoned: true,
				})
			}
			p.Run.Say(sheet.Step{Title: spirit.Name + " comes", Text: how})
			report := seasons.Done(fmt.Sprintf("Up to Might %d", most), "%s comes. %s", spirit.Name, how)
			report.Secret = true
			return report
		}
		return job
	}
}

func (p *project) areaOf(t *task) *ars.Place {
	if connection, found := p.connection(t); found {
		if area, isPlace := record.Find[*ars.Place](p.Books, connection.Target); isPlace {
			return area
		}
	}
	p.Objections.Add("The Arcane Connection must lead to a place.")
	return &ars.Place{Name: "afar"}
}

// describe asks the GM what has come, and makes its record.
func (p *project) describe(area *ars.Place, form ars.Form, most int, scouring bool) *model.Spirit {
	spirit, name := model.SpiritKind.New().(*model.Spirit), "A spirit from "+area.Name
	spirit.Might, spirit.Form, spirit.Home, spirit.Realm = most, form, area.ID, p.who.Realm
	if scouring && spirit.Realm == ars.Infernal {
		spirit.Realm = ars.Magic
	}
	p.Run.Choose(ritual.Prompt{
		Key:   "what-comes",
		Title: "A spirit comes to " + p.who.Name,
		Text:  fmt.Sprintf("The GM chooses one of up to Might %d.", most),
		Options: []ritual.Option{
			{Key: "later", Label: "Describe it later"},
			{Key: "now", Label: "Describe it now", Form: record.Listed{
				record.Line("name", "Name", &name).Needed(),
				record.Line("order", "Order or type", &spirit.Order),
				record.Int("might", "Might", &spirit.Might, 1, float64(most)),
				// An Infernal spirit is never forced to answer.
				record.OneOf("realm", "Realm", &spirit.Realm, ars.RealmOptions).
					Offering(func(key string) bool { return !scouring || ars.Realm(key) != ars.Infernal }),
				record.Flag("intelligent", "Intelligent", &spirit.Intelligent),
			}},
		},
	})
	spirit.Might = min(spirit.Might, most)
	p.Create(spirit, name)
	return spirit
}
