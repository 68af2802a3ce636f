package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// casting is a Spell with its records read.
type casting struct {
	Spell
	who    *actor
	naranj *Naranj
	spirit *Spirit
	// held is nil where the spirit is not present, or there is none.
	held  *Attendant
	at    site
	on    occasion
	purse purse
	names []*Naranj

	level, strength reckon.Total
	// resistance has no label where the target has none.
	resistance reckon.Total
	target     string
}

// Plan reads the records and names the rules that the casting breaks.
func (s *Spell) Plan(view record.View) ritual.Plan {
	c := &casting{Spell: *s, who: actorOf(view, s.Sahir), naranj: &Naranj{Sort: Formulaic, Art: Alchemy}}
	if naranj, found := record.Find[*Naranj](view, s.Naranj); found {
		c.naranj = naranj
	} else {
		c.naranj.Name = "a naranj"
	}
	c.AsRitual = s.AsRitual || c.naranj.sort() == Ritual
	c.level = typed(s.Level, c.naranj.level(view))
	c.at, c.purse = s.siteFor(view, c.who), purseOf(view, s.VisFrom, c.who)
	c.chooseSpirit(view)
	c.on = c.at.occasion(s.Specialties, c.spirit)
	if slices.Contains(s.Specialties, "Realm Lore") {
		c.on.chosen = append(slices.Clip(s.Specialties), c.who.Realm.lore())
	}
	c.Ability = cmp.Or(s.Ability, c.who.abilityFor(c.naranj.Art))
	c.Vis, c.Cost = slices.Clone(s.Vis), c.ritualCost()
	c.aim(view)

	var objections, warnings ritual.Findings
	c.names = namesOf(view, s.Names, c.who, &objections)
	c.review(&objections)
	c.advise(&warnings)
	title := "Casting of " + c.naranj.Name
	if c.who.real() {
		title = c.who.Name + " casts " + c.naranj.Name
	}
	return ritual.Plan{Title: title, Play: c.play, Objections: objections, Warnings: warnings, Briefing: c.briefing}
}

func (c *casting) magnitude() int { return magnitude(int(c.level.Value)) }

// chooseSpirit takes the one that was named, or else the best that can power the naranj.
func (c *casting) chooseSpirit(view record.View) {
	known, _ := c.who.known(c.naranj.ID)
	if c.Spirit == "" && c.who.Virtues.has(boundSpells) {
		c.Spirit = known.Through
	}
	if c.Spirit == "" && len(c.who.Spirits) > 0 {
		flaws := func(a Attendant) (count int) {
			for _, flawed := range []bool{!a.serves(), a.Unsummoned, !c.who.gifted() && float64(spiritOf(view, a.Spirit).Might) < c.level.Value} {
				if flawed {
					count++
				}
			}
			return count
		}
		c.Spirit = slices.MinFunc(c.who.Spirits, func(a, b Attendant) int {
			return cmp.Or(flaws(a)-flaws(b), len(c.who.maintained(a.Spirit))-len(c.who.maintained(b.Spirit)), b.Strength-a.Strength)
		}).Spirit
	}
	if c.Alone {
		c.Spirit = ""
	}
	c.spirit, c.held, c.strength = spiritOf(view, c.Spirit), c.who.attendant(c.Spirit), reckon.Term("Summoning Strength", 0)
	if c.held != nil {
		c.strength = reckon.Term(c.strength.Label, c.held.Strength).Noted(c.spirit.Name)
	}
	c.strength = typed(c.Strength, c.strength)
}

// ritualCost is a pawn a magnitude. What the GM has not named comes from the most plentiful vis that suits.
func (c *casting) ritualCost() handful {
	if !c.AsRitual {
		return nil
	}
	cost := slices.Clone(c.Cost)
	spare := func(form Form) int { return c.purse.vis.pawns(form) - c.Vis.of(form) - cost.of(form) }
	suitable := slices.DeleteFunc(slices.Clone(visForms), func(form Form) bool { return !c.naranj.suits(form) })
	slices.Reverse(suitable) // so that Vim is taken where nothing else decides
	for wanted := c.magnitude() - cost.count(); wanted > 0; wanted = c.magnitude() - cost.count() {
		form := slices.MaxFunc(suitable, func(a, b Form) int { return spare(a) - spare(b) })
		if spare(form) > 0 {
			wanted = min(wanted, spare(form))
		}
		cost = append(cost, Pawns{form, wanted})
	}
	return cost
}

