package circles

import (
	"slices"

	"khatam/domain/advice"
	"khatam/domain/record"
)

// Levers lists what a master controls in a battle of wills, which is only how far the servant is provoked.
func (b *BattleSetup) Levers(record.View) []advice.Lever {
	now := slices.IndexFunc(provocations, func(p provocation) bool { return p.key == b.Provocation })
	if now < 0 {
		return nil
	}
	return []advice.Lever{advice.Dial("Provoking it less", now, -1, now, func(i int) advice.Move {
		if i < 0 {
			return advice.Move{Words: "not provoking it", Price: "the order is not given"}.Set("provocation", "")
		}
		return advice.Move{
			Words: "going no further than this: " + record.Fold(provocations[i].label),
		}.Set("provocation", string(provocations[i].key))
	})}
}

// Levers lists what a Circle Maker controls in a summoning, which is only what is called.
func (s *SummonSetup) Levers(record.View) []advice.Lever {
	if s.Being != "" {
		return nil
	}
	return []advice.Lever{advice.Among("A lesser being", advice.Move{
		Words: "calling a lesser being", Price: "a weaker servant",
	}.Set("order", string(Lesser)))}
}
