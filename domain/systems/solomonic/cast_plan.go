package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// casting is a Spell with its records read.
type casting struct {
	Spell
	who    *actor
	naranj *Naranj
	spirit *Spirit
	// held is nil where the spirit is not present, or there is none.
	held   *Attendant
	at     site
	on     occasion
	purse  purse
	names  []*Naranj
	khadim khadim
	// prison is the binding that holds the spirit, or nil.
	prison *Binding

	level, strength calc.Total
	// resistance has no label where the target has none.
	resistance calc.Total
	target     string
}

func (s *Spell) read(view record.View) *casting {
	c := &casting{Spell: *s, who: actorOf(view, s.Sahir), naranj: naranjOf(view, s.Naranj)}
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
	c.resistance, c.target = c.at.resistanceOf(view, s.Target, s.Resistance), cmp.Or(record.NameOf(view, s.Target), "the target")
	return c
}

// Plan reads the records and names the rules that the casting breaks.
func (s *Spell) Plan(view record.View) ritual.Plan {
	c := s.read(view)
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
			for _, flawed := range []bool{!a.serves(), a.Unsummoned, prisonOf(view, a.Spirit) != nil, !c.who.gifted() && float64(spiritOf(view, a.Spirit).Might) < c.level.Value} {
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
	c.spirit, c.held = spiritOf(view, c.Spirit), c.who.attendant(c.Spirit)
	c.strength = typed(c.Strength, c.held.strength().Noted(record.NameOf(view, c.Spirit)))
	c.khadim, c.prison = khadimOf(view, c.Sahir, c.Spirit), prisonOf(view, c.Spirit)
}

func (c *casting) ritualCost() handful {
	if !c.AsRitual {
		return nil
	}
	return c.purse.ritualCost(c.naranj, c.magnitude(), c.Cost, c.Vis)
}

// penetration is the spirit's, or for independent magic the sahir's own from the Casting Total. An active
// Astrology ritual on the same target adds its level.
func (c *casting) penetration(total int) calc.Total {
	terms := c.at.power(c.spirit, c.on, c.khadim)
	if c.Alone {
		terms = append(c.who.Virtues.modifiers(penetrations), calc.Term("Casting Total", total), c.who.skill("Penetration", c.on))
	}
	return calc.Sum("Penetration Total", append(terms, c.who.omen(c.Target), c.level.Negated())...)
}

// moonDays is how often the moon is new or full.
const moonDays = calendar.Month / 2

// manifestsOn is when Travel's Delay runs out. It is no date for an effect that comes at once.
func (c *casting) manifestsOn(today calendar.Date) calendar.Date {
	if c.naranj.Art != Travel || today == 0 {
		return 0
	}
	switch delay := crafts[Travel].steps[c.naranj.steps()]; {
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
