// Package procedures holds what any Ars Magica character can do: roll, rest, recover from wounds and give vis.
package procedures

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/ritual"
)

// AddTradition puts the buttons that a plain character has on the pages of a tradition's people. Its
// spirits get the roll.
func AddTradition(t ars.Tradition) {
	offer := func(procedure *ritual.Procedure, kinds []string) {
		for _, kind := range kinds {
			start := procedure.Starts[0]
			start.Kind = kind
			procedure.Starts = append(procedure.Starts, start)
		}
	}
	offer(Rolling, slices.Concat(t.PersonKinds, t.SpiritKinds))
	offer(Giving, t.PersonKinds)
	offer(Resting, t.PersonKinds)
}
