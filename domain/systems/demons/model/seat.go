package model

import (
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Seat shows a binder's Spell Points.
func (b *Binder) Seat(sheet.Builder) rules.Seat {
	return rules.Seat{Gauges: []rules.Gauge{rules.Reserve(b, "spell-points-spent", "Spell Points", b.SpellPoints)}}
}
