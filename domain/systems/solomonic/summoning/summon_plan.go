package summoning

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// summonPlan is a Summons with its records read.
type summonPlan struct {
	SummonSetup
	who    *model.Actor
	spirit *model.Spirit
	at     magic.Site
	supply ars.VisSupply
	names  []*model.Naranj
	khadim model.Khadim
	// InSeason says that there is a season to rest in, so that fatigue does not count and another try
	// waits for another day.
	InSeason bool
	// connection is nil where the sahir has none.
	connection *ars.Connection
	// spell is nil for a summoning by the art.
	spell                               *model.Naranj
	might, resistance, penetrationBonus calc.Total
}

func (s *SummonSetup) Read(view record.View, who *model.Actor) *summonPlan {
	c := &summonPlan{
		SummonSetup: *s, who: who, spirit: model.SpiritOf(view, s.Spirit),
		khadim: model.KhadimOf(view, s.Sahir, s.Spirit),
	}
	c.Vis, c.at, c.supply = slices.Clone(s.Vis), s.SiteFor(view, who), ars.VisSupplyOf(view, s.VisFrom, who.ID)
	if !s.ByArt {
		c.spell = who.SpellFor(view, s.Spirit)
	}
	c.might = ars.TypedOr(s.Might, calc.Term("Might", c.spirit.Might))
	if s.Spirit == "" {
		c.SpiritAura = record.Given(s.SpiritAura.Value)
	}
	c.resistance = c.at.MagicResistance(c.might, c.spirit.Realm, c.SpiritAura)
	c.connection = model.BestConnection(view, s.Sahir, s.Spirit)
	c.penetrationBonus = calc.Product("Penetration bonus",
		ars.TypedOr(s.Penetration, who.Skill("Penetration", c.at.Occasion(s.Specialties, c.spirit))),
		ars.TypedOr(s.Multiplier, c.multiplier()))
	return c
}

// Plan reads the records and names the rules that the summons breaks.
func (s *SummonSetup) Plan(view record.View) ritual.Plan {
	_, plan := s.plan(view)
	return plan
}

func (s *SummonSetup) plan(view record.View) (*summonPlan, ritual.Plan) {
	c := s.Read(view, model.ActorOf(view, s.Sahir))
	var objections, warnings ritual.Findings
	c.names = magic.NamesOf(view, s.Names, c.who, &objections)
	c.who.Core().Review(&objections)
	c.supply.Review(s.Vis, &objections)
	if limit := s.Art.OrInt(c.who.Score(model.SummoningArt)); s.Vis.Total() > limit {
		objections.Add("%s can use %s in a summoning, the score in %s, and not %d.",
			c.who.Name, calc.Count(limit, "pawn"), c.who.SummoningName, s.Vis.Total())
	}
	if s.Distant && c.spell == nil && c.connection == nil && !s.Multiplier.Set {
		objections.Add("A spirit out of earshot can be summoned only through an Arcane Connection.")
	}
	if c.spell != nil && s.ExtraTime+s.Retries > 0 {
		warnings.Add("Extra time and retries belong to the art, and do nothing for a summoning spell.")
		c.ExtraTime, c.Retries = 0, 0
	}
	c.advise(view, &warnings)
	return c, ritual.Plan{
		Title: c.title(), Play: c.Play, Objections: objections, Warnings: warnings, Briefing: c.briefing,
	}
}

func (c *summonPlan) title() string {
	if !c.who.OnRecord() {
		return "Summoning of " + c.spirit.Name
	}
	return c.who.Name + " summons " + c.spirit.Name
}

func (c *summonPlan) advise(view record.View, warnings *ritual.Findings) {
	if c.Spirit == "" && !c.Might.Set {
		warnings.Add("Choose a spirit, or type its Might.")
	}
	if len(c.Sympathies) > 0 && c.spell == nil && c.connection == nil {
		warnings.Add("Sympathetic connections count only beside an Arcane Connection.")
	}
	if c.ExtraTime > 0 && c.who.FatigueLost()+c.ExtraTime >= ars.UnconsciousLevel {
		warnings.Add("The extra time will leave %s unconscious.", c.who.Name)
	}
	for _, rec := range view.Linking(c.Spirit, model.SahirKey) {
		if held := rec.(*model.Sahir).Spirits.Find(c.Spirit); held != nil && rec.Head().ID == c.who.ID {
			warnings.Add("%s is present already. A success replaces its Strength of %s.",
				c.spirit.Name, calc.Signed(held.Strength))
		} else if held != nil {
			warnings.Add("%s is with %s at present.", c.spirit.Name, rec.Head().Name)
		}
	}
}

// multiplier starts at 1. One Arcane Connection adds to it, and with one the sympathies stack.
func (c *summonPlan) multiplier() calc.Total {
	terms, sympathies, connection := []calc.Total{calc.Term("To begin with", 1)}, c.Sympathies, c.connection
	if connection != nil {
		sympathies = slices.Concat(sympathies, connection.Sympathies)
	}
	switch {
	case c.spell != nil:
		terms = append(terms, calc.Term(c.spell.Name, ars.TrueNameBonus).Noted("the True Name in the spell"))
	case connection != nil:
		terms = append(terms, calc.Term(connection.Name, connection.Strength()))
	default:
		sympathies = nil
	}
	return calc.Sum("Multiplier", append(terms, ars.SympathyTerms(sympathies)...)...)
}
