package model

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/sheet"
)

// Cards gives a card for each effect that the binding holds or is designed for.
func (b *Binding) Cards(builder sheet.Builder) (cards []sheet.Page) {
	for _, effect := range b.Effects {
		if naranj := NaranjOf(builder, effect.Naranj); effect.Stage != Spent && !b.Broken {
			uses := "One, and then it is spent"
			if b.Sort == Greater {
				uses = "Any number"
				if effect.IsRitual(builder) {
					uses += ", for " + calc.Count(ars.Magnitude(naranj.Level), "Might Point") + " each"
				}
			}
			card := sheet.Page{Title: b.Name, Subtitle: b.Summary()}
			card.AddWide("",
				sheet.List(
					sheet.Fact{Label: "Effect", Value: sheet.Words(naranj.Name + " (" + naranj.Summary() + ")")},
					sheet.Fact{Label: "Trigger", Value: sheet.Words(effect.Trigger)},
					sheet.Fact{Label: "Spirit", Value: builder.Link(effect.Spirit)},
					sheet.Fact{Label: "Uses", Value: sheet.Words(uses)},
				),
				builder.Read(naranj).Prose("effect"),
			)
			cards = append(cards, card)
		}
	}
	return cards
}
