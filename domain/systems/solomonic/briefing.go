package solomonic

import (
	"cmp"

	"khatam/domain/reckon"
	"khatam/domain/sheet"
)

func (c *call) briefing() (page sheet.Page) {
	method := "By " + c.who.Calling + ": " + reckon.Count(15*(1+c.ExtraTime), "minute") + " of chanting"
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

func (s *Spirit) describe(might reckon.Total) string {
	if s.ID == "" {
		return "Might " + reckon.Number(might.Value)
	}
	return s.Name + ", " + s.Realm.name() + " Might " + reckon.Number(might.Value) + " (" + string(s.Form) + ")"
}

func (s site) cell() sheet.Cell {
	return sheet.Cell{Text: sheet.Dotted(reckon.Signed(s.modifier.Value), s.place.Name), Link: s.place.ID}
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
		sheet.Fact{Label: "Confidence", Value: sheet.Words(reckon.Count(a.ConfidencePoints, "point"))},
		sheet.Fact{Label: "Vis at hand", Value: sheet.Words(cmp.Or(held.String(), "none"))},
		sheet.Fact{Label: "Warping", Value: sheet.Words(reckon.Count(a.Warping.points(), "point"))},
	))
}
