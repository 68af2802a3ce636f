package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/record"
)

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
		b.objections.Add("The bond gives %s, and %d are spent.", calc.Count(points, "Bond Point"), t.Allotment.spent())
	case t.Allotment.spent() < points:
		b.warnings.Add("The bond gives %s, and only %d are spent.", calc.Count(points, "Bond Point"), t.Allotment.spent())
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
