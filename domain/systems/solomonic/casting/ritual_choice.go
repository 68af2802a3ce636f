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

func (t *RitualChoice) fields() []record.Field {
	return []record.Field{
		magic.SahirField(&t.Sahir),
		record.Line("ritual", "Ritual", &t.Ritual, t.active...).Or("the first").When(t.Sahir != ""),
	}
}

// Adapt offers the sahir's effects.
func (t *RitualChoice) Adapt(view record.View) { t.active = model.SheetOf(view, t.Sahir).EffectNames() }

func (t *RitualChoice) effect(who *model.Actor) (model.Effect, bool) {
	effect, found := model.PickByName(who.Effects, who.EffectNames(), t.Ritual)
	effect.Name = cmp.Or(effect.Name, "the ritual")
	return effect, found
}

// Check refuses a ritual that the sahir does not have.
func (t *RitualChoice) Check(view record.View) record.Problems {
	if _, found := t.effect(model.ActorOf(view, t.Sahir)); !found && t.Sahir != "" {
		return record.Problems{{Path: "ritual", Label: "Ritual", Message: "the sahir has no such active ritual"}}
	}
	return nil
}
