package checks

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a Recovery roll.
const (
	Improves ritual.Outcome = "improves"
	Stable   ritual.Outcome = "stable"
	Worsens  ritual.Outcome = "worsens"
)

// RecoveryEndings describes them.
var RecoveryEndings = []ritual.Ending{
	{Outcome: Improves, Label: "Improves", Tone: sheet.Good},
	{Outcome: Stable, Label: "Stable"},
	{Outcome: Worsens, Label: "Worsens", Tone: sheet.Bad},
}

// GradeChanges is what each does to a wound's grade.
var GradeChanges = map[ritual.Outcome]int{Improves: -1, Worsens: 1}

// RollRecovery rolls for one wound. The terms are Stamina and any magic.
func (s *Scene) RollRecovery(wound ars.Wound, terms []calc.Total) ritual.Outcome {
	r, needs := s.Run, ars.RecoveryTable[wound.Severity]
	// Recovery takes no penalty for wounds or fatigue, and lasts too long for Confidence.
	s.Confidence = 0
	check := Check{
		Key: "recovery", Title: r.Text("Recovery from the %s wound", wound.Severity), Botch: ars.BotchDice(),
		Bonus: calc.Sum("Recovery roll", slices.Concat(terms, s.Actor.Virtues.On(catalogue.Recovery).Terms(),
			[]calc.Total{calc.Term("The healer", max(wound.Care, s.Care)), calc.Term("Earlier rolls", wound.Steady)})...),
	}
	result := s.Roll(check, Goal{
		Needs: r.Text("Die %s: %d keeps it stable, and %d improves it.",
			calc.Signed(r.Total(check.Bonus).Value), needs.Stable, needs.Improves),
		Results: ritual.Options(append(slices.Clip(RecoveryEndings), BotchEnding)),
		Read:    func(total int) int { return 2 - BandOf(total, needs.Stable-1, needs.Improves-1) },
	})
	return RecoveryEndings[min(result.Band, 2)].Outcome
}

// Convalesce makes every Recovery roll that falls due between two days, and gives the days on which the wounds hampered
// the actor. Magic is what their own adds.
func (s *Scene) Convalesce(from, until calendar.Date, magic []calc.Total) (hampered int) {
	had, terms := s.Health.Wounds, append([]calc.Total{s.Actor.Characteristics.Term(ars.Stamina)}, magic...)
	for day := from; day <= until && len(s.Health.Wounds) > 0 && s.Health.Worst() != ars.Fatal; day++ {
		for i := s.dueWound(day); i >= 0; i = s.dueWound(day) {
			s.Health.Recover(i, GradeChanges[s.RollRecovery(s.Health.Wounds[i], terms)], day)
		}
		if health := s.woundsBy(day, had); health.WoundPenalty(nil, s.Actor.Virtues).Value <= ars.Hampered ||
			health.Worst() == ars.Incapacitating {
			hampered++
		}
	}
	left := s.Health.Wounds
	s.BookBeing(func(p *ars.Being, _ *record.Books) {
		p.Wounds = append(slices.DeleteFunc(p.Wounds, func(w ars.Wound) bool { return slices.Contains(had, w) }), left...)
	})
	return hampered
}

// woundsBy leaves out the wounds that were taken after a day.
func (s *Scene) woundsBy(day calendar.Date, had []ars.Wound) *ars.Health {
	return &ars.Health{Wounds: slices.DeleteFunc(slices.Clone(s.Health.Wounds), func(w ars.Wound) bool {
		return w.Since > day && w.Steady == 0 && slices.Contains(had, w)
	})}
}

// dueWound is the place of a wound whose roll has fallen due, or −1.
func (s *Scene) dueWound(day calendar.Date) int {
	return slices.IndexFunc(s.Health.Wounds, func(w ars.Wound) bool {
		return s.Health.Worst() != ars.Fatal && w.NextRoll() <= day &&
			s.Actor.Treatments.SourceOf(ars.StallsWounds, w.Severity.Grade()) == ""
	})
}
