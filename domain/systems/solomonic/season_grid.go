package solomonic

import (
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

var seasons = &rules.Seasons{}

// It is filled here because the rules behind it name the system's kinds, as the system names it.
func init() {
	seasons.Cell, seasons.Book = SeasonKind, Advancing
	seasons.Rows, seasons.RowKinds = plannerRows, []string{sahirKey, characterKey}
	seasons.Forecast, seasons.Copy, seasons.Behind = forecast, copyPlan, behindhand
	seasons.Underway = underway
}

func underway(view record.View) (rows []rules.GridRow) {
	open := rules.OpenSeason(view)
	cells := seasonsAt(view, open)
	for _, who := range plannerRows(view) {
		cell := rules.GridCell{Who: who.Head().ID, Season: open, State: rules.CellBlank}
		if stored := cellOf(cells, cell.Who); stored != nil {
			cell = stored.gridCell(view)
		}
		rows = append(rows, rules.GridRow{Name: who.Head().Name, Cells: []rules.GridCell{cell}})
	}
	return rows
}

// farthest is how many seasons ahead a forecast looks: a century.
const farthest = 400

// forecast lays out the grid. Every plan is played, so that a project's end shows even beyond the last column.
func forecast(view record.View, first calendar.Date, count int) rules.Grid {
	open := rules.OpenSeason(view)
	from, late := min(first, open), undecided(view)
	if len(late) > 0 && first < open {
		from = min(from, late[0].Date)
	}
	g := readSaga(view, from, max(first.PlusSeasons(count-1), open.PlusSeasons(farthest)))
	grid := rules.Grid{Open: open, Assumes: g.house.assumption()}
	for i := range count {
		grid.Seasons = append(grid.Seasons, first.PlusSeasons(i))
	}
	stints := g.foreseeAll(open, grid.Seasons[count-1])
	if first < open {
		stints = append(g.foreseeLate(view, late), stints...)
	}
	foreseen := gridCells(stints)
	rows := slices.Clone(g.rows)
	for _, season := range grid.Seasons {
		for _, cell := range g.cells[season] {
			if !slices.Contains(rows, cell.Who) {
				rows = append(rows, cell.Who)
			}
		}
	}
	for _, who := range rows {
		row := rules.GridRow{Name: record.NameOf(view, who)}
		for _, season := range grid.Seasons {
			row.Cells = append(row.Cells, g.gridCell(view, rules.Slot{Who: who, Season: season}, open, foreseen))
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

// gridCell is a slot as it is foreseen, or else as it is stored.
func (g *saga) gridCell(view record.View, slot rules.Slot, open calendar.Date, foreseen map[rules.Slot]rules.GridCell) rules.GridCell {
	cell, played := foreseen[slot]
	if stored := cellOf(g.cells[slot.Season], slot.Who); stored != nil {
		if !played {
			cell = stored.gridCell(view)
		}
		cell.Intent, cell.Actions = stored.title(view), stored.actions(open)
	} else if !played {
		cell = rules.GridCell{Slot: slot, State: rules.CellBlank}
	}
	if cell.State == rules.CellPlanned && slot.Season < open {
		cell.State = rules.CellUndecided
	}
	return cell
}

// foreseeAll plays every season from the open one on, to the last that is planned or shown.
func (g *saga) foreseeAll(open, shown calendar.Date) (stints []*stint) {
	last := shown
	for season := range g.cells {
		last = max(last, season)
	}
	g.foresee(func(r *ritual.Run) {
		for season := open; season <= min(last, open.PlusSeasons(farthest)); season = season.NextSeason() {
			t := g.turn(r, season)
			t.playAll()
			stints = append(stints, t.stints...)
		}
	})
	return stints
}

// foreseeLate forecasts each character's catching up apart, since advancing does not wait for it.
func (g *saga) foreseeLate(view record.View, late []*Season) (stints []*stint) {
	for _, theirs := range byCharacter(late) {
		for len(theirs) > 0 {
			run, then := inArrears(view, theirs)
			apart := g.over(then)
			apart.foresee(func(r *ritual.Run) { stints = append(stints, apart.catchUp(r, run)...) })
			theirs = theirs[len(run):]
		}
	}
	return stints
}

// gridCells gives each stint's cell, with the season in which its project ends.
func gridCells(stints []*stint) map[rules.Slot]rules.GridCell {
	type undertaking struct{ who, project record.ID }
	cells, finishes := make(map[rules.Slot]rules.GridCell, len(stints)), map[undertaking]calendar.Date{}
	for _, s := range slices.Backward(stints) {
		cell := s.gridCell()
		for _, told := range s.reports {
			key := undertaking{s.who.ID, told.project}
			switch {
			case told.project == "":
			case told.wanting == 0:
				finishes[key] = s.season
			case cell.Finishes == 0:
				cell.Finishes, cell.Wanting = finishes[key], told.wanting
			}
		}
		cells[cell.Slot] = cell
	}
	return cells
}

func (s *stint) gridCell() rules.GridCell {
	cell := s.result.gridCell(s.cell)
	cell.Objections, cell.Warnings = s.objections, s.warnings
	for _, told := range s.reports {
		if told.tone == sheet.Bad {
			cell.Warnings = append(slices.Clip(cell.Warnings), told.text)
		}
	}
	switch {
	case len(s.objections) > 0:
		cell.Line, cell.Tone = "Against the rules", sheet.Bad
	case s.left && s.cell.ID == "":
		cell.State = rules.CellBlank
	}
	cell.Detail = func() sheet.Page { return s.detail(cell) }
	return cell
}

func (r *Result) gridCell(of *Season) rules.GridCell {
	return rules.GridCell{Slot: of.slot(), Record: of.ID, State: of.State, Title: r.Title, Line: r.Line, Tone: r.Tone, Total: r.Total}
}

// gridCell is a cell as it is stored.
func (s *Season) gridCell(view record.View) rules.GridCell {
	cell := s.Result.gridCell(s)
	if s.State != rules.CellBooked {
		cell.Title, cell.Line = s.title(view), s.Upshot
	}
	if s.Doubt != "" {
		cell.Warnings = []string{s.Doubt}
	}
	cell.Detail = func() (page sheet.Page) {
		s.addResult(&page)
		return page
	}
	return cell
}
