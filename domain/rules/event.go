package rules

import (
	"cmp"
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// EventKind is the kind of the GM's own dates.
var EventKind = &record.Kind{
	Key: "event", Name: "Event", Plural: "Events", Columns: []string{"date"},
	About: "A festival, a market day or anything else that you want to be reminded of, once or again and again.",
	Blank: func() record.Record { return &Event{Every: 1} },
}

// Period is the unit that an event repeats in. It is empty for one that happens once.
type Period string

// The periods.
const (
	Daily    Period = "days"
	Weekly   Period = "weeks"
	Monthly  Period = "months"
	Seasonal Period = "seasons"
	Yearly   Period = "years"
)

var periodOptions = []record.Option{
	{Label: "Never"},
	{Key: string(Daily), Label: "Daily"},
	{Key: string(Weekly), Label: "Weekly"},
	{Key: string(Monthly), Label: "Monthly"},
	{Key: string(Seasonal), Label: "Each season"},
	{Key: string(Yearly), Label: "Yearly"},
}

// Event is a date in the campaign's calendar that the GM has named.
type Event struct {
	record.Header
	Date, Until calendar.Date
	Repeats     Period
	Every       int
}

var (
	_ sheet.Summarised = (*Event)(nil)
	_ record.Checker   = (*Event)(nil)
)

// Fields describes an event.
func (e *Event) Fields() []record.Field {
	return record.Section("When",
		record.Date("date", "Date", &e.Date).Needed(),
		record.OneOf("repeats", "Repeats", &e.Repeats, periodOptions),
		record.Int("every", "Every so many "+cmp.Or(string(e.Repeats), "times"), &e.Every, 1, 1000).When(e.Repeats != ""),
		record.Date("until", "Until", &e.Until).Or("for ever").When(e.Repeats != ""),
	)
}

// Check refuses an event that ends before it begins.
func (e *Event) Check(record.View) record.Problems {
	if e.Repeats != "" && e.Until != 0 && e.Until < e.Date {
		return record.Problems{{Path: "until", Label: "Until", Message: "this is before its first date"}}
	}
	return nil
}

// Summary says when it happens.
func (e *Event) Summary() string { return sheet.Dotted(e.Date.String(), e.rhythm()) }

func (e *Event) rhythm() string {
	switch {
	case e.Repeats == "":
		return ""
	case e.Every == 1:
		return "every " + string(e.Repeats[:len(e.Repeats)-1])
	}
	return fmt.Sprintf("every %d %s", e.Every, e.Repeats)
}

// Between lists the first so many times that it happens between two dates. A week has as many days as the campaign's.
func (e *Event) Between(from, until calendar.Date, week, most int) (dues []Due) {
	if e.Repeats == "" {
		until = min(until, e.Date)
	} else if e.Until != 0 {
		until = min(until, e.Until)
	}
	// The first time is searched for, since a daily event may have begun centuries ago.
	first := 0
	for step := 1 << 20; step > 0 && e.Repeats != ""; step /= 2 {
		if e.Date.PlusSpan((first+step)*e.Every, e.span(week)) < from {
			first += step
		}
	}
	for n := first; len(dues) < most && (n == 0 || e.Repeats != ""); n++ {
		date := e.Date.PlusSpan(n*e.Every, e.span(week))
		if date > until || !date.Valid() {
			break
		} else if date >= from {
			dues = append(dues, Due{Date: date, What: cmp.Or(e.rhythm(), "an event"), Passing: true, Record: e.ID, Name: e.Name})
		}
	}
	return dues
}

func (e *Event) span(week int) calendar.Span {
	return map[Period]calendar.Span{
		Daily: {Days: 1}, Weekly: {Days: week}, Monthly: {Months: 1}, Seasonal: {Seasons: 1}, Yearly: {Years: 1},
	}[e.Repeats]
}
