package arsmagica

import (
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// HouseRules are the rulings on seasons that a table may decide otherwise. A system's house rules embed them.
type HouseRules struct {
	WorkDays  int
	YearOpens string
	// Breakthroughs are the points that one of each Grade needs.
	Breakthroughs [3]int
	// Assumed is the face that a forecast takes every die to show.
	Assumed int
}

// DefaultHouseRules hold until the GM changes them.
var DefaultHouseRules = HouseRules{
	WorkDays: 78, YearOpens: calendar.Spring.String(), Breakthroughs: [3]int{30, 45, 60}, Assumed: 5,
}

// LongestSeason is the days of Winter.
const LongestSeason = 92

// MinWorkDays is the work without which someone has taken no part in a season.
const MinWorkDays = 10

// HouseRecord is the record that the campaign keeps its HouseRules in.
type HouseRecord interface {
	record.Record
	Shared() *HouseRules
}

// Shared gives the rulings that every tradition has.
func (h *HouseRules) Shared() *HouseRules { return h }

// HouseRulesOf reads the campaign's rulings, or gives the defaults.
func HouseRulesOf(view record.View) *HouseRules {
	if house, found := record.Find[HouseRecord](view, HouseKey); found {
		return house.Shared()
	}
	return new(DefaultHouseRules)
}

// SeasonFields describes the rulings.
func (h *HouseRules) SeasonFields() []record.Field {
	return record.Section("Seasons",
		record.Int("work-days", "Work days in a season", &h.WorkDays, MinWorkDays, LongestSeason).
			Hinted("The default is 78: six days in seven."),
		record.OneOf("year-opens", "The working year opens with", &h.YearOpens, seasonOptions).
			Hinted("Free seasons are counted, and Might regained, by this year. The default is Spring."),
		record.Int("minor-breakthrough", "Points for a Minor Breakthrough", &h.Breakthroughs[MinorGrade], 1, 1000).
			Hinted("The default is 30."),
		record.Int("major-breakthrough", "Points for a Major Breakthrough", &h.Breakthroughs[MajorGrade], 1, 1000).
			Hinted("The default is 45."),
		record.Int("great-breakthrough", greatGradeLabel, &h.Breakthroughs[GreatGrade], 1, 1000).
			Hinted("The default is 60."),
		record.Int("assumed-die", "The planner takes every die to show", &h.Assumed, 2, 9).
			Hinted("The default is 5, a little below the average."),
	)
}

// YearOf is the first season of the working year that a season lies in.
func (h *HouseRules) YearOf(season calendar.Date) calendar.Date {
	opens := record.IndexOf(seasonOptions, h.YearOpens)
	return season.PlusSeasons(-(int(season.Season()) - opens + 4) % 4)
}

// TakesPart reports whether someone who misses so many days still works in a season.
func (h *HouseRules) TakesPart(missed calc.Total) bool {
	return h.WorkDays-int(missed.Value) >= MinWorkDays
}
