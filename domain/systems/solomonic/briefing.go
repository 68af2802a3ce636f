package solomonic

import (
	"cmp"
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/sheet"
)

func (c *call) briefing() (page sheet.Page) {
	method := "By " + c.who.Calling + ": " + calc.Count(15*(1+c.ExtraTime), "minute") + " of chanting"
	if c.spell != nil {
		method = "By the spell " + c.spell.Name + ", in a moment"
	}
	page.AddWide("The summons", sheet.List(
		sheet.Fact{Label: "Method", Value: sheet.Words(method)},
		sheet.Fact{Label: "Spirit", Value: sheet.Cell{Text: c.spirit.describe(c.might), Link: c.spirit.ID}},
		sheet.Worked(c.resistance), sheet.Worked(c.lens),
		sheet.Fact{Label: "Aura", Value: c.at.cell()},
		sheet.Fact{Label: "Vis", Value: sheet.Words(c.Vis.String())},
	))
	c.who.addState(&page, c.purse)
	return page
}

func (s *Spirit) describe(might calc.Total) string {
	if s.ID == "" {
		return "Might " + calc.Format(might.Value)
	}
	return s.Name + ", " + s.Realm.name() + " Might " + calc.Format(might.Value) + " (" + string(s.Form) + ")"
}

func (s site) cell() sheet.Cell {
	return sheet.Cell{Text: sheet.Dotted(calc.Signed(s.modifier.Value), s.place.Name), Link: s.place.ID}
}

// addState shows what the actor has to spend.
func (a *actor) addState(page *sheet.Page, from purse) {
	if !a.real() {
		return
	}
	var held handful
	for _, form := range visForms {
		held = append(held, Pawns{form, from.vis.pawns(form)})
	}
	page.AddWide(a.Name, a.fatigueBoxes(), sheet.List(
		sheet.Fact{Label: "Confidence", Value: sheet.Words(calc.Count(a.ConfidencePoints, "point"))},
		sheet.Fact{Label: "Vis at hand", Value: sheet.Words(cmp.Or(held.String(), "none"))},
		sheet.Fact{Label: "Warping", Value: sheet.Words(calc.Count(a.Warping.points(), "point"))},
	))
}

func (c *casting) briefing() (page sheet.Page) {
	time, through, pierced := "a moment", sheet.Cell{}, sheet.Cell{}
	if c.WithAbility {
		time = calc.Count(15*c.magnitude(), "minute") + " of " + c.Ability
	}
	if c.Spirit != "" {
		through = sheet.Cell{Text: fmt.Sprintf("%s, Strength %s", c.spirit.Name, calc.Signed(c.strength.Value)), Link: c.Spirit}
		pierced = sheet.Sum(c.penetration(0))
	}
	var naranj sheet.Cell
	if c.naranj.ID != "" {
		naranj = sheet.Cell{Text: c.naranj.Summary(), Link: c.naranj.ID}
	}
	var besides sheet.Prose
	if c.AsRitual && c.naranj.ID != "" {
		besides = sheet.Prose{Text: "As a ritual: " + crafts[c.naranj.Art].ritual, Aside: true}
	}
	page.AddWide("The casting", sheet.Prose{Text: c.naranj.Effect}, sheet.List(
		sheet.Fact{Label: "Naranj", Value: naranj},
		sheet.Fact{Label: "Through", Value: through},
		sheet.Fact{Label: "Its mark", Value: sheet.Words(c.spirit.Mark)},
		sheet.Fact{Label: "Takes", Value: sheet.Words(time)},
		sheet.Fact{Label: "Ritual cost", Value: sheet.Words(c.Cost.String())},
		sheet.Fact{Label: "Extra vis", Value: sheet.Words(c.Vis.String())},
		sheet.Fact{Label: "Penetration", Value: pierced},
		sheet.Fact{Label: "Manifests", Value: sheet.Words(c.manifestsOn(c.who.today).String())},
		sheet.Fact{Label: "Aura", Value: c.at.cell()},
	), besides)
	c.who.addState(&page, c.purse)
	return page
}

func (h *haggle) briefing() (page sheet.Page) {
	var duties []string
	for _, duty := range h.Duties {
		duties = append(duties, duty.What)
	}
	facts := sheet.List(
		sheet.Fact{Label: "Service", Value: sheet.Words(h.Service)},
		sheet.Fact{Label: "Until", Value: sheet.Words(h.until().String())},
		sheet.Fact{Label: "Offering", Value: sheet.Words(cmp.Or(h.offered.String(), "none"))},
		sheet.Fact{Label: "Duties", Value: sheet.Words(sheet.Listed(duties))},
		sheet.Worked(h.ease),
	)
	if h.who.real() {
		facts = append(facts, sheet.Worked(h.who.retinue()))
	}
	page.AddWide("The terms", facts)
	h.who.addState(&page, h.purse)
	return page
}
