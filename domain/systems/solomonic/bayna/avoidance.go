package bayna

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

var avoidResults = []ritual.Option{
	{Key: "avoided", Label: "Avoided", Tone: sheet.Good}, {Key: "taken", Label: "Taken to Bayna", Tone: sheet.Bad},
}

// Check rolls to avoid Fatra Bayna, and on a failure for its duration. The caller has booked the Warping Points.
func Check(s *magic.Scene, c *CheckSetup, aura calc.Total) ritual.Outcome {
	r, who := s.Run, s.Who
	points := c.Before.OrInt(who.Warping.Points()) + c.Gained
	travel := calc.Term("Travel defense bonus", who.House.Defense.Fifths(c.Travel.OrInt(who.Score(model.Travel))))
	ease := r.Total(calc.Sum("Ease Factor, before its die",
		calc.Term("Warping Score", ars.AbilityScale.Score(points)).Noted("with the points just gained"),
		calc.Term("Warping Points gained", c.Gained),
		aura))
	check := checks.Check{
		Key:   "avoidance",
		Title: "Avoiding Fatra Bayna",
		Botch: calc.Sum("Botch dice to avoid it", calc.Term("Warping Points gained", c.Gained),
			calc.Term("Safety", -c.Safety), s.Khadim.Term(model.SafetyBenefit)),
		Bonus: s.Sum("Avoidance roll", catalogue.AvoidingBayna,
			append(
				who.Virtues.On(catalogue.Concentration, "Stamina", "Concentration").Terms(),
				ars.TypedOr(c.Stamina, who.Characteristics.Term(ars.Stamina)),
				ars.TypedOr(c.Concentration, who.Skill("Concentration", ars.Occasion{
					Chosen: c.Specialties, AtHand: []string{"bayna", "control"},
				})),
				travel,
				s.Khadim.Term(model.ConcentrationBenefit),
			)...,
		),
	}
	own := s.OpenContest(check, r.Text(
		"Die %s against another die %s. A tie avoids.",
		calc.Signed(r.Total(check.Bonus).Value),
		calc.Signed(ease.Value),
	))
	told, taken := "Botched", true
	if own.Botches == 0 {
		band, throw := r.Roll(ritual.Prompt{
			Key:   "bayna-ease",
			Title: "The pull of Bayna",
			Text:  r.Text("Die %s, with no botch, against %d.", calc.Signed(ease.Value), own.Total),
			Die:   dice.Stress{}, Options: avoidResults, Totals: []calc.Total{ease},
			Read: func(throw dice.Throw) int { return checks.BandOf(throw.Value+int(ease.Value), own.Total) },
		})
		told, taken = r.Text("%d against %d", own.Total, throw.Value+int(ease.Value)), band > 0
	}
	outcome, roll := Avoided, 0
	if taken && c.anyDuration {
		outcome = model.Diameter
	} else if taken {
		outcome, roll = rollDuration(s, c, int(travel.Value))
	}
	if outcome = r.Verdict(outcome); outcome != Avoided && r.Told() {
		if at := model.DurationOf(outcome); model.DurationAt(roll) != at || !taken {
			roll = min(model.Durations[at].UpTo, 10) // the GM has ruled the duration
		}
		depart(s, model.Episode{Cause: ars.ClipLine(c.Cause), Avoidance: told, Roll: roll, Duration: outcome}, points)
	}
	return outcome
}
