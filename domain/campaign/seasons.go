package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Seasons is a system's part in planning and booking seasons.
type Seasons struct {
	// Cell is the kind that holds one character's season. Its fields "who" and "season" place it.
	Cell *record.Kind
	// Activities are the ways to begin a cell.
	Activities []Activity
	// Book books the first season that is still open.
	Book *ritual.Procedure
	// Rows reads the characters who have a row. Their field "seasons" says so.
	Rows     func(record.View) []record.Record
	RowKinds []string
	// Forecast lays out so many seasons from a first one.
	Forecast func(view record.View, first calendar.Date, count int) Grid
	// Copy gives a slot the plan of a cell.
	Copy func(books *record.Books, cell record.ID, to Slot) error
	// Behind names the seasons that have passed and still wait for a character.
	Behind func(record.View) []sheet.Action
	// Underway gives each row's plan for the open season, with no forecast.
	Underway func(record.View) []GridRow
}

// Activity begins a cell.
type Activity struct {
	record.Guide
	Group string
	// Whole marks one that needs nothing more said.
	Whole bool
}

// Slot is a place in the grid.
type Slot struct {
	Who    record.ID
	Season calendar.Date
}

// Values are what a new cell in the slot begins with.
func (s Slot) Values(more ...record.Assignment) []record.Assignment {
	return append([]record.Assignment{{Path: "who", Text: string(s.Who)}, {Path: "season", Text: s.Season.String()}}, more...)
}

// Grid is characters by seasons.
type Grid struct {
	Seasons []calendar.Date
	// Open is the first season that is still to be booked.
	Open calendar.Date
	Rows []GridRow
	// Assumes says what the forecast takes for dice not yet rolled.
	Assumes string
}

// GridRow is one character's seasons.
type GridRow struct {
	Name  string
	Cells []GridCell
}

// CellState is how far a character's season has come.
type CellState string

// The states of a cell.
const (
	Blank     CellState = "blank"
	Planned   CellState = "planned"
	Undecided CellState = "undecided"
	Booked    CellState = "booked"
	History   CellState = "history"
)

// GridCell is what one character did in one season, or is forecast to.
type GridCell struct {
	Slot   `json:"-"`
	Record record.ID `json:"id,omitempty"`
	State  CellState `json:"state"`
	Title  string    `json:"activity,omitempty"`
	// Intent is the plan as it was made, where Title is what becomes of it.
	Intent string        `json:"-"`
	Line   string        `json:"result,omitempty"`
	Tone   sheet.Tone    `json:"-"`
	Total  *reckon.Total `json:"total,omitempty"`
	// Objections stop the season until the GM overrules them, and Warnings do not.
	Objections []string `json:"conflicts,omitempty"`
	Warnings   []string `json:"warnings,omitempty"`
	// Finishes is the season in which its unfinished project is planned to end, and Wanting how many
	// more seasons that takes where none is.
	Finishes calendar.Date `json:"-"`
	Wanting  int           `json:"-"`
	// Actions are what can be done about a season that has passed.
	Actions []sheet.Action `json:"-"`
	// Detail lays out all of it. It may be nil.
	Detail func() sheet.Page `json:"-"`
}

// Figures gives the total and what it comes to, or only a gain, which says as much.
func (c GridCell) Figures() string {
	if c.Total == nil || strings.HasPrefix(c.Line, reckon.Signed(c.Total.Value)+" ") {
		return c.Line
	}
	return sheet.Dotted(reckon.Number(c.Total.Value), c.Line)
}

// Outlook says when the cell's project will end.
func (c GridCell) Outlook() string {
	switch {
	case c.Finishes != 0:
		return "ends " + c.Finishes.SeasonName()
	case c.Wanting > 0:
		return reckon.Count(c.Wanting, "more season")
	}
	return ""
}

// Seasons gives the part of the first system that has one, or nil.
func (c *Catalog) Seasons(settings *Settings) *Seasons {
	for _, system := range c.SystemsOf(settings) {
		if system.Seasons != nil {
			return system.Seasons
		}
	}
	return nil
}

// OpenSeason is the first day of the first season that is still to be booked.
func OpenSeason(view record.View) calendar.Date {
	settings, found := record.Find[*Settings](view, SettingsID)
	if !found {
		return 0
	}
	return cmp.Or(settings.Open, settings.Date).SeasonStart()
}

// StillOpen refuses any season but the open one, so that none is booked twice.
func StillOpen(view record.View, season calendar.Date) error {
	if open := OpenSeason(view); open != season {
		return fmt.Errorf("%s is no longer the season to book; %s is", season.SeasonName(), open.SeasonName())
	}
	return nil
}

// CloseSeason marks a season as booked, and brings the date to its end.
func CloseSeason(books *record.Books, season calendar.Date) {
	if settings, found := record.Edit[*Settings](books, SettingsID); found {
		settings.Booked, settings.Open = season, season.NextSeason()
		PassDays(books, max(0, int(settings.Open-settings.Date)))
		books.MoveTo(settings.Open.Plus(-1)) // its report belongs to it, not to the next
	}
}

// holdSeason keeps a season open when the date leaves it unbooked, if anyone has seasons to book.
func (tx *transaction) holdSeason(settings *Settings) {
	left := tx.view.Today().SeasonStart()
	if cmp.Or(settings.Open, left) >= settings.Date.SeasonStart() {
		return
	}
	if seasons := tx.view.decoded.catalog.Seasons(settings); seasons != nil && len(seasons.Rows(tx)) > 0 {
		settings.Open = cmp.Or(settings.Open, left)
	} else {
		settings.Open = 0
	}
}

// Unbooked gives the open season if a date lies beyond its end, and otherwise no date.
func (c *Campaign) Unbooked(by calendar.Date) calendar.Date {
	view := c.View()
	settings, found := record.Find[*Settings](view, SettingsID)
	if open := OpenSeason(view); found && open.NextSeason() <= by {
		if seasons := c.Catalog.Seasons(settings); seasons != nil && len(seasons.Rows(view)) > 0 {
			return open
		}
	}
	return 0
}

// Fill copies a cell's plan into slots, as one undo step.
func (c *Campaign) Fill(seasons *Seasons, cell record.ID, slots ...Slot) error {
	return c.commit(func(tx *transaction) (string, error) {
		for _, slot := range slots {
			if err := seasons.Copy(tx.Books, cell, slot); err != nil {
				return "", err
			}
		}
		for _, id := range slices.Clone(tx.Touched()) {
			if _, existed := tx.view.Get(id); !existed {
				rec, _ := tx.Get(id)
				tx.annal(rec)
			}
		}
		return fmt.Sprintf("Copy %s into %s", record.NameOf(tx, cell), reckon.Count(len(slots), "season")), nil
	})
}
