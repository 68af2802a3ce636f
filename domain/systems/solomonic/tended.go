package solomonic

import (
	"cmp"

	"khatam/domain/record"
)

// Tended is one of a sahir's active effects, by name.
type Tended struct {
	Sahir  record.ID
	Ritual string
	active []string
}

func (t *Tended) fields() []record.Field {
	return []record.Field{sahirField(&t.Sahir), record.Line("ritual", "Ritual", &t.Ritual, t.active...).Or("the first").When(t.Sahir != "")}
}

// Adapt offers the sahir's effects.
func (t *Tended) Adapt(view record.View) { t.active = sheetOf(view, t.Sahir).effectNames() }

func (t *Tended) effect(who *actor) (Effect, bool) {
	effect, found := pick(who.Effects, who.effectNames(), t.Ritual)
	effect.Name = cmp.Or(effect.Name, "the ritual")
	return effect, found
}

// Check refuses a ritual that the sahir does not have.
func (t *Tended) Check(view record.View) record.Problems {
	if _, found := t.effect(actorOf(view, t.Sahir)); !found && t.Sahir != "" {
		return record.Problems{{Path: "ritual", Label: "Ritual", Message: "the sahir has no such active ritual"}}
	}
	return nil
}
