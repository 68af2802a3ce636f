package pact

import (
	"fmt"
	"strconv"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

const (
	maxCastings = 1000
	// Three ticks a casting, on a clock that lacks one, is the fastest that it can turn.
	maxCollections = 1 + maxCastings/2
)

// Forecast counts the collections that a long run of castings brings.
var Forecast = &ritual.Procedure{
	Key: forecastKey, Name: "Forecast collections",
	About:   "How often the patron collects over many castings. It changes no record.",
	Endings: forecastEndings,
	Blank:   func() ritual.Setup { return &ForecastSetup{Magnitude: Standard} },
}

var (
	forecastEndings = func() []ritual.Ending {
		endings := make([]ritual.Ending, maxCollections+1)
		for n := range endings {
			endings[n] = ritual.Ending{
				Outcome: ritual.Outcome(strconv.Itoa(n)), Label: calc.Count(n, "collection"), Tone: sheet.Caution,
			}
		}
		return endings
	}()
	forecastOptions = ritual.Options(forecastEndings)
)

// ForecastSetup is the run of castings to forecast.
type ForecastSetup struct {
	Summoner        record.ID
	Presence, Clock record.Optional
	Castings        int
	Magnitude       Magnitude
	Push            bool
}

var _ ritual.Setup = (*ForecastSetup)(nil)

// Fields describes the run.
func (f *ForecastSetup) Fields() []record.Field {
	return record.Section("The castings",
		summonerField(&f.Summoner), presenceField(&f.Presence, f.Summoner), clockField(&f.Clock, f.Summoner),
		record.Int("castings", "Castings", &f.Castings, 0, maxCastings),
		record.OneOf("magnitude", "Magnitude", &f.Magnitude, magnitudes[1:3]),
		record.Flag("push", "Push every partial", &f.Push),
	)
}

// Plan reads the summoner's Presence and clock.
func (f *ForecastSetup) Plan(view record.View) ritual.Plan {
	setup, who, house := *f, summonerOf(view, f.Summoner), houseOf(view)
	bonus, start := castingBonus(f.Presence.OrInt(who.Presence)), clock(f.Clock.OrInt(who.Clock))
	seriesOf := func(r *ritual.Run, magnitude Magnitude, push bool) castingSeries {
		return house.series(house.ladder(r, r.Total(bonus)), start, setup.Castings, magnitude, push)
	}
	return ritual.Plan{
		Title: fmt.Sprintf("A forecast of %s by %s", calc.Count(f.Castings, "casting"), who.Name),
		Play: func(r *ritual.Run) ritual.Outcome {
			run := seriesOf(r, setup.Magnitude, setup.Push)
			count, _ := r.Roll(ritual.Prompt{
				Key:   "castings",
				Title: "The castings",
				Text:  "Each collection is taken as answered before the next casting.",
				Die:   run, Options: forecastOptions[:2+setup.Castings/2], Totals: run.ladder.Totals,
				Read: func(throw dice.Throw) int { return throw.Value },
			})
			r.Value("collections", float64(count))
			return forecastEndings[count].Outcome
		},
		Briefing: func() (page sheet.Page) {
			table := sheet.Table{Head: []string{"", "Taking partials", "Pushing them"}}
			for _, magnitude := range []Magnitude{Standard, Greater} {
				average := func(push bool) sheet.Cell {
					return sheet.Sum(seriesOf(new(ritual.Run), magnitude, push).average())
				}
				table.Row(sheet.Words(magnitude.label()+"s"), average(false), average(true))
			}
			page.AddWide("", start.dial(0))
			page.AddWide("Collections on average", table)
			return page
		},
	}
}
