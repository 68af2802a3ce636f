package wizardry

import (
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Seat shows POW and Hero Points.
func (w *Wizard) Seat(sheet.Builder) campaign.Seat {
	return campaign.Seat{Gauges: []campaign.Gauge{
		campaign.Reserve(w, "pow-spent", "POW", record.Given(w.POW)), campaign.Counter(w, "hero-points", "Hero Points"),
	}}
}
