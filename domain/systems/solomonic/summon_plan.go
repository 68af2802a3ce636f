package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// call is a Summons with its records read.
type call struct {
	Summons
	who    *actor
	spirit *Spirit
	at     site
	purse  purse
	names  []*Naranj
	khadim khadim
	// patient says that there is a season to rest in, so that fatigue does not count and another try waits for another day.
	patient bool
	// connection is nil where the sahir has none.
	connection *Connection
	// spell is nil for a summoning by the art.
	spell                   *Naranj
	might, resistance, lens calc.Total
}

func (s *Summons) read(view record.View, who *actor) *call {
	c := &call{Summons: *s, who: who, spirit: spiritOf(view, s.Spirit), khadim: khadimOf(view, s.Sahir, s.Spirit)}
	c.Vis, c.at, c.purse = slices.Clone(s.Vis), s.siteFor(view, who), purseOf(view, s.VisFrom, who)
	if !s.ByArt {
		c.spell = who.spellFor(view, s.Spirit)
	}
	c.might = typed(s.Might, calc.Term("Might", c.spirit.Might))
	if s.Spirit == "" {
		c.SpiritAura = record.Given(s.SpiritAura.Value)
	}
	c.resistance, c.connection = c.at.resistance(c.might, c.spirit.Realm, c.SpiritAura), bestConnection(view, s.Sahir, s.Spirit)
	c.lens = calc.Product("Penetration bonus",
		typed(s.Penetration, who.skill("Penetration", c.at.occasion(s.Specialties, c.spirit))), typed(s.Multiplier, c.multiplier()))
	return c
}

// Plan reads the records and names the rules that the summons breaks.
func (s *Summons) Plan(view record.View) ritual.Plan {
	_, plan := s.plan(view)
	return plan
}

func (s *Summons) plan(view record.View) (*call, ritual.Plan) {
	c := s.read(view, actorOf(view, s.Sahir))
	var objections, warnings ritual.Findings
	c.names = namesOf(view, s.Names, c.who, &objections)
	c.who.review(&objections)
	c.purse.review(s.Vis, &objections)
	if limit := s.Art.OrInt(c.who.score(SummoningArt)); s.Vis.count() > limit {
		objections.Add("%s can use %s in a summoning, the score in %s, and not %d.", c.who.Name, calc.Count(limit, "pawn"), c.who.Calling, s.Vis.count())
	}
	if s.Distant && c.spell == nil && c.connection == nil && !s.Multiplier.Set {
		objections.Add("A spirit out of earshot can be summoned only through an Arcane Connection.")
	}
	if c.spell != nil && s.ExtraTime+s.Retries > 0 {
		warnings.Add("Extra time and retries belong to the art, and do nothing for a summoning spell.")
		c.ExtraTime, c.Retries = 0, 0
	}
	c.advise(view, &warnings)
	return c, ritual.Plan{Title: c.title(), Play: c.play, Objections: objections, Warnings: warnings, Briefing: c.briefing}
}

func (c *call) title() string {
	if !c.who.real() {
		return "Summoning of " + c.spirit.Name
	}
	return c.who.Name + " summons " + c.spirit.Name
}

func (c *call) advise(view record.View, warnings *ritual.Findings) {
	if c.Spirit == "" && !c.Might.Set {
		warnings.Add("Choose a spirit, or type its Might.")
	}
	if len(c.Sympathies) > 0 && c.spell == nil && c.connection == nil {
		warnings.Add("Sympathetic connections count only beside an Arcane Connection.")
	}
	if c.ExtraTime > 0 && c.who.lost()+c.ExtraTime >= unconscious {
		warnings.Add("The extra time will leave %s unconscious.", c.who.Name)
	}
	for _, rec := range view.Linking(c.Spirit, sahirKey) {
		if held := rec.(*Sahir).attendant(c.Spirit); held != nil && rec.Head().ID == c.who.ID {
			warnings.Add("%s is present already. A success replaces its Strength of %s.", c.spirit.Name, calc.Signed(held.Strength))
		} else if held != nil {
			warnings.Add("%s is with %s at present.", c.spirit.Name, rec.Head().Name)
		}
	}
}

// multiplier starts at 1. One Arcane Connection adds to it, and with one the sympathies stack.
func (c *call) multiplier() calc.Total {
	terms, sympathies, connection := []calc.Total{calc.Term("To begin with", 1)}, c.Sympathies, c.connection
	if connection != nil {
		sympathies = slices.Concat(sympathies, connection.Sympathies)
	}
	switch {
	case c.spell != nil:
		terms = append(terms, calc.Term(c.spell.Name, trueNameBonus).Noted("the True Name in the spell"))
	case connection != nil:
		terms = append(terms, calc.Term(connection.Name, connection.bonus()))
	default:
		sympathies = nil
	}
	return calc.Sum("Multiplier", append(terms, sympathyTerms(sympathies)...)...)
}
