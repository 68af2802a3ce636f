package magic

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

// SpiritPower is what a spirit brings to the Penetration Total of an effect, before the effect's level.
func (s Site) SpiritPower(spirit *model.Spirit, on ars.Occasion, bond model.Khadim) []calc.Total {
	return []calc.Total{
		calc.Term("Might of "+spirit.Name, spirit.Might), spirit.Skill("Penetration", on),
		ars.AuraTerm(s.Location.Aura, spirit.Realm), bond.Term(model.PenetrationBenefit),
	}
}

// TargetOf reads whom a naranj is aimed at here. A typed resistance is final.
func (s Site) TargetOf(view record.View, id record.ID, naranj *model.Naranj, realm ars.Realm, typed record.Optional) ars.Target {
	return ars.TargetOf(view, id, ars.Assault{Form: naranj.Form(), Realm: realm, Aura: s.Location.Aura}, typed)
}
