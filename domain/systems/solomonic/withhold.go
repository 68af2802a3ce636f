package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Withhold drops a season's figures and dice, which can tell a secret Might or a time in Bayna.
func (s *Season) Withhold(builder sheet.Builder) {
	s.Doubt = ""
	if s.Result.Title != "" {
		s.Result = Result{Title: cmp.Or(s.title(builder), "A season")}
	}
}

// Withhold drops the level of a summoning spell, which is its spirit's Might.
func (n *Naranj) Withhold(builder sheet.Builder) {
	if n.secretLevel(builder) {
		n.Level = 0
	}
}

func (n *Naranj) secretLevel(builder sheet.Builder) bool {
	return n.Sort == SummoningSpell && !mightKnown(builder, n.Spirit)
}

// Withhold drops the points toward a summoning spell, which are a lab total less its spirit's Might.
func (s *Sahir) Withhold(builder sheet.Builder) {
	s.Projects = slices.DeleteFunc(s.Projects, func(p Progress) bool { return naranjOf(builder, p.Naranj).secretLevel(builder) })
}

// Withhold drops the Might that each spirit had when it was bound.
func (b *Binding) Withhold(builder sheet.Builder) {
	for i, effect := range b.Effects {
		if !mightKnown(builder, effect.Spirit) {
			b.Effects[i].Might = record.Optional{}
		}
	}
}

// Withhold drops the Bond Points, which are the magnitude of the khadim's Might.
func (b *Bond) Withhold(builder sheet.Builder) {
	if !mightKnown(builder, b.Spirit) {
		b.Points = record.Optional{}
	}
}

// Withhold drops the Might Points that are spent, since the Might is at least as much.
func (s *Spirit) Withhold(builder sheet.Builder) {
	if !mightKnown(builder, s.ID) {
		s.Spent = 0
	}
}
