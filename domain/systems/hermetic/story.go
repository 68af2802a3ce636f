package hermetic

import "khatam/domain/sheet"

var _ sheet.Lasting = (*Episode)(nil)

// Periods puts the absence on the timeline.
func (e *Episode) Periods(builder sheet.Builder) []sheet.Period {
	return sheet.Absence{
		Who: e.Magus, Record: e.ID, Left: e.Date, Returns: e.Returns, Returned: e.Returned,
		Text: "In Twilight", Outcome: e.Scar,
	}.Periods(builder.Today())
}
