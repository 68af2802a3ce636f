package casting

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/model"
)

func (c *castPlan) review(objections *ritual.Findings) {
	who, vis := c.who, slices.Concat(c.Cost, c.Vis)
	who.Core().Review(objections)
	c.supply.Review(vis, objections)
	if unsuited := vis.Only(func(form ars.Form) bool { return !c.naranj.SuitsVis(form) }); len(unsuited) > 0 {
		objections.Add("%s does not suit %s.", unsuited, c.naranj.Name)
	}
	if limit := c.Art.OrInt(who.Score(c.naranj.Art)); vis.Total() > limit {
		objections.Add("%s can use %s on this, the score in the art, and it takes %d.",
			who.Name, calc.Count(limit, "pawn"), vis.Total())
	}
	if c.AsRitual && c.Cost.Total() > c.magnitude() {
		objections.Add("This ritual costs %s, not %d.", calc.Count(c.magnitude(), "pawn"), c.Cost.Total())
	}
	if c.Manner != "" && c.AsRitual {
		objections.Add("Only a formulaic naranj can be cast spontaneously.")
	}
	if who.OnRecord() {
		c.reviewSahir(objections)
		c.reviewSpirit(objections)
	}
}

func (c *castPlan) reviewSahir(objections *ritual.Findings) {
	who := c.who
	switch {
	case c.Manner != "" && !who.Virtues.Has(model.SpontaneousSpells):
		objections.Add("Casting spontaneously takes the Virtue %s.", model.SpontaneousSpells)
	case c.Manner == "" && !who.HasLearnt(c.naranj.ID) && c.naranj.ID != "":
		objections.Add("%s has not learnt %s.", who.Name, c.naranj.Name)
	}
	if !who.HasArt(c.naranj.Art) && !c.Art.Set {
		objections.Add("%s does not have Solomonic %s.", who.Name, c.naranj.Art.Name())
	}
	if c.WithAbility && c.naranj.Art == model.Travel && who.AbilityScore(c.Ability) < 3 {
		objections.Add("A ceremony for Travel takes %s 3.", c.Ability)
	}
}

func (c *castPlan) reviewSpirit(objections *ritual.Findings) {
	who, spirit := c.who, c.spirit
	switch {
	case c.Alone && !who.Virtues.Has(model.IndependentMagic):
		objections.Add("Casting with no spirit takes the Virtue %s.", model.IndependentMagic)
	case c.Alone || (c.Spirit == "" && c.Strength.Set):
		return
	case c.Spirit == "":
		objections.Add("%s has no spirit to cast through. Summon one first.", who.Name)
	case c.prison != nil:
		objections.Add(model.BoundSpiritObjection, spirit.Name, c.prison.Name)
	case c.held == nil || c.held.Unsummoned:
		objections.Add("%s must summon %s before casting through it.", who.Name, spirit.Name)
	case !c.held.Serves():
		objections.Add("%s has not agreed to serve. Bargain with it first.", spirit.Name)
	}
	if c.Spirit != "" && !who.Gifted() && c.level.Value > float64(spirit.Might) {
		objections.Add("Without The Gift, %s can cast up to level %d, the Might of %s.",
			who.Name, spirit.Might, spirit.Name)
	}
	if c.Spirit != "" && who.HasLearnt(c.naranj.ID) && !who.CastsThrough(c.naranj.ID, c.Spirit) {
		objections.Add("%s is bound to another spirit, by the Flaw %s.", c.naranj.Name, model.BoundSpells)
	}
}

func (c *castPlan) advise(warnings *ritual.Findings) {
	if c.Naranj == "" && !c.Level.Set {
		warnings.Add("Choose a naranj, or type its level.")
	}
	if c.who.OnRecord() && c.who.CastingLanguage() < 4 {
		warnings.Add("Casting takes Arabic, Parsi or Greek 4, and the sheet of %s shows none.", c.who.Name)
	}
	penetration := c.penetration(0)
	if c.target.MagicResistance.Label != "" && !c.Alone && penetration.Value <= c.target.MagicResistance.Value {
		warnings.Add("It will not penetrate %s: %s against %s.", c.target.Name,
			calc.Format(penetration.Value), calc.Format(c.target.MagicResistance.Value))
	}
}
