package summoning

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/bayna"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

func (c *summonPlan) Play(r *ritual.Run) ritual.Outcome {
	s := magic.NewScene(r, c.who)
	outcome, botches := c.work(s)
	if r.Settle(outcome) && outcome == checks.Botch {
		bayna.Backlash(s, botches, "Botched the summoning of "+c.spirit.Name, c.at)
	}
	return outcome
}

// work is the summoning as far as its outcome. It also gives the Warping Points of a botch.
func (c *summonPlan) work(s *magic.Scene) (ritual.Outcome, int) {
	r := s.Run
	s.Khadim = c.khadim
	r.Value("warping-gained", 0)
	names, botches := s.UtterNames(c.names, c.at)
	outcome, result := checks.Botch, checks.Result{Botches: botches}
	for attempt := 0; botches == 0; attempt++ {
		outcome, result = c.attempt(s, names, attempt == 0)
		if outcome == Summoned || outcome == checks.Botch || !c.again(s, attempt) {
			break
		}
		s.Tire(1, 0)
	}
	if botches > 0 {
		outcome = r.Verdict(outcome)
	}
	r.Value("total", float64(result.Total))
	switch outcome {
	case Summoned:
		c.arrive(s, result.Total)
	case checks.Botch:
		result.Botches = max(1, result.Botches)
		r.Value("warping-gained", float64(result.Botches))
		r.Say(sheet.Step{
			Title: "The botch", Text: "The spirit is enraged, or another has come in its place.", Tone: sheet.Bad,
		})
		s.OffendNamed(c.names)
	}
	return outcome, result.Botches
}

// attempt is one try. Vis, extra time and Names of Power go into the first alone.
func (c *summonPlan) attempt(s *magic.Scene, names calc.Total, first bool) (ritual.Outcome, checks.Result) {
	r, who, vis, extra := s.Run, c.who, c.Vis, c.ExtraTime
	if !first {
		vis, extra, names = nil, 0, calc.Total{}
	}
	own := vis.Of(c.spirit.Form)
	t := checks.Check{
		Key: "summoning", Title: "Summoning", Guarded: true, Margin: func(int) bool { return true },
		Botch: c.at.MagicalBotchDice(who, vis.Total(),
			calc.Term("Extra time", extra), c.khadim.Term(model.SafetyBenefit)),
		Bonus: s.Sum("Summoning bonus", ars.SummoningRolls, ars.TypedOr(
			c.Presence, who.Characteristics.Term(ars.Presence),
		), ars.TypedOr(c.Art, who.ArtTotal(model.SummoningArt)), c.at.Modifier,
			calc.Term("Vis of its Form", 2*own), calc.Term("Other vis", vis.Total()-own), names),
	}
	if who.Deficient(model.SummoningArt) {
		t.Divisor = 2
	}
	might, resistance := r.Total(c.might), r.Total(c.resistance)
	bonus := r.Total(calc.Sum("Added to Penetration", append(who.Virtues.Modifiers(ars.PenetrationTotals),
		c.penetrationBonus, who.AstrologyBonus(c.Spirit), calc.Term("Extra time", 5*extra))...))
	// Penetration is the total + the bonus − Might, and must be greater than the resistance.
	least := int(resistance.Value+might.Value-bonus.Value) + 1
	const summoned, resisted, unheard = 0, 1, 2 // among summonEndings
	result := s.Roll(t, checks.Goal{
		Needs:   t.Needs(r, might) + r.Text(" To penetrate takes a total of %s.", calc.Format(least)),
		Targets: []calc.Total{might, bonus, resistance},
		Results: ritual.Options(summonEndings),
		Read: func(total int) int {
			switch {
			case float64(total) < might.Value && !who.BelowMight:
				return unheard
			case total < least:
				return resisted
			}
			return summoned
		},
	})
	if r.Told() && result.Band <= resisted {
		pierced := calc.Sum("Penetration Total", calc.Term("Summoning Total", result.Total),
			bonus.Named("Bonus"), might.Negated())
		r.Value("penetration", pierced.Value)
		r.Say(sheet.Step{Title: "Penetration", Needs: r.Text("%s against %s.", calc.Format(pierced.Value),
			calc.Format(resistance.Value)), Guarded: true, Totals: []calc.Total{pierced}})
	}
	if vis.Total() > 0 {
		c.supply.Spend(r, vis, "Summoning "+c.spirit.Name)
	}
	if extra > 0 && !c.InSeason {
		r.Say(sheet.Step{
			Title: "The long summons", Text: calc.Count(s.Tire(0, extra), "long-term Fatigue level") + " lost.",
		})
	}
	return r.Verdict(summonEndings[result.Band].Outcome), result
}

func (c *summonPlan) again(s *magic.Scene, attempt int) bool {
	if c.spell != nil || c.InSeason || s.Health.FatigueLost()+1 >= ars.UnconsciousLevel {
		return false
	}
	prompt := ritual.Prompt{
		Key:     "again",
		Title:   "The summons has no effect",
		Text:    "Another try costs a Fatigue level. Vis and extra time are not used again.",
		Options: []ritual.Option{{Key: "no", Label: "Leave it"}, {Key: "again", Label: "Try again"}},
	}
	return s.Run.TakesSecond(prompt, attempt < c.Retries)
}

func (c *summonPlan) arrive(s *magic.Scene, total int) {
	r, spirit := s.Run, c.spirit
	if !r.Told() {
		return
	}
	strength := calc.Sum("Summoning Strength", calc.Term("Summoning Total", total), r.Total(c.might).Negated())
	if !c.who.BelowMight {
		strength.Value = max(0, strength.Value) // where the GM has ruled a success that the dice did not give
	}
	r.Value("strength", strength.Value)
	r.Say(sheet.Step{Title: sheet.Capital(spirit.Name) + " appears", Result: "Strength " +
		calc.Signed(strength.Value), Tone: sheet.Good, Totals: []calc.Total{strength}})
	commanded := c.who.Commands(spirit)
	s.BookSahir(func(sahir *model.Sahir, books *record.Books) {
		// Its Strength tells the players its Might, and they can see what it is.
		if seen, exists := books.Edit[*model.Spirit](spirit.ID); exists {
			for _, key := range []string{"realm", "might", "form"} {
				seen.Reveal(key, true)
			}
			if sahir.Spirits.Find(spirit.ID) == nil {
				sahir.Spirits = append(sahir.Spirits, model.Attendant{Spirit: spirit.ID})
			}
			attendant := sahir.Spirits.Find(spirit.ID)
			attendant.Strength, attendant.Unsummoned = int(strength.Value), false
			if commanded && !attendant.Serves() {
				attendant.Hold = model.Willing
			}
		}
	})
	if held := c.who.Spirits.Find(spirit.ID); c.who.OnRecord() && spirit.ID != "" {
		next := ars.ActionFor("Bargain", model.BargainKey, "sahir", c.who.ID)
		if commanded || (held != nil && held.Serves()) {
			next = ars.ActionFor("Cast", model.CastKey, "sahir", c.who.ID)
		}
		r.Suggest(next.With("spirit", string(spirit.ID)).With("place", string(c.Place)))
	}
}
