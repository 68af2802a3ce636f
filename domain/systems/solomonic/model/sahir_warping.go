package model

import (
	"cmp"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/sheet"
)

// warpingTable lists the latest Warping and episodes.
func (s sahirPage) warpingTable(builder sheet.Builder) sheet.Table {
	type line struct {
		date  calendar.Date
		cells []sheet.Cell
	}
	var lines []line
	points := 0
	for _, posting := range s.warpingByDate() {
		points += int(posting.Amount)
		lines = append(lines, line{posting.Date, []sheet.Cell{
			sheet.Words(cmp.Or(posting.Source, "Warping")),
			sheet.Words(calc.Signed(int(posting.Amount))),
			sheet.Words(fmt.Sprint(points)),
		}})
	}
	for _, episode := range s.Episodes(builder) {
		lines = append(lines, line{episode.Date, []sheet.Cell{builder.Link(episode.ID), {}, {}}})
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.date, b.date) })
	table := sheet.Table{Head: []string{"Date", "What", "Points", "In all"}, Log: true}
	for _, line := range slices.Backward(lines[max(0, len(lines)-2*ars.RecentRows):]) {
		table.Row(append([]sheet.Cell{sheet.Words(line.date.String())}, line.cells...)...)
	}
	return table
}

// warpingPicture is left off a sheet that has no story to draw.
func (s sahirPage) warpingPicture(builder sheet.Builder) sheet.Figure {
	if len(s.Warping) < 2 {
		return sheet.Figure{}
	}
	return s.WarpingChart(builder)
}
