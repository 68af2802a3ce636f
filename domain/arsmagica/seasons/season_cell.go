package seasons

import (
	"cmp"
	"encoding/json"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

var _ rules.SeasonCell = (*Season)(nil)

// Slot is the season's place in the planner.
func (s *Season) Slot() rules.Slot { return rules.Slot{Who: s.Who, Season: s.Date} }

// Booking is the result as it is stored.
func (s *Season) Booking() string {
	if s.State != rules.CellBooked {
		return ""
	}
	encoded, _ := json.Marshal(s.Result) // it holds only text and numbers
	return string(encoded)
}

// Tell gives the plan, and what came of it.
func (s *Season) Tell(view record.View) string {
	return sheet.Dotted(
		cmp.Or(s.Result.Title, s.title(view), "No plan"),
		cmp.Or(s.Result.Line, s.Outcome),
		s.Result.Aged,
	)
}
