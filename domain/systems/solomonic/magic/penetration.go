package magic

import (
	"cmp"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/character"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// SpiritPower is what a spirit brings to the Penetration Total of an effect, before the effect's level.
func (s Site) SpiritPower(spirit *model.Spirit, on ars.Occasion, bond model.Khadim) []calc.Total {
	return []calc.Total{
		calc.Term("Might of "+spirit.Name, spirit.Might), spirit.Skill("Penetration", on),
		calc.Term("Its aura modifier", s.Location.Aura.Modifier(spirit.Realm)), bond.Term(model.PenetrationBenefit),
	}
}

// ResistanceOf is a target's Magic Resistance here. It has no label where the target has none.
func (s Site) ResistanceOf(view record.View, id record.ID, given record.Optional) calc.Total {
	switch target, _ := view.Get(id); target := target.(type) {
	case *model.Spirit:
		return ars.TypedOr(given, s.MagicResistance(calc.Term("Might", target.Might), target.Realm, record.Optional{}))
	case *character.Character:
		given = cmp.Or(given, target.Resistance)
	}
	if given.Set {
		return calc.Term("Magic Resistance", given.Value)
	}
	return calc.Total{}
}

// Penetrate reports whether an effect penetrates its target, and says so in the transcript.
func Penetrate(r *ritual.Run, penetration, resistance calc.Total, target string) bool {
	penetration, resistance = r.Total(penetration), r.Total(resistance)
	step := sheet.Step{
		Title: "Penetration", Result: "It penetrates " + target, Tone: sheet.Good,
		Guarded: true, Totals: []calc.Total{penetration, resistance},
		Needs: r.Text("%s against %s.", calc.Format(penetration.Value), calc.Format(resistance.Value)),
	}
	if penetration.Value <= resistance.Value {
		step.Result, step.Tone = sheet.Capital(target)+" resists it", sheet.Caution
	}
	r.Value("penetration", penetration.Value)
	r.Say(step)
	return penetration.Value > resistance.Value
}
