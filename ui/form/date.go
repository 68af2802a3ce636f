package form

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// dateControl is an entry, with a button that offers a month's days to pick from.
func (f *Form) dateControl(c *cell, path record.Path, field record.Field) fyne.CanvasObject {
	entry := f.entryFor(c, path, field)
	var button *widgets.Button
	button = widgets.IconButton("Pick "+string(path)+" from the calendar", theme.CalendarIcon(), func() {
		view, day := f.input.View(), f.field(path).Value.(record.Day)
		in := day.Calendar(view)
		today := in.Matching(view.Today())
		f.pickDate(button, in.Matching(cmp.Or(day.Date(), today, calendar.On(1, calendar.Spring, 1220))), today,
			func(date calendar.Date) {
				entry.SetText(date.String())
				f.host.Canvas().Focus(entry)
			})
	}).Tipped("Pick a date")
	c.width = longWidth
	return widgets.Row(2, widgets.Middle, 0, entry, button)
}

func (f *Form) pickDate(from fyne.CanvasObject, chosen, today calendar.Date, pick func(calendar.Date)) {
	const width = 320
	settings, ofCampaign := f.input.Form.(*rules.Settings) // whose calendar may be about to change
	if !ofCampaign {
		settings, _ = record.Find[*rules.Settings](f.input.View(), rules.SettingsID)
	}
	body := widgets.Column(6)
	var popup *widgets.Popup
	var show func(calendar.Date)
	show = func(month calendar.Date) {
		cycles := month.Calendar().Cycles(month)
		if settings != nil {
			cycles = settings.Cycles(month)
		}
		earlier, later := widgets.MonthSteps(month, show)
		title := widgets.Body(month.MonthName()).Bold().Centred()
		days := widgets.Month(month, cycles, 2, func(date calendar.Date) fyne.CanvasObject {
			number, _, _ := date.Parts()
			words := widgets.Body(strconv.Itoa(number)).Centred()
			if date == today {
				words.Bold().In(sheet.Accent)
			}
			day := widgets.NewTap(date.String(), words, func() {
				popup.Close()
				pick(date)
			})
			day.Select(date == chosen)
			return day
		})
		head := slices.Concat(earlier, []fyne.CanvasObject{title}, later)
		widgets.Fill(body, widgets.Row(0, widgets.Middle, len(earlier), head...), days)
		widgets.Reflow(f.host.Canvas())
	}
	show(chosen)
	popup = widgets.Drop(from, width, widgets.NewScroll(widgets.Inset(8, 8, body)))
}
