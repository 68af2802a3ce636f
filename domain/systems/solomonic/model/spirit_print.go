package model

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Print gives a spirit its Characteristics in large figures, and a box for each point of its Might Pool.
func (s *Spirit) Print(builder sheet.Builder, page *sheet.Page) {
	var front sheet.Page
	if page.Take("") != nil {
		front.AddWide("", s.CharacteristicScores())
	}
	front.Add("Might", page.Take("Might")...)
	if builder.Read(s).Sees("might") && s.Might > 0 {
		pool := ars.PointTrack("Spent", s.Might, "")
		pool.Marked = min(s.Spent, pool.Boxes)
		front.Add("Might Pool", sheet.Tracks{pool})
	}
	page.Prepend(front)
	if builder.Audience == sheet.Players {
		var back sheet.Page
		back.AddWide("What we have learnt", sheet.Ruled(6))
		page.Insert(back)
	}
}

// StatBlock writes a spirit as the books print one.
func (s *Spirit) StatBlock(_ record.View, withheld []string) string {
	block := s.Block()
	block.Cunning = !s.Intelligent
	if !slices.Contains(withheld, "might") {
		block.Might = s.Might
		if !slices.Contains(withheld, "realm") {
			block.Realm = s.Realm.Name()
		}
		if !slices.Contains(withheld, "form") {
			block.Form = string(s.Form)
		}
	}
	block.Texts[statblock.Order] = s.Order
	block.Texts[statblock.Weaknesses] = s.Weaknesses
	block.Texts[statblock.Vis] = s.Vis
	for _, p := range s.Powers {
		block.Powers = append(block.Powers, statblock.Power{
			Name: p.Name, Cost: p.Cost, Init: p.Init, Form: string(p.Form), Effect: p.Effect,
		})
	}
	return block.Write(s.Notes)
}
