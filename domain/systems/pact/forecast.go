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
	mostCastings = 1000
	// Three ticks a casting, on a clock that lacks one, is the fastest that it can turn.
	mostCollections = 1 + mostCastings/2
)

// Forecast counts the collections that a long run of castings brings.
var Forecast = &ritual.Procedure{
	Key: forecastKey, Name: "Forecast collections",
	About:   "How often the patron collects over many castings. It changes no record.",
	Endings: tallies,
	Blank:   func() ritual.Setup { return &Outlook{Magnitude: Standard} },
}

var (
	tallies = func() []ritual.Ending {
		endings := make([]ritual.Ending, mostCollections+1)
		for n := range endings {
			endings[n] = ritual.Ending{
				Outcome: ritual.Outcome(strconv.Itoa(n)), Label: calc.Count(n, "collection"), Tone: sheet.Caution,
			}
		}
		return endings
	}()
	tallyOptions = ritual.Options(tallies)
)

// Outlook is the run of castings to forecast.
type Outlook struct {
	Summoner        record.ID
	Presence, Clock record.Optional
	Castings        int
	Magnitude       Magnitude
	Push            bool
}

var _ ritual.Setup = (*Outlook)(nil)

// Fields describes the run.
func (o *Outlook) Fields() []record.Field {
	return record.Section("The castings",
		summonerField(&o.Summoner), presenceField(&o.Presence, o.Summoner), clockField(&o.Clock, o.Summoner),
		record.Int("castings", "Castings", &o.Castings, 0, mostCastings),
		record.OneOf("magnitude", "Magnitude", &o.Magnitude, magnitudes[1:3]),
		record.Flag("push", "Push every partial", &o.Push),
	)
}

// Plan reads the summoner's Presence and clock.
func (o *Outlook) Plan(view record.View) ritual.Plan {
	outlook, who, house := *o, summonerOf(view, o.Summoner), houseOf(view)
	bonus, start := castingBonus(o.Presence.OrInt(who.Presence)), clock(o.Clock.OrInt(who.Clock))
	spreeOf := func(r *ritual.Run, magnitude Magnitude, push bool) spree {
		return house.spree(house.ladder(r, r.Total(bonus)), start, outlook.Castings, magnitude, push)
	}
	return ritual.Plan{
		Title: fmt.Sprintf("A forecast of %s by %s", calc.Count(o.Castings, "casting"), who.Name),
		Play: func(r *ritual.Run) ritual.Outcome {
			run := spreeOf(r, outlook.Magnitude, outlook.Push)
			count, _ := r.Roll(ritual.Prompt{
				Key:   "castings",
				Title: "The castings",
				Text:  "Each collection is taken as answered before the next casting.",
				Die:   run, Options: tallyOptions[:2+outlook.Castings/2], Totals: run.ladder.Totals,
				Read: func(throw dice.Throw) int { return throw.Value },
			})
			r.Value("collections", float64(count))
			return tallies[count].Outcome
		},
		Briefing: func() (page sheet.Page) {
			table := sheet.Table{Head: []string{"", "Taking partials", "Pushing them"}}
			for _, magnitude := range []Magnitude{Standard, Greater} {
				average := func(push bool) sheet.Cell {
					return sheet.Sum(spreeOf(new(ritual.Run), magnitude, push).average())
				}
				table.Row(sheet.Words(magnitude.label()+"s"), average(false), average(true))
			}
			page.AddWide("", start.dial(0))
			page.AddWide("Collections on average", table)
			return page
		},
	}
}
