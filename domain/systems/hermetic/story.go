package hermetic

import "khatam/domain/sheet"

var _ sheet.Lasting = (*Episode)(nil)

// Periods puts the absence on the timeline. For those who may not know its end, it lasts until today.
func (e *Episode) Periods(builder sheet.Builder) []sheet.Period {
	if e.Date == 0 {
		return nil
	}
	until := max(e.Date, e.Returns)
	if !e.Returned {
		until = max(until, builder.Today())
	}
	return []sheet.Period{{
		Who: e.Magus, Record: e.ID, From: e.Date, Until: until, Tone: sheet.Bad,
		Text: "In Twilight", About: sheet.Dotted("In Twilight", sheet.Between(e.Date, until), e.Scar),
	}}
}
