package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/agenda"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

func (d *desk) advanceButtons() []fyne.CanvasObject {
	date := d.settings.Date
	advance := func(label string, to calendar.Date) fyne.CanvasObject {
		return widgets.NewButton(label, nil, func() { d.advance(to) })
	}
	return []fyne.CanvasObject{
		advance("Next day", date.Plus(1)), advance("In a week", date.Plus(calendar.Week)), advance("In a month", date.Plus(calendar.Month)),
		advance("Next season", date.NextSeason()), widgets.NewButton("To a date…", nil, d.askDate),
	}
}

func (d *desk) askDate() {
	date := d.settings.Date
	d.Ask(form.Question{
		Title: "Move the date", Action: "Move it",
		Form: record.Listed{record.Date("date", "To", &date).Needed().Hinted("A date, or a span such as +10 or “in 2 months”.")},
		Then: func() { d.advance(date) },
	})
}

// advance moves the date as far as the first thing that falls due.
func (d *desk) advance(goal calendar.Date) {
	if stop, err := agenda.NextStop(d.Campaign, goal); !d.Fail(err) {
		d.offerSeason(stop, goal)
	}
}

// offerSeason offers to book a season that ends on the way, before the date moves.
func (d *desk) offerSeason(stop, goal calendar.Date) {
	open := agenda.Unbooked(d.Campaign, stop)
	if open == 0 || stop.SeasonStart() <= d.settings.Date.SeasonStart() {
		d.moveDate(stop, goal)
		return
	}
	widgets.Choose(d.canvas(), open.SeasonName()+" is not booked",
		widgets.Body("Booking it plays everyone's plans, and brings the date to its end. If only the date moves, the season waits on Today."),
		widgets.Item{Label: "Book " + open.SeasonName(), Do: d.bookSeason}, widgets.Item{Label: "Move only the date", Do: func() { d.moveDate(stop, goal) }}, widgets.Item{Label: "Cancel"})
}

// moveDate moves the date, names what has fallen due, and offers to go on to the goal.
func (d *desk) moveDate(stop, goal calendar.Date) {
	pressed, _ := d.canvas().Focused().(*widgets.Button)
	earlier := d.settings.Date
	passed, err := agenda.Reach(d.Campaign, stop)
	if d.changed(err); pressed != nil && err == nil {
		// The screen has been built again, and the GM may well press the same button twice.
		widgets.FocusNamed(d.canvas(), d.stage, pressed.Label)
	}
	if err != nil {
		return
	} else if len(passed) == 0 {
		d.tellTimeChanges(earlier)
		return
	}
	var popup *widgets.Popup
	lines := widgets.Column(7)
	for _, item := range passed[:min(len(passed), 40)] {
		lines.Objects = append(lines.Objects, d.matterLine(item, func() { popup.Close() }))
	}
	if diffs, err := agenda.TimeChanges(d.Campaign, earlier); !d.Fail(err) && len(diffs) > 0 {
		lines.Objects = append(lines.Objects, d.timeChanges(earlier, diffs))
	}
	ways := []widgets.Item{{Label: "Close"}}
	if stop < goal {
		ways = []widgets.Item{
			{Label: "Go on to " + goal.String(), Do: func() { d.advance(goal) }},
			{Label: "Go on without stopping", Do: func() { d.offerSeason(goal, goal) }},
			{Label: "Stay here"},
		}
	}
	popup = widgets.Choose(d.canvas(), "Fallen due by "+stop.String(), lines, ways...)
}

// tellTimeChanges names what a move of the date has ended or restored. A single night is not worth a dialog.
func (d *desk) tellTimeChanges(earlier calendar.Date) {
	diffs, err := agenda.TimeChanges(d.Campaign, earlier)
	switch {
	case d.Fail(err) || len(diffs) == 0:
	case d.settings.Date == earlier.Plus(1):
		d.status.Set("The night has changed " + calc.Count(len(diffs), "record") + ". History says how.")
	default:
		widgets.Tell(d.canvas(), "It is now "+d.settings.Date.String(), d.timeChanges(earlier, diffs))
	}
}

func (d *desk) timeChanges(earlier calendar.Date, diffs []record.Diff) fyne.CanvasObject {
	return widgets.Column(6, widgets.Small(agenda.TimeHeading(earlier, d.settings.Date)), page.Painter{}.Diffs(diffs))
}
