package solomonic

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// HouseKind holds the rulings that a table may decide otherwise.
var HouseKind = &record.Kind{
	Key: "solomonic-rules", Name: "Solomonic house rules", Plural: "Solomonic house rules", Single: true,
	About: "Where the books are silent or can be read two ways, your table decides.",
	Blank: func() record.Record {
		return &House{
			VisBotches: true, Fatigue: down, Defense: down, WeakMight: 10,
			WorkDays: 78, YearOpens: calendar.Spring.String(), Breakthroughs: [3]int{30, 45, 60}, Assumed: 5,
		}
	},
}

// longestSeason is the days of Winter.
const longestSeason = 92

// Rounding is which way a division goes.
type Rounding string

const (
	down Rounding = "down"
	up   Rounding = "up"
)

func (r Rounding) fifths(n int) int {
	if r == up {
		return magnitude(n)
	}
	return n / 5
}

// House is the campaign's house rules.
type House struct {
	record.Header
	VisBotches       bool
	Fatigue, Defense Rounding
	WeakMight        int
	WorkDays         int
	YearOpens        string
	// Breakthroughs are the points that a Minor, a Major and a Solomonic or Hermetic one need.
	Breakthroughs [3]int
	// Assumed is the face that a forecast takes every die to show.
	Assumed int
}

// Fields describes the house rules.
func (h *House) Fields() []record.Field {
	return append(record.Section("At the table",
		record.Flag("vis-botches", "Each pawn of vis used adds a botch die", &h.VisBotches).Hinted("As it does for magi. By default it does."),
		record.OneOf("fatigue", "A missed casting costs a Fatigue level", &h.Fatigue, []record.Option{
			{Key: string(down), Label: "For each full 5 missed"}, {Key: string(up), Label: "For each 5 or part of 5"},
		}).Hinted("By default a miss by 4 costs Summoning Strength and no fatigue."),
		record.OneOf("defense", "A Magical Defense Bonus is the art ÷ 5", &h.Defense, []record.Option{
			{Key: string(down), Label: "Rounded down"}, {Key: string(up), Label: "Rounded up"},
		}).Hinted("Puissant never counts toward it. The default is down."),
		record.Int("weak-might", "A jinni is weak up to Might", &h.WeakMight, 0, maxMight).
			Hinted("Offending a weak one brings Supernatural Nuisance, and a stronger one Plagued by Jinni. The default is 10."),
	), record.Section("Seasons",
		record.Int("work-days", "Work days in a season", &h.WorkDays, leastDays, longestSeason).Hinted("The default is 78: six days in seven."),
		record.OneOf("year-opens", "The working year opens with", &h.YearOpens, seasonOptions).Hinted("Free seasons are counted, and Might regained, by this year. The default is Spring."),
		record.Int("minor-breakthrough", "Points for a Minor Breakthrough", &h.Breakthroughs[minorGrade], 1, 1000).Hinted("The default is 30."),
		record.Int("major-breakthrough", "Points for a Major Breakthrough", &h.Breakthroughs[majorGrade], 1, 1000).Hinted("The default is 45."),
		record.Int("great-breakthrough", "Points for a Solomonic or Hermetic one", &h.Breakthroughs[greatGrade], 1, 1000).Hinted("The default is 60."),
		record.Int("assumed-die", "The planner takes every die to show", &h.Assumed, 2, 9).Hinted("The default is 5, a little below the average."),
	)...)
}

// yearOf is the first season of the working year that a season lies in.
func (h *House) yearOf(season calendar.Date) calendar.Date {
	opens := record.IndexOf(seasonOptions, h.YearOpens)
	return season.PlusSeasons(-(int(season.Season()) - opens + 4) % 4)
}

func houseOf(view record.View) *House { return record.Sole[*House](view, HouseKind) }
