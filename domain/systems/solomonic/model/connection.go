package model

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
)

// BestConnection is the strongest that someone holds to a target. It is nil for none.
func BestConnection(view record.View, holder, target record.ID) *ars.Connection {
	held := slices.DeleteFunc(
		record.All[*ars.Connection](view.Linking(target, ars.ConnectionKey)),
		func(c *ars.Connection) bool {
			return c.Holder != holder || c.Target != target || c.Faded(view.Today())
		},
	)
	// A binding is a lasting connection to the spirit in it.
	for _, binding := range record.All[*Binding](view.Linking(target, BindingKey)) {
		if binding.Holder == holder && binding.Holds(target) {
			held = append(held, &ars.Connection{Header: binding.Header, Lasts: ars.Indefinite})
		}
	}
	if holder == "" || len(held) == 0 {
		return nil
	}
	return slices.MaxFunc(held, func(a, b *ars.Connection) int { return a.Strength() - b.Strength() })
}
