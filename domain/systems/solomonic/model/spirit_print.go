package model

import (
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
	if !s.Lacks("might") && s.Might > 0 {
		pool := ars.PointTrack("Spent", s.Might, "")
		pool.Marked = min(s.Spent, pool.Boxes)
		front.Add("Might Pool", sheet.Tracks{pool})
	}
	page.Prepend(front)
	if !builder.ForGM() {
		var back sheet.Page
		back.AddWide("What we have learnt", sheet.Ruled(6))
		page.Insert(back)
	}
}

// StatBlock writes a spirit as the books print one.
func (s *Spirit) StatBlock(record.View) string {
	block := s.Block()
	block.Cunning = !s.Intelligent
	if !s.Lacks("might") {
		block.Might = s.Might
		if !s.Lacks("realm") {
			block.Realm = s.Realm.Name()
		}
		if !s.Lacks("form") {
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
