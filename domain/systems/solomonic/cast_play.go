package solomonic

import (
	"slices"
	"strconv"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

func (c *casting) play(r *ritual.Run) ritual.Outcome {
	s := c.who.scene(r)
	outcome, botches := c.work(s)
	if !r.Settle(outcome) {
		return outcome
	}
	if outcome == Botch {
		s.backlash(botches, "Botched "+c.naranj.Name, c.at)
	} else if manifests(outcome) && c.WithAbility && c.Watcher.Set && !c.AsRitual {
		c.disguise(s)
	}
	return outcome
}

func manifests(outcome ritual.Outcome) bool { return outcome == Cast || outcome == Strained }

// work is the casting as far as its outcome. It also gives the Warping Points of a botch.
func (c *casting) work(s *scene) (ritual.Outcome, int) {
	r := s.r
	s.khadim = c.khadim
	if c.Fatigue.Set {
		s.health.Fatigue, s.health.LongFatigue = c.Fatigue.OrInt(0), 0
	}
	r.Value("fatigue-lost", 0)
	r.Value("warping-gained", 0)
	ability := c.augment(s)
	names, botches := s.utter(c.names, c.at)
	outcome, result := Botch, thrown{botches: botches}
	if botches == 0 {
		outcome, result = c.attempt(s, ability, names)
	}
	// A botched Name comes a round before the naranj, which is then never cast.
	if outcome = r.Verdict(outcome); outcome != Disrupted && (botches == 0 || outcome != Botch) {
		c.pay(s, outcome, result.total)
	}
	r.Value("total", float64(result.total))
	if outcome == Botch {
		result.botches = max(1, result.botches)
		r.Value("warping-gained", float64(result.botches))
		s.offend(c.names)
	}
	if manifests(outcome) {
		c.manifest(s, result.total)
	}
	return outcome, result.botches
}

// attempt is the Finesse roll and the casting's own.
func (c *casting) attempt(s *scene, ability, names calc.Total) (ritual.Outcome, thrown) {
	r, who := s.r, c.who
	if !c.juggle(s) {
		return Disrupted, thrown{}
	}
	level := r.Total(c.level)
	t := test{
		key: "casting", title: "Casting", botch: c.at.magicalBotch(who, c.Vis.count()+c.Cost.count(), c.khadim.term(safetyBenefit)), divisor: manners[c.Manner].divisor,
		bonus: s.sum("Casting bonus", castings, typed(c.Presence, who.Characteristics.term(Presence)), typed(c.Art, c.artTerm()), c.strength, c.at.modifier,
			ability, calc.Term("Extra vis", 2*c.Vis.count()), names, c.khadim.term(castingBenefit)),
		margin: func(total int) bool { return c.Manner == "" && float64(total) < level.Value },
	}
	if who.deficient(c.naranj.Art) {
		t.divisor *= 2
	}
	const reached, missed, collapsed = 0, 1, 2
	results := []ritual.Ending{reached: castEnding, missed: strainedEnding, collapsed: unconsciousEnding, botchEnding}
	if c.Manner != "" {
		results[missed] = fellShortEnding
	}
	read := func(total int) int {
		switch miss := int(level.Value) - total; {
		case s.health.lost()+c.fatigueFor(miss) >= unconscious:
			return collapsed
		case miss > 0:
			return missed
		}
		return reached
	}
	if c.Manner == effortless {
		t.bonus = r.Total(t.bonus)
		total := t.total(dice.Throw{}, 0)
		r.Say(sheet.Step{
			Title: "Casting, with no die", Result: results[read(total)].Label, Needs: r.Text("%d against %s.", total, calc.Format(level.Value)),
			Tone: results[read(total)].Tone, Totals: []calc.Total{t.bonus, level},
		})
		return results[read(total)].Outcome, thrown{total: total}
	}
	result := s.throw(t, goal{t.needs(r, level), []calc.Total{level}, ritual.Options(results), read})
	return results[result.band].Outcome, result
}

func (c *casting) artTerm() calc.Total {
	if c.naranj.ID == "" {
		return calc.Term("The art", 0)
	}
	return c.who.art(c.naranj.Art)
}

// fatigueFor is the levels that a miss costs. A spontaneous casting costs what its manner says, and no more.
func (c *casting) fatigueFor(miss int) int {
	if c.Manner != "" {
		return manners[c.Manner].fatigue
	}
	return c.who.house.Fatigue.fifths(max(0, miss))
}

// augment is the mundane Ability's part. Astrology first needs a chart and Storytelling an audience, and
// failing that roll loses the Ability.
func (c *casting) augment(s *scene) calc.Total {
	if !c.WithAbility {
		return calc.Total{}
	}
	who := c.who
	skill, t := who.skill(c.Ability, c.on), test{key: "craft", botch: botchDice(who.untrained(c.Ability))}
	ease := calc.Term("Ease Factor for the chart", 9)
	switch c.naranj.Art {
	case Astrology:
		t.title, t.bonus = "Drawing the chart", s.sum("To draw the chart", "", who.Characteristics.term(Intelligence), skill)
	case Storytelling:
		terms := append(who.social(true), who.Characteristics.term(Communication), skill)
		if who.Virtues.has(freeSpeech) {
			terms = append(terms, calc.Term(freeSpeech, 3))
		}
		t.title, t.bonus, ease = "Holding the audience", s.sum("To hold the audience", "", terms...), calc.Term("Ease Factor of the audience", c.Audience)
	default:
		return skill
	}
	if s.check(t, ease) != succeeded {
		s.r.Say(sheet.Step{Title: skill.Label, Text: "It adds nothing to this casting."})
		return calc.Total{}
	}
	return skill
}

// juggle is the Finesse roll for casting through a spirit that maintains rituals. Any can be cancelled first.
func (c *casting) juggle(s *scene) bool {
	r, who := s.r, c.who
	active := who.maintained(c.Spirit)
	for i := 0; i < len(active) && !r.Quiet(); i++ {
		if effect := active[i]; r.Offer(ritual.Offer{Key: "cancel-" + strconv.Itoa(i), Label: "Cancel " + effect.Name + " first"}) {
			s.end(effect, "is cancelled")
			active, i = slices.Delete(active, i, i+1), -1
		}
	}
	if len(active) == 0 || (c.Spirit == "" && !c.Alone) {
		return true
	}
	on := occasion{c.on.chosen, append([]string{"multiple", "ritual"}, c.on.atHand...)}
	return s.check(test{
		key: "finesse", title: "Finesse, over the active rituals", botch: botchDice(who.untrained("Finesse")),
		bonus: s.sum("Finesse roll", finesse, who.Characteristics.term(Perception), who.skill("Finesse", on), who.defense(Travel), c.khadim.term(finesseBenefit)),
	}, calc.Product("Ease Factor for Finesse", calc.Term("Active rituals", len(active)), calc.Term("For each", 6))) == succeeded
}

// pay takes the vis, and for a miss the Summoning Strength and the fatigue.
func (c *casting) pay(s *scene, outcome ritual.Outcome, total int) {
	r := s.r
	if vis := slices.Concat(c.Cost, c.Vis); vis.count() > 0 && r.Told() {
		r.Say(sheet.Step{Title: "Vis", Text: vis.String() + " spent."})
		c.purse.spend(r, vis, c.naranj.Name)
	}
	miss := 0
	if outcome != Cast {
		miss = max(1, int(r.Total(c.level).Value)-total)
	}
	// The GM's word on the outcome outranks the arithmetic.
	levels, left := c.fatigueFor(miss), unconscious-s.health.lost()
	if outcome == Unconscious {
		levels = left
	} else if outcome != Botch {
		levels = max(0, min(levels, left-1))
	}
	if lost := s.tire(levels, 0); lost > 0 {
		r.Say(sheet.Step{Title: "Fatigue", Result: fatigueLevels[s.health.lost()].name, Tone: sheet.Caution, Text: r.Text("%s lost.", calc.Count(lost, "level"))})
	}
	if miss > 0 && c.Manner == "" && !c.Alone {
		r.Value("strength-lost", float64(miss))
		r.Say(sheet.Step{Title: "Summoning Strength", Text: r.Text("Missing by %d takes it to %s.", miss, calc.Signed(c.strength.Value-float64(miss)))})
		s.bookSahir(func(sahir *Sahir, _ *record.Books) {
			if attendant := sahir.attendant(c.Spirit); attendant != nil {
				attendant.Strength -= miss
			}
		})
	}
}

// manifest is the effect: its penetration, its Delay, and for a ritual its place among the active ones.
func (c *casting) manifest(s *scene, total int) {
	r := s.r
	if !r.Told() {
		return
	}
	effect := Effect{Name: c.naranj.Name, Art: c.naranj.Art, Level: min(maxLevel, int(c.level.Value)), Ritual: c.AsRitual}
	effect.Resisted = c.resistance.Label != "" && !pierce(r, c.penetration(total), c.resistance, c.target)
	if date := c.manifestsOn(c.who.today); date != 0 {
		r.Say(sheet.Step{Title: "Delay", Text: r.Text("It manifests on %s, if its markings are left alone.", date)})
	}
	if c.AsRitual {
		effect.Dormant = c.Dormant && (effect.Art == Alchemy || effect.Art == Physic)
		if effect.Art == Physic {
			effect.Boon, effect.Potency = c.Boon, c.naranj.steps()
		}
		r.Say(sheet.Step{Title: "The ritual", Text: "It lasts for as long as it is maintained."})
	}
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		effect.Spirit, effect.Target, effect.Manifests = books.Existing(c.Spirit), books.Existing(c.Target), c.manifestsOn(books.Today())
		effect.Naranj = books.Existing(c.Naranj)
		if effect.Ritual && effect.Spirit != "" && sahir.attendant(effect.Spirit) == nil {
			sahir.Spirits = append(sahir.Spirits, Attendant{Spirit: effect.Spirit, Hold: willing}) // the GM has ruled that it is here
		}
		if effect.Ritual || effect.Manifests != 0 {
			sahir.Effects = append(sahir.Effects, effect)
		}
	})
}

var watchResults = []ritual.Option{{Key: "fooled", Label: "Sees nothing odd", Tone: sheet.Good}, {Key: "suspects", Label: "Sees through it", Tone: sheet.Caution}}

// disguise is a suspicious watcher's Perception + the Ability against the sahir's Presence + the Ability.
func (c *casting) disguise(s *scene) {
	r, who := s.r, c.who
	cover := s.open(test{
		key: "cover", title: "The disguise", botch: botchDice(who.untrained(c.Ability)),
		bonus: s.sum("To disguise it", "", who.Characteristics.term(Presence), who.skill(c.Ability, c.on)),
	}, "The watcher rolls against this.")
	watcher := r.Total(calc.Term("The watcher's Perception + Ability", c.Watcher.Value))
	r.Roll(ritual.Prompt{
		Key: "watcher", Title: "The watcher", Text: r.Text("Die %s against %d.", calc.Signed(watcher.Value), cover.total),
		Die: dice.Stress{}, Options: watchResults, Totals: []calc.Total{watcher},
		Read: func(throw dice.Throw) int { return bandOf(throw.Value+int(watcher.Value), cover.total-1) },
	})
}
