package solomonic

import (
	"cmp"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// power is what a spirit brings to the Penetration Total of an effect, before the effect's level.
func (s site) power(spirit *Spirit, on occasion, bond khadim) []calc.Total {
	return []calc.Total{
		calc.Term("Might of "+spirit.Name, spirit.Might), spirit.skill("Penetration", on),
		calc.Term("Its aura modifier", s.place.Aura.modifier(spirit.Realm)), bond.term(penetrationBenefit),
	}
}

// resistanceOf is a target's Magic Resistance here. It has no label where the target has none.
func (s site) resistanceOf(view record.View, id record.ID, given record.Optional) calc.Total {
	switch target, _ := view.Get(id); target := target.(type) {
	case *Spirit:
		return typed(given, s.resistance(calc.Term("Might", target.Might), target.Realm, record.Optional{}))
	case *Character:
		given = cmp.Or(given, target.Resistance)
	}
	if given.Set {
		return calc.Term("Magic Resistance", given.Value)
	}
	return calc.Total{}
}

// pierce tells whether an effect penetrates its target, and reports it.
func pierce(r *ritual.Run, pierced, resistance calc.Total, target string) bool {
	pierced, resistance = r.Total(pierced), r.Total(resistance)
	step := sheet.Step{
		Title: "Penetration", Result: "It penetrates " + target, Tone: sheet.Good, Guarded: true, Totals: []calc.Total{pierced, resistance},
		Needs: r.Text("%s against %s.", calc.Format(pierced.Value), calc.Format(resistance.Value)),
	}
	if pierced.Value <= resistance.Value {
		step.Result, step.Tone = sheet.Capital(target)+" resists it", sheet.Caution
	}
	r.Value("penetration", pierced.Value)
	r.Say(step)
	return pierced.Value > resistance.Value
}
