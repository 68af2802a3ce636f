package solomonic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Booked is the one outcome of booking, catching up on or amending a season.
const Booked ritual.Outcome = "booked"

var bookedEnding = []ritual.Ending{{Outcome: Booked, Label: "Ready for the books", Public: "Booked", Tone: sheet.Good}}

// Advancing books the open season for everyone.
var Advancing = &ritual.Procedure{
	Key: advanceKey, Manual: seasonsPage, Name: "Book the season",
	About:   "Play every plan for the first season that is still open, and move the date to its end.",
	Endings: bookedEnding,
	Blank:   func() ritual.Setup { return &Advance{} },
}

// Advance is the booking of a season as the GM lays it out.
type Advance struct{ Idle bool }

func idleField(at *bool) record.Field {
	return record.Flag("idle", "Book a season with no plan as idle", at).Hinted("Otherwise it is left undecided, aging and all, to be caught up on later.")
}

// Fields describes the booking.
func (a *Advance) Fields() []record.Field { return record.Section("The season", idleField(&a.Idle)) }

// Plan forecasts the season, which also reads all that playing it will.
func (a *Advance) Plan(view record.View) ritual.Plan {
	season := rules.OpenSeason(view)
	if season == 0 {
		return needsCampaign("A season")
	}
	saga := readSaga(view, season, season)
	saga.idling = a.Idle
	var foreseen *turn
	trial := saga.over(view)
	trial.foresee(func(r *ritual.Run) {
		foreseen = trial.turn(r, season)
		foreseen.playAll()
	})
	return ritual.Plan{
		Title: "The season of " + season.SeasonName(), Warnings: conflictsOf(foreseen.stints),
		Briefing: saga.briefing(foreseen.stints, foreseen.brought),
		Play: func(r *ritual.Run) ritual.Outcome {
			if !r.Settle(Booked) {
				return Booked
			}
			t := saga.over(view).turn(r, season)
			t.playAll()
			t.write(0)
			t.tellUndecided()
			r.Book(func(books *record.Books) { books.Refuse(rules.StillOpen(books, season)) })
			t.post(r, t.books.Delta(), record.MergeOptions{Prevails: always})
			r.Book(func(books *record.Books) { rules.CloseSeason(books, season) })
			return Booked
		},
	}
}

func (g *saga) briefing(stints []*stint, brought []string) func() sheet.Page {
	return func() (page sheet.Page) {
		page.AddWide("The forecast", forecastTable(stints), sheet.Prose{Text: strings.Join(brought, "\n")}, sheet.Prose{Text: g.house.assumption(), Aside: true})
		return page
	}
}

func needsCampaign(what string) ritual.Plan {
	return ritual.Plan{Title: what, Objections: []string{what + " is booked in a campaign."}, Play: func(*ritual.Run) ritual.Outcome { return Booked }}
}

func (t *turn) tellUndecided() {
	var left []string
	for _, s := range t.stints {
		if s.left {
			left = append(left, s.who.Name)
		}
	}
	t.r.Value("booked", float64(len(t.stints)-len(left)))
	t.r.Value("undecided", float64(len(left)))
	if len(left) > 0 {
		t.r.BeginPart("Left undecided")
		t.r.Say(sheet.Step{Title: sheet.Listed(left), Text: "The season waits, to be caught up on."})
	}
}

func (h *House) assumption() string {
	return fmt.Sprintf("The forecast takes every die to show %d, the season's summoning and bargain included, and each choice to be the highlighted one.", h.Assumed)
}

func conflictsOf(stints []*stint) (conflicts ritual.Findings) {
	for _, s := range stints {
		cell := s.gridCell()
		for _, conflict := range slices.Concat(cell.Objections, cell.Warnings) {
			conflicts.Add("%s: %s", s.who.Name, conflict)
		}
	}
	return conflicts
}

func forecastTable(stints []*stint) sheet.Table {
	table := sheet.Table{Head: []string{"", "Season", "Activity", "Total", "Comes to"}}
	for _, s := range stints {
		cell, total := s.gridCell(), sheet.Cell{}
		if cell.Total != nil {
			total = sheet.Sum(*cell.Total)
		}
		table.Row(sheet.Cell{Text: s.who.Name, Link: s.who.ID}, sheet.Cell{}, sheet.Words(cmp.Or(cell.Title, "No plan")), total, sheet.Words(cell.Line).In(cell.Tone))
		if stints[0].season != stints[len(stints)-1].season {
			table.Rows[len(table.Rows)-1][1] = sheet.Words(s.season.SeasonName())
		}
	}
	return table.Trimmed()
}
