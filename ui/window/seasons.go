package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/parts"
	"khatam/ui/planner"
)

// seasons is nil in a campaign whose systems have none.
func (d *desk) seasons() *campaign.Seasons { return d.campaign.Catalog.Seasons(d.settings) }

func (d *desk) plannerScreen() (screen, error) {
	seasons := d.seasons()
	if seasons == nil {
		return screen{}, campaign.ErrGone
	}
	grid, err := planner.New(planner.Host{
		Host: d.Host, Painter: d.painter, Changed: d.changed, Print: d.askPrint,
		Edit: func(id record.ID, start []record.Assignment) {
			d.visit(route{place: editing, kind: seasons.Cell, id: id, start: &start})
		},
	}, seasons, &d.plannerPlace)
	return screen{content: grid.Content, shown: grid.Shown, leave: grid.Leave, commands: map[command]func(){proceed: grid.Book, printThis: grid.Print}}, err
}

func (d *desk) bookSeason() { d.visit(route{place: sitting, procedure: d.seasons().Book}) }

// seasonsCard names the seasons that have passed unbooked. It is nil when there are none.
func (d *desk) seasonsCard() fyne.CanvasObject {
	seasons, lines := d.seasons(), parts.Column(7)
	if seasons == nil {
		return nil
	}
	if open := d.campaign.Unbooked(d.settings.Date); open != 0 {
		lines.Objects = append(lines.Objects, parts.Row(6, parts.Middle, 0, parts.Body(open.SeasonName()+" is over."), parts.NewButton("Book it", nil, d.bookSeason).Primary()))
	}
	behind := seasons.Behind(d.campaign.View())
	for _, action := range behind[:min(len(behind), 12)] {
		lines.Objects = append(lines.Objects, parts.Wrap(0, parts.Link(action.Label, func() { d.do(action) })))
	}
	if len(lines.Objects) == 0 {
		return nil
	}
	return parts.Card("Seasons waiting", lines)
}

// advance moves the date, but first offers to book a season that ends on the way.
func (d *desk) advance(to calendar.Date) {
	open := d.campaign.Unbooked(to)
	if open == 0 || to.SeasonStart() <= d.settings.Date.SeasonStart() {
		d.moveDate(to)
		return
	}
	var popup *parts.Popup
	closing := func(do func()) func() {
		return func() {
			popup.Close()
			do()
		}
	}
	popup = parts.Dialog(d.canvas(), open.SeasonName()+" is not booked",
		parts.Body("Booking it plays everyone's plans, and brings the date to its end. If only the date moves, the season waits on Today."),
		parts.NewButton("Book "+open.SeasonName(), nil, closing(d.bookSeason)).Primary(),
		parts.NewButton("Move only the date", nil, closing(func() { d.moveDate(to) })), parts.NewButton("Cancel", nil, closing(func() {})))
}
