package pact

import (
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Seat shows the clock and the tithes.
func (s *Summoner) Seat(sheet.Builder) rules.Seat {
	return rules.Seat{Gauges: []rules.Gauge{
		rules.Counter(s, "clock", "Segments ticked"),
		rules.Counter(s, "harm", "Harm"),
		rules.Counter(s, "slowed", "Speed steps lost"),
	}}
}
