package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

func (c *call) play(r *ritual.Run) ritual.Outcome {
	s := c.who.scene(r)
	outcome, botches := c.work(s)
	if r.Settle(outcome) && outcome == Botch {
		s.backlash(botches, "Botched the summoning of "+c.spirit.Name, c.at)
	}
	return outcome
}

// work is the summoning as far as its outcome. It also gives the Warping Points of a botch.
func (c *call) work(s *scene) (ritual.Outcome, int) {
	r := s.r
	s.khadim = c.khadim
	r.Value("warping-gained", 0)
	names, botches := s.utter(c.names, c.at)
	outcome, result := Botch, thrown{botches: botches}
	for attempt := 0; botches == 0; attempt++ {
		outcome, result = c.attempt(s, names, attempt == 0)
		if outcome == Summoned || outcome == Botch || !c.again(s, attempt) {
			break
		}
		s.tire(1, 0)
	}
	if botches > 0 {
		outcome = r.Verdict(outcome)
	}
	r.Value("total", float64(result.total))
	switch outcome {
	case Summoned:
		c.arrive(s, result.total)
	case Botch:
		result.botches = max(1, result.botches)
		r.Value("warping-gained", float64(result.botches))
		r.Say(sheet.Step{Title: "The botch", Text: "The spirit is enraged, or another has come in its place.", Tone: sheet.Bad})
		s.offend(c.names)
	}
	return outcome, result.botches
}

// attempt is one try. Vis, extra time and Names of Power go into the first alone.
func (c *call) attempt(s *scene, names calc.Total, first bool) (ritual.Outcome, thrown) {
	r, who, vis, extra := s.r, c.who, c.Vis, c.ExtraTime
	if !first {
		vis, extra, names = nil, 0, calc.Total{}
	}
	own := vis.of(c.spirit.Form)
	t := test{
		key: "summoning", title: "Summoning", guarded: true, margin: func(int) bool { return true },
		botch: c.at.magicalBotch(who, vis.count(), calc.Term("Extra time", extra), c.khadim.term(safetyBenefit)),
		bonus: s.sum("Summoning bonus", summonings, typed(c.Presence, who.Characteristics.term(Presence)), typed(c.Art, who.art(SummoningArt)), c.at.modifier,
			calc.Term("Vis of its Form", 2*own), calc.Term("Other vis", vis.count()-own), names),
	}
	if who.deficient(SummoningArt) {
		t.divisor = 2
	}
	might, resistance := r.Total(c.might), r.Total(c.resistance)
	lens := r.Total(calc.Sum("Added to Penetration", append(who.Virtues.modifiers(penetrations), c.lens, who.omen(c.Spirit), calc.Term("Extra time", 5*extra))...))
	// Penetration is the total + the bonus − Might, and must be greater than the resistance.
	least := int(resistance.Value+might.Value-lens.Value) + 1
	const summoned, resisted, unheard = 0, 1, 2 // among summonEndings
	result := s.throw(t, goal{
		t.needs(r, might) + r.Text(" To penetrate takes a total of %s.", calc.Format(least)),
		[]calc.Total{might, lens, resistance},
		ritual.Options(summonEndings),
		func(total int) int {
			switch {
			case float64(total) < might.Value && !who.BelowMight:
				return unheard
			case total < least:
				return resisted
			}
			return summoned
		},
	})
	if r.Told() && result.band <= resisted {
		pierced := calc.Sum("Penetration Total", calc.Term("Summoning Total", result.total), lens.Named("Bonus"), might.Negated())
		r.Value("penetration", pierced.Value)
		r.Say(sheet.Step{Title: "Penetration", Needs: r.Text("%s against %s.", calc.Format(pierced.Value), calc.Format(resistance.Value)), Guarded: true, Totals: []calc.Total{pierced}})
	}
	if vis.count() > 0 {
		c.purse.spend(r, vis, "Summoning "+c.spirit.Name)
	}
	if extra > 0 && !c.patient {
		r.Say(sheet.Step{Title: "The long summons", Text: calc.Count(s.tire(0, extra), "long-term Fatigue level") + " lost."})
	}
	return r.Verdict(summonEndings[result.band].Outcome), result
}

func (c *call) again(s *scene, attempt int) bool {
	if c.spell != nil || c.patient || s.health.lost()+1 >= unconscious {
		return false
	}
	prompt := ritual.Prompt{
		Key: "again", Title: "The summons has no effect", Text: "Another try costs a Fatigue level. Vis and extra time are not used again.",
		Options: []ritual.Option{{Key: "no", Label: "Leave it"}, {Key: "again", Label: "Try again"}},
	}
	return s.r.TakesSecond(prompt, attempt < c.Retries)
}

func (c *call) arrive(s *scene, total int) {
	r, spirit := s.r, c.spirit
	if !r.Told() {
		return
	}
	strength := calc.Sum("Summoning Strength", calc.Term("Summoning Total", total), r.Total(c.might).Negated())
	if !c.who.BelowMight {
		strength.Value = max(0, strength.Value) // where the GM has ruled a success that the dice did not give
	}
	r.Value("strength", strength.Value)
	r.Say(sheet.Step{Title: sheet.Capital(spirit.Name) + " appears", Result: "Strength " + calc.Signed(strength.Value), Tone: sheet.Good, Totals: []calc.Total{strength}})
	commanded := c.who.commands(spirit)
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		// Its Strength tells the players its Might, and they can see what it is.
		if seen, exists := books.Edit[*Spirit](spirit.ID); exists {
			for _, key := range []string{"realm", "might", "form"} {
				seen.Reveal(key, true)
			}
			if sahir.attendant(spirit.ID) == nil {
				sahir.Spirits = append(sahir.Spirits, Attendant{Spirit: spirit.ID})
			}
			attendant := sahir.attendant(spirit.ID)
			attendant.Strength, attendant.Unsummoned = int(strength.Value), false
			if commanded && !attendant.serves() {
				attendant.Hold = willing
			}
		}
	})
	if held := c.who.attendant(spirit.ID); c.who.real() && spirit.ID != "" {
		next := action("Bargain", bargainKey, "sahir", c.who.ID)
		if commanded || (held != nil && held.serves()) {
			next = action("Cast", castKey, "sahir", c.who.ID)
		}
		r.Suggest(next.With("spirit", string(spirit.ID)).With("place", string(c.Place)))
	}
}
