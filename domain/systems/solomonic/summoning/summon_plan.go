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

// summonPlan is a SummonSetup with its records read.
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
	// known is the sahir's summoning spell for the spirit, or nil. Spell is the same, but nil for a summoning by the art.
	known, spell                        *model.Naranj
	might, resistance, penetrationBonus calc.Total
}

// Read reads the records without reviewing them, so that a season can play the summoning too.
func (s *SummonSetup) Read(view record.View, who *model.Actor) *summonPlan {
	who = who.Ticking(s.Ticks)
	p := &summonPlan{
		SummonSetup: *s, who: who, spirit: model.SpiritOf(view, s.Spirit),
		khadim: model.KhadimOf(view, s.Sahir, s.Spirit),
	}
	p.Vis, p.at, p.supply = slices.Clone(s.Vis), s.SiteFor(view, who), ars.VisSupplyOf(view, s.VisFrom, who.ID)
	if p.known = who.SpellFor(view, s.Spirit); !s.ByArt {
		p.spell = p.known
	}
	p.might = ars.TypedOr(s.Might, calc.Term("Might", p.spirit.Might))
	if s.Spirit == "" {
		p.SpiritAura = record.Given(s.SpiritAura.Value)
	}
	p.resistance = ars.MightResistance(p.might, ars.TypedOr(p.SpiritAura, ars.AuraTerm(p.at.Location.Aura, p.spirit.Realm)))
	p.connection = model.BestConnection(view, s.Sahir, s.Spirit)
	p.penetrationBonus = calc.Product("Penetration bonus",
		ars.TypedOr(s.Penetration, who.Skill("Penetration", p.at.Occasion(s.Specialties, p.spirit))),
		ars.TypedOr(s.Multiplier, p.multiplier()))
	return p
}

// Plan reads the records and names the rules that the summons breaks.
func (s *SummonSetup) Plan(view record.View) ritual.Plan {
	_, plan := s.plan(view)
	return plan
}

func (s *SummonSetup) plan(view record.View) (*summonPlan, ritual.Plan) {
	p := s.Read(view, model.ActorOf(view, s.Sahir))
	var objections, warnings ritual.Findings
	p.names = magic.NamesOf(view, s.Names, p.who, &objections)
	p.who.Core().Review(&objections)
	p.who.ReviewReach(p.spirit, &objections)
	s.ReviewTicks(view, s.Sahir, &objections)
	p.supply.Review(s.Vis, &objections)
	if limit := s.Art.OrInt(p.who.Score(model.SummoningArt)); s.Vis.Total() > limit {
		objections.Add("%s can use %s in a summoning, the score in %s, and not %d.",
			p.who.Name, calc.Count(limit, "pawn"), p.who.SummoningName, s.Vis.Total())
	}
	if s.Distant && p.known == nil && p.connection == nil && !s.Multiplier.Set {
		objections.Add("A spirit out of earshot can be summoned only through an Arcane Connection.")
	}
	if p.spell != nil && s.ExtraTime+s.Retries > 0 {
		warnings.Add("Extra time and retries belong to the art, and do nothing for a summoning spell.")
		p.ExtraTime, p.Retries = 0, 0
	}
	p.advise(view, &warnings)
	return p, ritual.Plan{
		Title: p.title(), Play: p.Play, Objections: objections, Warnings: warnings, Briefing: p.briefing,
	}
}

func (p *summonPlan) title() string {
	if !p.who.OnRecord() {
		return "Summoning of " + p.spirit.Name
	}
	return p.who.Name + " summons " + p.spirit.Name
}

func (p *summonPlan) advise(view record.View, warnings *ritual.Findings) {
	if p.Spirit == "" && !p.Might.Set {
		warnings.Add("Choose a spirit, or type its Might.")
	}
	if len(p.Sympathies) > 0 && p.known == nil && p.connection == nil {
		warnings.Add("Sympathetic connections count only beside an Arcane Connection.")
	}
	if p.ExtraTime > 0 && p.who.FatigueLost()+p.ExtraTime >= ars.UnconsciousLevel {
		warnings.Add("The extra time will leave %s unconscious.", p.who.Name)
	}
	for _, rec := range view.Linking(p.Spirit, model.SahirKey) {
		if held := rec.(*model.Sahir).Spirits.Find(p.Spirit); held != nil && rec.Head().ID == p.who.ID {
			warnings.Add("%s is present already. A success replaces its Strength of %s.",
				p.spirit.Name, calc.Signed(held.Strength))
		} else if held != nil {
			warnings.Add("%s is with %s at present.", p.spirit.Name, rec.Head().Name)
		}
	}
}

// multiplier starts at 1. One Arcane Connection adds to it, and with one the sympathies stack.
func (p *summonPlan) multiplier() calc.Total {
	terms, sympathies, connection := []calc.Total{calc.Term("To begin with", 1)}, p.Sympathies, p.connection
	if connection != nil {
		sympathies = slices.Concat(sympathies, connection.Sympathies)
	}
	switch {
	case p.known != nil:
		terms = append(terms, calc.Term(p.known.Name, ars.TrueNameBonus).Noted("the True Name in the spell"))
	case connection != nil:
		terms = append(terms, calc.Term(connection.Name, connection.Strength()))
	default:
		sympathies = nil
	}
	return calc.Sum("Multiplier", append(terms, ars.SympathyTerms(sympathies)...)...)
}
