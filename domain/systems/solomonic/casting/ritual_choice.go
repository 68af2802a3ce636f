package casting

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// RitualChoice is one of a sahir's active effects, by name.
type RitualChoice struct {
	Sahir  record.ID
	Ritual string
	active []string
}

var (
	_ record.Adapter = (*RitualChoice)(nil)
	_ record.Checker = (*RitualChoice)(nil)
)

func (c *RitualChoice) fields() []record.Field {
	return []record.Field{
		magic.SahirField(&c.Sahir),
		record.Line("ritual", "Ritual", &c.Ritual, c.active...).Or("the first").When(c.Sahir != ""),
	}
}

// Adapt offers the sahir's effects.
func (c *RitualChoice) Adapt(view record.View) { c.active = model.SheetOf(view, c.Sahir).EffectNames() }

func (c *RitualChoice) effect(who *model.Actor) (model.Effect, bool) {
	effect, found := model.PickByName(who.Effects, who.EffectNames(), c.Ritual)
	effect.Name = cmp.Or(effect.Name, "the ritual")
	return effect, found
}

// Check refuses a ritual that the sahir does not have.
func (c *RitualChoice) Check(view record.View) record.Problems {
	if _, found := c.effect(model.ActorOf(view, c.Sahir)); !found && c.Sahir != "" {
		return record.Problems{{Path: "ritual", Label: "Ritual", Message: "the sahir has no such active ritual"}}
	}
	return nil
}
