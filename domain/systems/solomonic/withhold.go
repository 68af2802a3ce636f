package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Withhold drops a season's figures and dice, which can tell a secret Might or a time in Bayna.
func (s *Season) Withhold(desk sheet.Desk) {
	s.Doubt = ""
	if s.Result.Title != "" {
		s.Result = Result{Title: cmp.Or(s.title(desk), "A season")}
	}
}

// Withhold drops the level of a summoning spell, which is its spirit's Might.
func (n *Naranj) Withhold(desk sheet.Desk) {
	if n.secretLevel(desk) {
		n.Level = 0
	}
}

func (n *Naranj) secretLevel(desk sheet.Desk) bool {
	return n.Sort == SummoningSpell && !mightKnown(desk, n.Spirit)
}

// Withhold drops the points toward a summoning spell, which are a lab total less its spirit's Might.
func (s *Sahir) Withhold(desk sheet.Desk) {
	s.Projects = slices.DeleteFunc(s.Projects, func(p Progress) bool { return naranjOf(desk, p.Naranj).secretLevel(desk) })
}

// Withhold drops the Might that each spirit had when it was bound.
func (b *Binding) Withhold(desk sheet.Desk) {
	for i, effect := range b.Effects {
		if !mightKnown(desk, effect.Spirit) {
			b.Effects[i].Might = record.Optional{}
		}
	}
}

// Withhold drops the Bond Points, which are the magnitude of the khadim's Might.
func (b *Bond) Withhold(desk sheet.Desk) {
	if !mightKnown(desk, b.Spirit) {
		b.Points = record.Optional{}
	}
}

// Withhold drops the Might Points that are spent, since the Might is at least as much.
func (s *Spirit) Withhold(desk sheet.Desk) {
	if !mightKnown(desk, s.ID) {
		s.Spent = 0
	}
}