func (c *casting) aim(view record.View) {
	switch target, _ := view.Get(c.Target); target := target.(type) {
	case *Spirit:
		c.resistance = c.at.resistance(reckon.Term("Might", target.Might), target.Realm, record.Optional{})
	case *Character:
		if target.Resistance.Set {
			c.resistance = reckon.Term("Magic Resistance", target.Resistance.Value)
		}
	}
	if c.target = cmp.Or(record.NameOf(view, c.Target), "the target"); c.Resistance.Set {
		c.resistance = reckon.Term("Magic Resistance", c.Resistance.Value)
	}
}

func (c *casting) review(objections *ritual.Findings) {
	who, vis := c.who, slices.Concat(c.Cost, c.Vis)
	who.review(objections)
	c.purse.review(vis, objections)
	if unsuited := vis.only(func(form Form) bool { return !c.naranj.suits(form) }); len(unsuited) > 0 {
		objections.Add("%s does not suit %s.", unsuited, c.naranj.Name)
	}
	if limit := c.Art.OrInt(who.score(c.naranj.Art)); vis.count() > limit {
		objections.Add("%s can use %s on this, the score in the art, and it takes %d.", who.Name, reckon.Count(limit, "pawn"), vis.count())
	}
	if c.AsRitual && c.Cost.count() > c.magnitude() {
		objections.Add("This ritual costs %s, not %d.", reckon.Count(c.magnitude(), "pawn"), c.Cost.count())
	}
	if c.Manner != "" && c.AsRitual {
		objections.Add("Only a formulaic naranj can be cast spontaneously.")
	}
	if who.real() {
		c.reviewSahir(objections)
		c.reviewSpirit(objections)
	}
}

func (c *casting) reviewSahir(objections *ritual.Findings) {
	who := c.who
	_, learnt := who.known(c.naranj.ID)
	switch {
	case c.Manner != "" && !who.Virtues.has(spontaneous):
		objections.Add("Casting spontaneously takes the Virtue %s.", spontaneous)
	case c.Manner == "" && !learnt && c.naranj.ID != "":
		objections.Add("%s has not learnt %s.", who.Name, c.naranj.Name)
	}
	if !who.opened(c.naranj.Art) && !c.Art.Set {
		objections.Add("%s does not have Solomonic %s.", who.Name, c.naranj.Art.name())
	}
	if c.WithAbility && c.naranj.Art == Travel && who.abilityScore(c.Ability) < 3 {
		objections.Add("A ceremony for Travel takes %s 3.", c.Ability)
	}
}

func (c *casting) reviewSpirit(objections *ritual.Findings) {
	who, spirit := c.who, c.spirit
	known, _ := who.known(c.naranj.ID)
	switch {
	case c.Alone && !who.Virtues.has(independent):
		objections.Add("Casting with no spirit takes the Virtue %s.", independent)
	case c.Alone || (c.Spirit == "" && c.Strength.Set):
		return
	case c.Spirit == "":
		objections.Add("%s has no spirit to cast through. Summon one first.", who.Name)
	case c.held == nil || c.held.Unsummoned:
		objections.Add("%s must summon %s before casting through it.", who.Name, spirit.Name)
	case !c.held.serves():
		objections.Add("%s has not agreed to serve. Bargain with it first.", spirit.Name)
	}
	if c.Spirit != "" && !who.gifted() && c.level.Value > float64(spirit.Might) {
		objections.Add("Without The Gift, %s can cast up to level %d, the Might of %s.", who.Name, spirit.Might, spirit.Name)
	}
	if c.Spirit != "" && who.Virtues.has(boundSpells) && known.Through != "" && known.Through != c.Spirit {
		objections.Add("%s is bound to another spirit, by the Flaw %s.", c.naranj.Name, boundSpells)
	}
}

