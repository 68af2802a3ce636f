package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// turn is the playing of one season.
type turn struct {
	*saga
	r      *ritual.Run
	season calendar.Date
	// users says who has each laboratory, spirit and book for the season.
	users  map[record.ID]record.ID
	stints []*stint
	// brought is what the season has brought by itself.
	brought []string
	// partings send away the spirits that were summoned for the season.
	partings []func()
}

func (g *saga) turn(r *ritual.Run, season calendar.Date) *turn {
	return &turn{saga: g, r: r, season: season, users: map[record.ID]record.ID{}}
}

func (t *turn) lastDay() calendar.Date { return t.season.NextSeason().Plus(-1) }

// playAll plays everyone's season, and then what the season brings by itself.
func (t *turn) playAll() {
	cells := t.waiting(t.season)
	if t.season > t.today { // in a forecast: the bargains that end before then
		for _, cell := range cells {
			if who, found := record.Find[rules.TimeDependent](t.books, cell.Who); found && who.NextChange() != 0 && who.NextChange() <= t.season {
				edit[rules.TimeDependent](t.books, cell.Who).PassTime(t.books, max(t.today, t.season.PlusSeasons(-1)), t.season)
			}
		}
	}
	for _, cell := range cells {
		t.play(cell, ritual.Script{})
	}
	t.part()
	t.books.MoveTo(t.lastDay())
	t.harvest()
	if t.house.yearOf(t.season.NextSeason()) == t.season.NextSeason() {
		t.regainMight()
	}
}

// play plays one character's season, on any dice that are kept for it.
func (t *turn) play(cell *Season, kept ritual.Script) *stint {
	t.books.MoveTo(t.season)
	t.maker, t.made = cmp.Or(cell.ID, "draft"), 0
	s := &stint{turn: t, cell: cell, who: t.actor(cell.Who)}
	s.result.Script, s.steps = t.r.Stretch(kept, s.play)
	for i := range s.steps {
		s.steps[i].Secret = s.steps[i].Secret || s.discreet || cell.Hidden
	}
	t.stints = append(t.stints, s)
	return s
}

func (t *turn) part() {
	for _, parting := range t.partings {
		parting()
	}
	t.partings = nil
}

// cellFor is someone's plan for this season, or nil.
func (t *turn) cellFor(who record.ID) *Season { return cellOf(t.cells[t.season], who) }

func (t *turn) stintOf(who record.ID) *stint {
	if i := slices.IndexFunc(t.stints, func(s *stint) bool { return s.cell.Who == who }); i >= 0 {
		return t.stints[i]
	}
	return nil
}

// missed is the work days that someone loses to absence and to Bayna.
func (t *turn) missed(who record.ID) calc.Total {
	var terms []calc.Total
	if cell := t.cellFor(who); cell != nil {
		terms = append(terms, calc.Term("Away", cell.Missed))
	}
	length := t.season.Season().Days()
	for _, episode := range record.All[*Episode](t.books.Linking(who, episodeKey)) {
		if days := int(min(episode.Returns, t.season.NextSeason()) - max(episode.Date, t.season)); days > 0 && episode.Date != 0 {
			terms = append(terms, calc.Term("In Bayna", (days*t.house.WorkDays+length-1)/length))
		}
	}
	return calc.Sum("Work days missed", terms...)
}

// write stores each stint's result in its cell. One that was left waits there to be caught up on.
func (t *turn) write(late int) {
	for _, s := range t.stints {
		cell, stored := t.books.Edit[*Season](s.cell.ID)
		if !stored {
			cell = s.cell
			for cell.ID = record.ID(fmt.Sprintf("%s-%d", cell.Who, t.season)); t.books.Existing(cell.ID) != ""; {
				cell.ID += "x"
			}
			t.books.Put(cell)
		}
		if !s.left {
			cell.State, cell.Result = rules.CellBooked, s.result
			cell.Result.Late = late
		}
	}
}
