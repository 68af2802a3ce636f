package circles

import (
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Seat shows P.P.E.
func (m *Maker) Seat(sheet.Builder) rules.Seat {
	return rules.Seat{Gauges: []rules.Gauge{
		rules.Reserve(m, "ppe-spent", "P.P.E.", m.PPE),
	}}
}
