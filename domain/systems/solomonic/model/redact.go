package model

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
)

// These figures follow from a spirit's Might, and so players lack them while they lack that.

// mightKnown is true where there is no spirit.
func mightKnown(view record.View, id record.ID) bool {
	spirit, found := view.Get(id)
	return id == "" || (found && !spirit.Head().Lacks("might"))
}

func (n *Naranj) secretLevel(view record.View) bool {
	return n.Sort == SummoningSpell && !mightKnown(view, n.Spirit)
}

// Redact drops the level of a summoning spell.
func (n *Naranj) Redact(_ record.Record, seen record.View) {
	if n.secretLevel(seen) {
		n.Level, n.Withheld = 0, append(n.Withheld, "level")
	}
}

// Redact drops the points toward a summoning spell, which are a lab total less its level.
func (s *Sahir) Redact(_ record.Record, seen record.View) {
	s.Projects = slices.DeleteFunc(s.Projects, func(p ProjectEntry) bool {
		return NaranjOf(seen, p.Naranj).secretLevel(seen)
	})
}

// Redact drops the Might that each spirit had when it was bound.
func (b *Binding) Redact(_ record.Record, seen record.View) {
	for i, effect := range b.Effects {
		if !mightKnown(seen, effect.Spirit) {
			b.Effects[i].Might = record.Optional{}
		}
	}
}

// Redact drops the Bond Points, which are the magnitude of the khadim's Might.
func (b *Bond) Redact(_ record.Record, seen record.View) {
	if !mightKnown(seen, b.Spirit) {
		b.Points = record.Optional{}
	}
}

// Redact drops the Might Points that are spent. It keeps the magnitude, if that has been gauged.
func (s *Spirit) Redact(whole record.Record, _ record.View) {
	if s.Lacks("might") {
		s.Spent, s.Withheld = 0, append(s.Withheld, "pool-spent")
		if s.Gauged && !whole.Head().Lacks("might") {
			s.gaugedMagnitude = record.Given(ars.Magnitude(whole.(*Spirit).Might))
		}
	}
}
