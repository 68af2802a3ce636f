package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/ritual"
)

func (c *casting) review(objections *ritual.Findings) {
	who, vis := c.who, slices.Concat(c.Cost, c.Vis)
	who.review(objections)
	c.purse.review(vis, objections)
	if unsuited := vis.only(func(form Form) bool { return !c.naranj.suits(form) }); len(unsuited) > 0 {
		objections.Add("%s does not suit %s.", unsuited, c.naranj.Name)
	}
	if limit := c.Art.OrInt(who.score(c.naranj.Art)); vis.count() > limit {
		objections.Add("%s can use %s on this, the score in the art, and it takes %d.", who.Name, calc.Count(limit, "pawn"), vis.count())
	}
	if c.AsRitual && c.Cost.count() > c.magnitude() {
		objections.Add("This ritual costs %s, not %d.", calc.Count(c.magnitude(), "pawn"), c.Cost.count())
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
	_, learnt := who.known(c.naranj.ID)
	switch {
	case c.Alone && !who.Virtues.has(independent):
		objections.Add("Casting with no spirit takes the Virtue %s.", independent)
	case c.Alone || (c.Spirit == "" && c.Strength.Set):
		return
	case c.Spirit == "":
		objections.Add("%s has no spirit to cast through. Summon one first.", who.Name)
	case c.prison != nil:
		objections.Add(boundSpirit, spirit.Name, c.prison.Name)
	case c.held == nil || c.held.Unsummoned:
		objections.Add("%s must summon %s before casting through it.", who.Name, spirit.Name)
	case !c.held.serves():
		objections.Add("%s has not agreed to serve. Bargain with it first.", spirit.Name)
	}
	if c.Spirit != "" && !who.gifted() && c.level.Value > float64(spirit.Might) {
		objections.Add("Without The Gift, %s can cast up to level %d, the Might of %s.", who.Name, spirit.Might, spirit.Name)
	}
	if c.Spirit != "" && learnt && !who.castsThrough(c.naranj.ID, c.Spirit) {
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
		warnings.Add("It will not penetrate %s: %s against %s.", c.target, calc.Format(pierced.Value), calc.Format(c.resistance.Value))
	}
}
