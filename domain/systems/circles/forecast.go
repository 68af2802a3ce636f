package circles

import (
	"cmp"
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a long servitude, beside Free.
const (
	Serves ritual.Outcome = "serves"
	Broken ritual.Outcome = "broken"
)

// Forecast plays out the unprovoked rebellions of months to come.
var Forecast = &ritual.Procedure{
	Key: forecastKey, Name: "Forecast a servitude", Rulings: "Servitude",
	About: "The chance that a servant breaks free within a year, or any span. It changes no record.",
	Endings: []ritual.Ending{
		{Outcome: Broken, Label: "Its will is broken", Tone: sheet.Good},
		{Outcome: Serves, Label: "It still serves", Tone: sheet.Caution},
		{Outcome: Free, Label: "It breaks free", Tone: sheet.Bad},
	},
	Blank: func() ritual.Setup { return &ForecastSetup{Months: 12, Order: Lesser, BeingME: 10} },
}

// ForecastSetup is the servitude to forecast.
type ForecastSetup struct {
	Being               record.ID
	ME, Bonus, Patience record.Optional
	Order               Order
	BeingME, Months     int
}

var _ ritual.Setup = (*ForecastSetup)(nil)

// Fields describes the forecast.
func (f *ForecastSetup) Fields() []record.Field {
	return record.Section("The servitude",
		beingField(&f.Being).Or("none: type the numbers"), meField(&f.ME, f.Being), bonusField(&f.Bonus, f.Being),
		record.OneOf("order", "The being is", &f.Order, orders[:2]).When(f.Being == ""),
		record.Int("being-me", "Its own M.E.", &f.BeingME, 1, maxME).When(f.Being == ""),
		record.Int("months", "Months ahead", &f.Months, 1, 120), patienceField(&f.Patience),
	)
}

// Plan reads the servitude as it stands.
func (f *ForecastSetup) Plan(view record.View) ritual.Plan {
	servant := *beingOf(view, f.Being)
	maker := makerOf(view, servant.Master)
	p := forecastPlan{house: houseOf(view), me: willOf(maker, f.ME), save: servant.saveOr(f.Bonus), today: view.Today()}
	var objections ritual.Findings
	if servant.ID == "" {
		servant.Order, servant.ME = f.Order, f.BeingME
	} else if servant.Standing != Controlled {
		objections.Add("%s is under nobody's control.", servant.Name)
	}
	if servant.Standing != Controlled {
		servant.Standing, servant.Quiet = Controlled, p.today
	}
	servant.Patience, p.end = cmp.Or(f.Patience, servant.Patience), p.today.Plus(f.Months*calendar.Month)
	return ritual.Plan{
		Title:      fmt.Sprintf("A forecast of %s for %s", calc.Count(f.Months, "month"), servant.Name),
		Objections: objections,
		Play:       func(r *ritual.Run) ritual.Outcome { return p.play(r, servant) },
		Briefing: func() (page sheet.Page) {
			page.AddWide("By how long it bides its time", p.byPatience(servant), sheet.Prose{
				Text: "Nobody provokes it, and its master's M.E. stays as it is.", Aside: true,
			})
			return page
		},
	}
}

// forecastPlan is a ForecastSetup with its records read.
type forecastPlan struct {
	house      *House
	me         int
	save       calc.Total
	today, end calendar.Date
}

// play plays the rebellions on a copy of the servant.
func (p forecastPlan) play(r *ritual.Run, servant Being) ritual.Outcome {
	if servant.restless() && !servant.Attempts.Set {
		servant.Attempts = record.Given(servant.rollAttempts(r))
	}
	for ; servant.restless() && servant.nextTry() <= p.end; servant.Used++ {
		day := max(p.today, servant.nextTry())
		r.BeginPart(r.Text("After %s", calc.Count(int(day-p.today), "day")))
		r.Tally("attempts", 1)
		if p.house.battle(r, p.me, p.save.Plus(servant.builtUp(day))) == Free {
			r.Value("days", float64(day-p.today))
			return Free
		}
		servant.Quiet = day
	}
	if servant.broken() {
		return Broken
	}
	return Serves
}

func (p forecastPlan) byPatience(servant Being) sheet.Table {
	table := sheet.Table{Head: []string{"Waits for", "Tries every", "Breaks free", ""}}
	worst, most := 0, 0.0
	for bonus := 1; bonus <= servant.Order.maxBonus(); bonus++ {
		servant.Patience = record.Given(bonus)
		chance := ritual.Glance(func(r *ritual.Run) ritual.Outcome { return p.play(r, servant) })[Free]
		if chance > most {
			worst, most = len(table.Rows), chance
		}
		waits := sheet.Action{Label: calc.Signed(bonus)}.With("patience", calc.Format(bonus))
		table.Row(
			sheet.Cell{Text: waits.Label, Action: &waits, Tone: sheet.Accent},
			sheet.Words(calc.Count(bonus*servant.Order.period(), "day")),
			sheet.Sum(p.save.Plus(servant.Order.builtUp(bonus*servant.Order.period()))).Saying(calc.Percent(chance)),
			sheet.Cell{},
		)
	}
	if most > 0 {
		table.Rows[worst][3] = sheet.Words("its best plan").In(sheet.Bad)
	}
	return table
}
