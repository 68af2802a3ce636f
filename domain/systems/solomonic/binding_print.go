package solomonic

import (
	"khatam/domain/reckon"
	"khatam/domain/sheet"
)

// Cards gives a card for each effect that the binding holds or is designed for.
func (b *Binding) Cards(desk sheet.Desk) (cards []sheet.Page) {
	for _, effect := range b.Effects {
		if naranj := naranjOf(desk, effect.Naranj); desk.Knows(naranj.ID) && effect.Stage != spent && !b.Broken {
			uses := "One, and then it is spent"
			if b.Sort == Greater {
				uses = "Any number"
				if effect.ritual(desk) {
					uses += ", for " + reckon.Count(magnitude(naranj.Level), "Might Point") + " each"
				}
			}
			card := sheet.Page{Title: b.Name, Subtitle: b.Summary()}
			card.AddWide("", sheet.List(
				sheet.Fact{Label: "Effect", Value: sheet.Words(naranj.Name + " (" + naranj.Summary() + ")")},
				sheet.Fact{Label: "Trigger", Value: sheet.Words(effect.Trigger)},
				sheet.Fact{Label: "Spirit", Value: desk.Link(effect.Spirit)},
				sheet.Fact{Label: "Uses", Value: sheet.Words(uses)},
			), desk.Read(naranj).Prose("effect"))
			cards = append(cards, card)
		}
	}
	return cards
}
