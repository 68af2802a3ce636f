package seasons

import (
	"cmp"

	"khatam/domain/rules"
	"khatam/domain/sheet"
)

var _ sheet.Lasting = (*Season)(nil)

// Periods puts the season on the timeline.
func (s *Season) Periods(builder sheet.Builder) []sheet.Period {
	period := sheet.Period{
		Who: s.Who, Record: s.ID, From: s.Date, Until: s.Date.NextSeason(), Tone: sheet.Faint,
		Season: true, Planned: s.State == rules.CellPlanned, Text: cmp.Or(s.Result.Title, s.title(builder)),
	}
	period.About = sheet.Dotted(s.Date.SeasonName(), period.Text, s.Result.Line, s.Outcome)
	return []sheet.Period{period}
}
