package solomonic

import (
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

var seasons = &campaign.Seasons{}

// It is filled here because the rules behind it name the system's kinds, as the system names it.
func init() {
	seasons.Cell, seasons.Book = SeasonKind, Advancing
	seasons.Rows, seasons.RowKinds = plannerRows, []string{sahirKey, characterKey}
	seasons.Forecast, seasons.Copy = forecast, copyPlan
}

// farthest is how many seasons ahead a forecast looks: a century.
const farthest = 400

// forecast lays out the grid. Every plan is played, so that a project's end shows even beyond the last column.
func forecast(view record.View, first calendar.Date, count int) campaign.Grid {
	open := campaign.OpenSeason(view)
	g := readSaga(view, min(first, open), max(first.PlusSeasons(count-1), open.PlusSeasons(farthest)))
	grid := campaign.Grid{Open: open, Assumes: g.house.assumption()}
	for i := range count {
		grid.Seasons = append(grid.Seasons, first.PlusSeasons(i))
	}
	foreseen := g.foreseeAll(view, open, grid.Seasons[count-1])
	rows := slices.Clone(g.rows)
	for _, season := range grid.Seasons {
		for _, cell := range g.cells[season] {
			if !slices.Contains(rows, cell.Who) {
				rows = append(rows, cell.Who)
			}
		}
	}
	for _, who := range rows {
		row := campaign.GridRow{Name: record.NameOf(view, who)}
		for _, season := range grid.Seasons {
			slot := campaign.Slot{Who: who, Season: season}
			cell, played := foreseen[slot]
			if stored := cellOf(g.cells[season], who); !played && stored != nil {
				cell = stored.gridCell(view)
			} else if !played {
				cell = campaign.GridCell{Slot: slot, State: campaign.Blank}
			}
			if cell.State == campaign.Planned && season < open {
				cell.State = campaign.Undecided
			}
			row.Cells = append(row.Cells, cell)
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

// foreseeAll plays every season from the open one on, to the last that is planned or shown.
func (g *saga) foreseeAll(view record.View, open, shown calendar.Date) map[campaign.Slot]campaign.GridCell {
	last := shown
	for season := range g.cells {
		last = max(last, season)
	}
	var stints []*stint
	g.foresee(func(r *ritual.Run) {
		for season := open; season <= min(last, open.PlusSeasons(farthest)); season = season.NextSeason() {
			t := g.turn(r, season)
			t.playAll()
			stints = append(stints, t.stints...)
		}
	})
	// What waits from earlier seasons is forecast apart, since advancing does not wait for it.
	for _, who := range g.rows {
		if late := g.behind(who, open); len(late) > 0 {
			apart := g.over(view)
			apart.foresee(func(r *ritual.Run) { stints = append(stints, apart.catchUp(r, late)...) })
		}
	}
	cells, finishes := make(map[campaign.Slot]campaign.GridCell, len(stints)), map[[2]record.ID]calendar.Date{}
	for _, s := range slices.Backward(stints) {
		cell := s.gridCell()
		for _, told := range s.reports {
			switch key := [2]record.ID{s.who.ID, told.project}; {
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

// behind lists someone's seasons that the campaign has left behind unbooked, in order.
func (g *saga) behind(who record.ID, open calendar.Date) (late []*Season) {
	for season, cells := range g.cells {
		if cell := cellOf(cells, who); season < open && cell != nil && cell.State == campaign.Planned {
			late = append(late, cell)
		}
	}
	return inTurn(late)
}

// catchUp plays seasons in order, and stops at the first that is left undecided.
func (g *saga) catchUp(r *ritual.Run, late []*Season) (stints []*stint) {
	for _, cell := range late {
		t := g.turn(r, cell.Date)
		s := t.play(cell, ritual.Script{})
		if t.part(); s.left {
			return append(stints, s)
		}
		t.write(1)
		stints = append(stints, s)
	}
	return stints
}

func (s *stint) gridCell() campaign.GridCell {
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
		cell.State = campaign.Blank
	}
	cell.Detail = func() sheet.Page { return s.detail(cell) }
	return cell
}

func (r *Result) gridCell(of *Season) campaign.GridCell {
	return campaign.GridCell{Slot: of.slot(), Record: of.ID, State: of.State, Title: r.Title, Line: r.Line, Tone: r.Tone, Total: r.Total}
}

// gridCell is a cell as it is stored.
func (s *Season) gridCell(view record.View) campaign.GridCell {
	cell := s.Result.gridCell(s)
	if s.State != campaign.Booked {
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
