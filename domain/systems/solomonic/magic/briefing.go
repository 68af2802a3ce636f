package magic

import (
	"cmp"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// Cell shows the aura modifier and links to the place.
func (s Site) Cell() sheet.Cell {
	return sheet.Cell{Text: sheet.Dotted(calc.Signed(s.Modifier.Value), s.Location.Name), Link: s.Location.ID}
}

// AddState shows what the actor has to spend.
func AddState(a *model.Actor, page *sheet.Page, from ars.VisSupply) {
	if !a.OnRecord() {
		return
	}
	page.AddWide(a.Name, a.FatigueBoxes(), sheet.List(
		sheet.Fact{Label: "Confidence", Value: sheet.Words(calc.Count(a.ConfidencePoints, "point"))},
		sheet.Fact{Label: "Vis at hand", Value: sheet.Words(cmp.Or(from.Vis.Held().String(), "none"))},
		sheet.Fact{Label: "Warping", Value: sheet.Words(calc.Count(a.Warping.Points(), "point"))},
	))
}
