package rules

import "khatam/domain/record"

// SeasonCell is a record of the kind that holds one character's season.
type SeasonCell interface {
	record.Record
	// Tell gives the plan in words, and what came of it.
	record.Teller
	Slot() Slot
	// Booking is empty until the season is booked. It differs whenever the result does.
	Booking() string
}
