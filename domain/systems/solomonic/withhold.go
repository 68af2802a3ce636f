package solomonic

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Withhold drops a season's figures and dice, which can tell a secret Might or a time in Bayna.
func (s *Season) Withhold(desk sheet.Desk) {
	if s.Doubt = ""; s.Result.Title != "" {
		s.Result = Result{Title: cmp.Or(s.title(desk), "A season")}
	}
}

// Withhold drops the level of a summoning spell, which is its spirit's Might.
func (n *Naranj) Withhold(desk sheet.Desk) {
	if spirit, found := record.Find[*Spirit](desk, n.Spirit); found && n.Sort == SummoningSpell && (!desk.Knows(spirit.ID) || !desk.Read(spirit).Sees("might")) {
		n.Level = 0
	}
}
