package solomonic

import "khatam/domain/sheet"

// Print gives a spirit its Characteristics in large figures, and a box for each point of its Might Pool.
func (s *Spirit) Print(builder sheet.Builder, page *sheet.Page) {
	var front sheet.Page
	if page.Take("") != nil {
		front.AddWide("", s.characteristicScores())
	}
	front.Add("Might", page.Take("Might")...)
	if builder.Read(s).Sees("might") && s.Might > 0 {
		pool := pointTrack("Spent", s.Might, "")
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
