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
	Key: forecastKey, Name: "Forecast a servitude",
	About: "The chance that a servant breaks free within a year, or any span. It changes no record.",
	Endings: []ritual.Ending{
		{Outcome: Broken, Label: "Its will is broken", Tone: sheet.Good},
		{Outcome: Serves, Label: "It still serves", Tone: sheet.Caution},
		{Outcome: Free, Label: "It breaks free", Tone: sheet.Bad},
	},
	Blank: func() ritual.Setup { return &Outlook{Months: 12, Order: Lesser, BeingME: 10} },
}

// Outlook is the servitude to forecast.
type Outlook struct {
	Being               record.ID
	ME, Bonus, Patience record.Optional
	Order               Order
	BeingME, Months     int
}

var _ ritual.Setup = (*Outlook)(nil)

// Fields describes the forecast.
func (o *Outlook) Fields() []record.Field {
	return record.Section("The servitude",
		beingField(&o.Being).Or("none: type the numbers"), meField(&o.ME, o.Being), bonusField(&o.Bonus, o.Being),
		record.OneOf("order", "The being is", &o.Order, orders[:2]).When(o.Being == ""),
		record.Int("being-me", "Its own M.E.", &o.BeingME, 1, mostME).When(o.Being == ""),
		record.Int("months", "Months ahead", &o.Months, 1, 120), patienceField(&o.Patience),
	)
}

// Plan reads the servitude as it stands.
func (o *Outlook) Plan(view record.View) ritual.Plan {
	servant := *beingOf(view, o.Being)
	maker := makerOf(view, servant.Master)
	y := years{house: houseOf(view), me: willOf(maker, o.ME), save: servant.saveOr(o.Bonus), today: view.Today()}
	var objections ritual.Findings
	if servant.ID == "" {
		servant.Order, servant.ME = o.Order, o.BeingME
	} else if servant.Standing != Controlled {
		objections.Add("%s is under nobody's control.", servant.Name)
	}
	if servant.Standing != Controlled {
		servant.Standing, servant.Quiet = Controlled, y.today
	}
	servant.Patience, y.end = cmp.Or(o.Patience, servant.Patience), y.today.Plus(o.Months*calendar.Month)
	return ritual.Plan{
		Title:      fmt.Sprintf("A forecast of %s for %s", calc.Count(o.Months, "month"), servant.Name),
		Objections: objections,
		Play:       func(r *ritual.Run) ritual.Outcome { return y.live(r, servant) },
		Briefing: func() (page sheet.Page) {
			page.AddWide("By how long it bides its time", y.byPatience(servant), sheet.Prose{
				Text: "Nobody provokes it, and its master's M.E. stays as it is.", Aside: true,
			})
			return page
		},
	}
}

// years is a stretch of servitude.
type years struct {
	house      *House
	me         int
	save       calc.Total
	today, end calendar.Date
}

// live plays on a copy of the servant.
func (y years) live(r *ritual.Run, servant Being) ritual.Outcome {
	if servant.restless() && !servant.Attempts.Set {
		servant.Attempts = record.Given(servant.rollAttempts(r))
	}
	for ; servant.restless() && servant.nextTry() <= y.end; servant.Used++ {
		day := max(y.today, servant.nextTry())
		r.BeginPart(r.Text("After %s", calc.Count(int(day-y.today), "day")))
		r.Tally("attempts", 1)
		if y.house.battle(r, y.me, y.save.Plus(servant.builtUp(day))) == Free {
			r.Value("days", float64(day-y.today))
			return Free
		}
		servant.Quiet = day
	}
	if servant.broken() {
		return Broken
	}
	return Serves
}

func (y years) byPatience(servant Being) sheet.Table {
	table := sheet.Table{Head: []string{"Waits for", "Tries every", "Breaks free", ""}}
	worst, most := 0, 0.0
	for bonus := 1; bonus <= servant.Order.mostBonus(); bonus++ {
		servant.Patience = record.Given(bonus)
		chance := ritual.Glance(func(r *ritual.Run) ritual.Outcome { return y.live(r, servant) })[Free]
		if chance > most {
			worst, most = len(table.Rows), chance
		}
		waits := sheet.Action{Label: calc.Signed(bonus)}.With("patience", calc.Format(bonus))
		table.Row(sheet.Cell{
			Text: waits.Label, Action: &waits, Tone: sheet.Accent,
		}, sheet.Words(calc.Count(bonus*servant.Order.period(), "day")),
			sheet.Sum(y.save.Plus(servant.Order.builtUp(bonus*servant.Order.period()))).Saying(calc.Percent(chance)),
			sheet.Cell{})
	}
	if most > 0 {
		table.Rows[worst][3] = sheet.Words("its best plan").In(sheet.Bad)
	}
	return table
}
