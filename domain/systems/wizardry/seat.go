package wizardry

import (
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Seat shows POW and Hero Points.
func (w *Wizard) Seat(sheet.Builder) rules.Seat {
	return rules.Seat{Gauges: []rules.Gauge{
		rules.Reserve(w, "pow-spent", "POW", record.Given(w.POW)), rules.Counter(w, "hero-points", "Hero Points"),
	}}
}
