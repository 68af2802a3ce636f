package lab

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

func bondKhadim(p *project, t *task) job {
	spirit, points := p.spirit, ars.Magnitude(p.spirit.Might)
	job := job{
		art: p.highestArt(), ability: spirit.Realm.Lore(), need: spirit.Might,
		cost: ars.PawnList{{Form: spirit.Form, Pawns: points}}, secret: model.SecretMight(spirit),
	}
	if !p.needsSpirit("A bond") {
		return job
	}
	old := model.BondOn(p.Books, spirit.ID)
	switch {
	case p.who.Kind != model.SahirKind:
		p.Objections.Add("Only a sahir can bond a khadim.")
		return job
	case !spirit.Intelligent:
		p.Objections.Add("Only an intelligent spirit can be a khadim.")
	case old != nil && old.Sahir != p.who.ID && old.Sahir != "":
		p.Objections.Add("%s is the khadim of %s, and a spirit has one sahir.",
			spirit.Name, record.NameOf(p.Books, old.Sahir))
	case t.Allotment.Spent() > points:
		p.Objections.Add("The bond gives %s, and %d are spent.", calc.Count(points, "Bond Point"), t.Allotment.Spent())
	case t.Allotment.Spent() < points:
		p.Warnings.Add("The bond gives %s, and only %d are spent.",
			calc.Count(points, "Bond Point"), t.Allotment.Spent())
	}
	job.do = func(int) seasons.Report {
		p.pay(job.cost, "The bond with "+spirit.Name)
		bond, line := model.BondKind.New().(*model.Bond), "Bonded"
		if old != nil {
			bond, line = ars.MustEdit[*model.Bond](p.Books, old.ID), "Reallocated"
		}
		bond.Sahir, bond.Spirit, bond.Points, bond.Allotment = p.who.ID, spirit.ID, record.Given(points), t.Allotment
		if old == nil {
			bond.Since = p.Books.Today()
			p.Create(bond, p.who.Name+" and "+spirit.Name)
		}
		return seasons.Done(line, "%s is a khadim, for %s. %s.", spirit.Name, job.cost, &bond.Allotment)
	}
	return job
}
