package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// saga is the planner's records, with books of its own to play seasons in. Forecasting and advancing
// both go through it, so they cannot disagree.
type saga struct {
	books   *record.Books
	house   *House
	today   calendar.Date
	rows    []record.ID
	cells   map[calendar.Date][]*Season
	sources []*Source
	// assumed says that the dice are a forecast's, and that trying again would change nothing.
	assumed bool
	// idling books a season with no plan as idle, in place of leaving it undecided.
	idling bool
	// maker is the cell in play. What it makes takes its id from the cell's, the same at every playing.
	maker record.ID
	made  int
}

func plannerRows(view record.View) []record.Record {
	return slices.Concat(view.Having(sahirKey, "seasons", 1, 1), view.Having(characterKey, "seasons", 1, 1))
}

// readSaga reads the cells between two seasons, with the rest of the first one's year.
func readSaga(view record.View, first, last calendar.Date) *saga {
	g := &saga{house: houseOf(view), today: view.Today(), cells: map[calendar.Date][]*Season{}}
	for _, row := range plannerRows(view) {
		g.rows = append(g.rows, row.Head().ID)
	}
	var naranjs []record.ID
	for _, cell := range record.All[*Season](view.Having(seasonKey, "season", float64(g.house.yearOf(first)), float64(last))) {
		g.cells[cell.Date] = append(g.cells[cell.Date], cell)
		if cell.State == rules.CellPlanned {
			for i := range cell.Tasks {
				naranjs = append(naranjs, cell.Tasks[i].Naranj)
			}
		}
	}
	view.Expect(naranjs, labTextKey)
	view.Expect(g.rows, episodeKey, laboratoryKey, bondKey)
	return g.over(view)
}

// over gives the same saga with fresh books.
func (g saga) over(view record.View) *saga {
	g.books = record.OpenBooks(view, func() record.ID {
		g.made++
		return record.ID(fmt.Sprintf("%s-bayna-%d", g.maker, g.made))
	})
	return &g
}

// waiting lists a season's cells that are still to be booked, with a blank one for each row that has none.
// Assistants come last, so that they know how their leader fared.
func (g *saga) waiting(season calendar.Date) (cells []*Season) {
	for _, who := range g.rows {
		if cell := cellOf(g.cells[season], who); cell == nil {
			cells = append(cells, &Season{Kind: SeasonKind, Who: who, Date: season, State: rules.CellPlanned})
		} else {
			cells = append(cells, cell)
		}
	}
	for _, cell := range g.cells[season] {
		if !slices.Contains(g.rows, cell.Who) {
			cells = append(cells, cell)
		}
	}
	return inTurn(slices.DeleteFunc(cells, func(cell *Season) bool { return cell.State != rules.CellPlanned }))
}

func inTurn(cells []*Season) []*Season {
	place := func(cell *Season) int {
		if activity := cell.activity(); activity == assist || activity == attend {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(cells, func(a, b *Season) int { return cmp.Or(cmp.Compare(a.Date, b.Date), place(a)-place(b)) })
	return cells
}

// actor reads someone as the books now have them, rested as a season allows. Time in Bayna counts as
// days missed, and so does not stop them here.
func (g *saga) actor(id record.ID) *actor {
	rested := *sheetOf(g.books, id)
	rested.Fatigue, rested.LongFatigue, rested.Bayna = 0, 0, ""
	return &actor{Sahir: &rested, house: g.house, today: g.books.Today()}
}

// foresee plays with every die as assumed and every choice at its default.
func (g *saga) foresee(play func(*ritual.Run)) {
	g.assumed = true
	plan := ritual.Plan{Play: func(r *ritual.Run) ritual.Outcome {
		r.Settle(Booked)
		play(r)
		return Booked
	}}
	_, _ = foreseeing.Tell(plan, ritual.Script{}, ritual.Telling{Hand: dice.Always(g.house.Assumed), Aftermath: true}) // this hand never fails
}

var foreseeing = &ritual.Procedure{Endings: bookedEnding}

// post queues what the saga's books hold for the campaign's. A cell that has changed since the first die
// refuses it, so that nothing is booked twice or for a plan that is gone.
func (g *saga) post(r *ritual.Run, delta record.Delta, how record.MergeOptions) {
	how.Adding = true
	r.Book(func(books *record.Books) {
		for _, id := range delta.IDs {
			if was, isCell := record.Find[*Season](delta.From, id); isCell {
				if now, found := books.Get(id); !found || !record.Alike(was, now) {
					books.Refuse(fmt.Errorf("%s has changed since the first die; start again", was.Name))
				}
			}
		}
		books.Merge(delta, how)
	})
}

func always(record.Clash) bool { return true }
