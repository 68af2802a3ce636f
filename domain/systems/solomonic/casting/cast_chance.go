package casting

import (
	"khatam/domain/arsmagica/checks"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/systems/solomonic/summoning"
)

// Chance is a sahir's chance of casting a naranj, or of summoning the spirit of a summoning spell.
func Chance(view record.View, sahir record.ID, naranj *model.Naranj) sheet.Cell {
	if naranj.EffectiveSort() == model.SummoningSpell {
		return checks.ChanceCell(summoning.Summoning,
			(&summoning.SummonSetup{Sahir: sahir, Spirit: naranj.Spirit}).Plan(view), summoning.Summoned)
	}
	return checks.ChanceCell(Casting, (&CastSetup{Sahir: sahir, Naranj: naranj.ID}).Plan(view), Cast, Strained)
}
