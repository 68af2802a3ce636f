package model

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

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
	s.Projects = slices.DeleteFunc(s.Projects, func(p ProjectEntry) bool {
		return NaranjOf(builder, p.Naranj).secretLevel(builder)
	})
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
