package model

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/sheet"
)

// BlankSheet is the front of the sheet, to be filled in by hand.
func (s *Sahir) BlankSheet(page *sheet.Page) {
	page.AddWide("", blankScores(s.CharacteristicScores()))
	page.Add("Fatigue", s.FatigueTracks())
	page.Add("Wounds", s.WoundTracks(false))
	page.Add("Confidence", sheet.Tracks{{Label: "Points", Boxes: ars.SpareBoxes * 2}},
		sheet.Facts{{Label: "Score", Value: sheet.ToFill}})
	page.Add("Vis", slices.Repeat(sheet.Tracks{{Boxes: ars.SpareBoxes * 2}}, 4))
	page.Add("Condition", sheet.Facts{
		{Label: "Age", Value: sheet.ToFill},
		{Label: "Warping", Value: sheet.ToFill},
		{Label: "Decrepitude", Value: sheet.ToFill},
	})
	page.Add("Virtues and Flaws", sheet.Ruled(6))
	table := sheet.Table{Head: []string{"", "Score", "Experience", "Total"}}
	for _, art := range Arts {
		table.Row(sheet.Words(art.Name()), sheet.ToFill, sheet.ToFill, sheet.ToFill)
	}
	page.Add("Arts", table)
	page.Add("Abilities", sheet.Ruled(21, "Ability", "Score", "Specialty"))
	page.AddWide("Spirits present", sheet.Ruled(5, "Spirit", "Strength", "Serves until", "Terms"))
	page.AddWide("Naranjs", sheet.Ruled(14, "Naranj", "Art and level", "Parameter", "Total"))
	page.AddWide("Warping and Fatra Bayna", sheet.Ruled(4, "What", "Date", "Points"))
	page.AddWide("Equipment", sheet.Ruled(3))
}

func blankScores(scores sheet.Scores) sheet.Scores {
	for i := range scores {
		scores[i].Value = sheet.ToFill
	}
	return scores
}
