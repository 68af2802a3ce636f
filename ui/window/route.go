package window

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// destination is a sort of screen.
type destination int

const (
	today destination = iota
	browsing
	inForm
	inRitual
	inHistory
	planning
	changes
	tabled
	restoring
)

// route says what to show. It is a plain value, so that Back and Forward can show it again.
type route struct {
	place destination
	kind  *record.Kind
	// id is the record that is shown or edited, or whose history is listed.
	id record.ID
	// draft is the unfinished form or ritual to take up.
	draft     string
	procedure *ritual.Procedure
	// start is what a new form or ritual begins with. It is a pointer so that routes can be compared.
	start     *[]record.Assignment
	since     calendar.Date
	asPlayers bool
	offset    float32
	// more is how many lines the GM has asked Today's cards to show.
	more int
}

func (d *desk) route() *route { return &d.trail[d.here] }

// visit goes somewhere new.
func (d *desk) visit(to route) {
	d.leave()
	from := *d.route()
	if from.offset = 0; from != to {
		d.trail, d.here = append(d.trail[:d.here+1], to), d.here+1
	}
	d.draw()
}

// replace goes somewhere in place of the current screen, which is over.
func (d *desk) replace(to route) {
	d.leave()
	if *d.route() = to; d.here > 0 && d.trail[d.here-1].place == to.place && d.trail[d.here-1].id == to.id {
		d.trail, d.here = d.trail[:d.here], d.here-1
	}
	d.draw()
}

// travel goes back or forward.
func (d *desk) travel(steps int) {
	if to := d.here + steps; to >= 0 && to < len(d.trail) {
		d.leave()
		d.here = to
		d.draw()
	}
}

func (r route) values() []record.Assignment {
	if r.start == nil {
		return nil
	}
	return *r.start
}

// routeTo is where an action leads.
func (d *desk) routeTo(action sheet.Action) route {
	procedure, err := d.Campaign.Catalog.Procedure(action.Procedure)
	if d.Fail(err) {
		return route{place: today}
	}
	return route{place: inRitual, procedure: procedure, start: &action.Values}
}

func (d *desk) do(action sheet.Action) { d.visit(d.routeTo(action)) }

// open goes to a record's page.
func (d *desk) open(id record.ID) {
	if rec, err := d.Campaign.Get(id); !d.Fail(err) {
		d.visit(route{place: browsing, kind: rec.Head().Kind, id: id})
	}
}

// Visit goes to a record's page in the campaign that is open.
func (w *Window) Visit(id record.ID) { w.desk.open(id) }