func (c *casting) advise(warnings *ritual.Findings) {
	if c.Naranj == "" && !c.Level.Set {
		warnings.Add("Choose a naranj, or type its level.")
	}
	if c.who.real() && c.who.castingLanguage() < 4 {
		warnings.Add("Casting takes Arabic, Parsi or Greek 4, and the sheet of %s shows none.", c.who.Name)
	}
	if pierced := c.penetration(0); c.resistance.Label != "" && !c.Alone && pierced.Value <= c.resistance.Value {
		warnings.Add("It will not penetrate %s: %s against %s.", c.target, reckon.Number(pierced.Value), reckon.Number(c.resistance.Value))
	}
}

// penetration is the spirit's, or for independent magic the sahir's own from the Casting Total. An active
// Astrology ritual on the same target adds its level.
func (c *casting) penetration(total int) reckon.Total {
	terms := []reckon.Total{
		reckon.Term("Might of "+c.spirit.Name, c.spirit.Might), c.spirit.skill("Penetration", c.on),
		reckon.Term("Its aura modifier", c.at.place.Aura.modifier(c.spirit.Realm)),
	}
	if c.Alone {
		terms = append(c.who.Virtues.modifiers(penetrations), reckon.Term("Casting Total", total), c.who.skill("Penetration", c.on))
	}
	var omen reckon.Total
	for _, effect := range c.who.Effects {
		if effect.Art == Astrology && effect.Target == c.Target && c.Target != "" && effect.working(c.who.today) && float64(effect.Level) > omen.Value {
			omen = reckon.Term(effect.Name, effect.Level)
		}
	}
	return reckon.Sum("Penetration Total", append(terms, omen, c.level.Negated())...)
}

// moonDays is how often the moon is new or full.
const moonDays = calendar.Month / 2

// manifestsOn is when Travel's Delay runs out. It is no date for an effect that comes at once.
func (c *casting) manifestsOn(today calendar.Date) calendar.Date {
	switch delay := crafts[Travel].steps[min(c.naranj.steps(), 3)]; {
	case c.naranj.Art != Travel || today == 0:
		return 0
	case c.Manifests != 0:
		return c.Manifests
	case delay == untilSeason:
		return today.NextSeason()
	case delay == untilMoon:
		return today.Plus((moonDays - int(today)%moonDays) % moonDays)
	case delay == untilSun:
		return today
	}
	return 0
}

func (c *casting) briefing() (page sheet.Page) {
	time, through, pierced := "a moment", sheet.Cell{}, sheet.Cell{}
	if c.WithAbility {
		time = reckon.Count(15*c.magnitude(), "minute") + " of " + c.Ability
	}
	if c.Spirit != "" {
		through = sheet.Cell{Text: fmt.Sprintf("%s, Strength %s", c.spirit.Name, reckon.Signed(c.strength.Value)), Link: c.Spirit}
		pierced = sheet.Sum(c.penetration(0))
	}
	var naranj sheet.Cell
	if c.naranj.ID != "" {
		naranj = sheet.Cell{Text: c.naranj.Summary(), Link: c.naranj.ID}
	}
	var besides sheet.Prose
	if c.AsRitual && c.naranj.ID != "" {
		besides = sheet.Prose{Text: "As a ritual: " + crafts[c.naranj.Art].ritual, Aside: true}
	}
	page.AddWide("The casting", sheet.Prose{Text: c.naranj.Effect}, sheet.List(
		sheet.Fact{Label: "Naranj", Value: naranj},
		sheet.Fact{Label: "Through", Value: through},
		sheet.Fact{Label: "Its mark", Value: sheet.Words(c.spirit.Mark)},
		sheet.Fact{Label: "Takes", Value: sheet.Words(time)},
		sheet.Fact{Label: "Ritual cost", Value: sheet.Words(c.Cost.String())},
		sheet.Fact{Label: "Extra vis", Value: sheet.Words(c.Vis.String())},
		sheet.Fact{Label: "Penetration", Value: pierced},
		sheet.Fact{Label: "Manifests", Value: sheet.Words(c.manifestsOn(c.who.today).String())},
		sheet.Fact{Label: "Aura", Value: c.at.cell()},
	), besides)
	c.who.addState(&page, c.purse)
	return page
}
