package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

var avoidResults = []ritual.Option{{Key: "avoided", Label: "Avoided", Tone: sheet.Good}, {Key: "taken", Label: "Taken to Bayna", Tone: sheet.Bad}}

// bayna is the avoidance and the duration. The points that were gained have been booked already.
func (s *scene) bayna(o *Ordeal, aura calc.Total) ritual.Outcome {
	r, who := s.r, s.who
	points := o.Before.OrInt(who.Warping.points()) + o.Gained
	travel := calc.Term("Travel defense bonus", who.house.Defense.fifths(o.Travel.OrInt(who.score(Travel))))
	ease := r.Total(calc.Sum("Ease Factor, before its die",
		calc.Term("Warping Score", abilityScale.score(points)).Noted("with the points just gained"), calc.Term("Warping Points gained", o.Gained), aura))
	t := test{
		key: "avoidance", title: "Avoiding Fatra Bayna", botch: calc.Sum("Botch dice to avoid it", calc.Term("Warping Points gained", o.Gained), calc.Term("Safety", -o.Safety), s.khadim.term(safetyBenefit)),
		bonus: s.sum("Avoidance roll", avoidances, append(who.Virtues.modifiers(concentration), typed(o.Stamina, who.Characteristics.term(Stamina)),
			typed(o.Concentration, who.skill("Concentration", occasion{o.Specialties, []string{"bayna", "control"}})), travel, s.khadim.term(concentrationBenefit))...),
	}
	own := s.open(t, r.Text("Die %s against another die %s. A tie avoids.", calc.Signed(r.Total(t.bonus).Value), calc.Signed(ease.Value)))
	told, taken := "Botched", true
	if own.botches == 0 {
		band, throw := r.Roll(ritual.Prompt{
			Key: "bayna-ease", Title: "The pull of Bayna", Text: r.Text("Die %s, with no botch, against %d.", calc.Signed(ease.Value), own.total),
			Die: dice.Stress{}, Options: avoidResults, Totals: []calc.Total{ease},
			Read: func(throw dice.Throw) int { return bandOf(throw.Value+int(ease.Value), own.total) },
		})
		told, taken = r.Text("%d against %d", own.total, throw.Value+int(ease.Value)), band > 0
	}
	outcome, roll := Avoided, 0
	if taken {
		outcome, roll = s.duration(o, int(travel.Value))
	}
	if outcome = r.Verdict(outcome); outcome != Avoided && r.Told() {
		if at := spanOf(outcome); spanAt(roll) != at || !taken {
			roll = min(spans[at].upTo, 10) // the GM has ruled the duration
		}
		s.depart(Episode{Cause: clip(o.Cause), Avoidance: told, Roll: roll, Span: outcome}, points)
	}
	return outcome
}

// duration is the secret roll. The player leans on it first, and never sees it.
func (s *scene) duration(o *Ordeal, travel int) (ritual.Outcome, int) {
	r := s.r
	push := calc.Sum("Added to the duration roll", calc.Term("Travel's bonus", s.lean("travel-push", "Travel's bonus", travel, o.Bonus)))
	if s.confidence > 0 {
		if amount := s.lean("confidence-push", "A Confidence Point", confidenceBonus, o.Confidence); amount != 0 {
			s.spendConfidence(1)
			push = push.Plus(calc.Term("Confidence", amount))
		}
	}
	push = r.Total(push)
	band, throw := r.Roll(ritual.Prompt{
		Key: "duration", Title: "The duration", Text: r.Text("Simple die %s.", calc.Signed(push.Value)), Secret: true,
		Die: dice.Simple, Options: ritual.Options(baynaEndings[1:]), Totals: []calc.Total{push},
		Read: func(throw dice.Throw) int { return spanAt(throw.Value + int(push.Value)) },
	})
	return spans[band].outcome, throw.Value + int(push.Value)
}

func (s *scene) lean(key, what string, amount int, planned Lean) int {
	if amount == 0 {
		return 0
	}
	switch s.r.Choose(ritual.Prompt{
		Key: key, Title: what + ", on the duration",
		Text: "Adding means longer away and more Warping, with Spirit Points. Subtracting means a quick return, with Corruption.",
		Options: []ritual.Option{
			{Key: "none", Label: "Leave it"}, {Key: "add", Label: s.r.Text("Add %d", amount)}, {Key: "subtract", Label: s.r.Text("Subtract %d", amount)},
		},
		Default: slices.Index([]Lean{"", "add", "subtract"}, planned),
	}) {
	case "add":
		return amount
	case "subtract":
		return -amount
	}
	return 0
}

// depart takes the sahir away: every spirit is released and every ritual ends.
func (s *scene) depart(episode Episode, points int) {
	r, who, span := s.r, s.who, spans[spanOf(episode.Span)]
	r.Value("roll", float64(episode.Roll))
	r.Value("spirit-points", float64(span.spirit))
	r.Value("corruption-points", float64(span.corruption))
	r.Value("warping-points", float64(points+max(0, episode.Roll)))
	r.Say(sheet.Step{Title: sheet.Capital(who.Name) + " is gone", Text: "Every spirit is released, and every active ritual ends.", Tone: sheet.Bad})
	if who.today != 0 {
		r.Say(sheet.Step{Title: "The return", Result: who.today.Plus(span.days).String(), Secret: true})
	}
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		var lost []string
		for _, attendant := range sahir.Spirits {
			lost = append(lost, record.NameOf(books, attendant.Spirit))
		}
		sahir.Spirits = nil
		sahir.Effects = slices.DeleteFunc(sahir.Effects, func(e Effect) bool {
			if e.Ritual {
				lost = append(lost, e.Name)
			}
			return e.Ritual
		})
		booked := episode
		booked.Kind, booked.Name = EpisodeKind, clip(fmt.Sprintf("%s in Bayna, %s %d", sahir.Name, books.Today().Season(), books.Today().Year()))
		booked.Sahir, booked.Date, booked.Returns, booked.Released = sahir.ID, books.Today(), books.Today().Plus(span.days), clip(sheet.Listed(lost))
		sahir.Bayna = books.Put(&booked)
	})
	if span.days == 0 && who.real() {
		r.Suggest(action("Return from Bayna", returnKey, "sahir", who.ID))
	}
}
