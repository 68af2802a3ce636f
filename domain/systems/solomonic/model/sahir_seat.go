package model

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Seat adds each spirit's Strength, and lets rituals and unbargained spirits go with the scene.
func (s *Sahir) Seat(builder sheet.Builder) rules.Seat {
	seat := s.Person.Seat(builder)
	for _, attendant := range s.Spirits {
		name := record.NameOf(builder, attendant.Spirit)
		strength := attendant.StrengthTerm().Noted(attendant.status(builder.Today()))
		seat.Gauges = append(seat.Gauges, rules.Gauge{
			Label: name,
			Value: sheet.Sum(strength).Saying("Strength " + calc.Signed(attendant.Strength)),
			Step: func(books *record.Books, by int) {
				if sahir, found := books.Edit[*Sahir](s.ID); found && sahir.Spirits.Find(attendant.Spirit) != nil {
					sahir.Spirits.Find(attendant.Spirit).Strength += by
				}
			},
		})
		if attendant.Hold == "" {
			seat.Lapses = append(seat.Lapses, rules.Tweak{
				Label: name + ", which has made no bargain, leaves",
				Do:    ars.EditLater(s.ID, func(sahir *Sahir, _ *record.Books) { sahir.Release(attendant.Spirit) }),
			})
		}
	}
	names := s.EffectNames()
	for i, effect := range s.Effects {
		if effect.Ritual {
			seat.Lapses = append(seat.Lapses, rules.Tweak{
				Label: names[i] + " ends",
				Do:    ars.EditLater(s.ID, func(sahir *Sahir, _ *record.Books) { sahir.EndEffect(effect) }),
			})
		}
	}
	if s.Bayna != "" {
		seat.Actions = append(seat.Actions, ars.ActionFor("Return from Bayna", ReturnKey, "sahir", s.ID))
	}
	return seat
}
