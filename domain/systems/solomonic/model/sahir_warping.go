package model

import (
	"cmp"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

func (s sahirPage) warpingByDate() ars.Ledger {
	return slices.SortedStableFunc(slices.Values(s.Warping), func(a, b record.Posting) int {
		return cmp.Compare(a.Date, b.Date)
	})
}

func (s sahirPage) episodes(builder sheet.Builder) []*Episode {
	return record.All[*Episode](builder.Linking(s.ID, EpisodeKey))
}

// warpingLine draws Warping Points over time as steps, with a line for each score and a dot for each episode.
func (s sahirPage) warpingLine(builder sheet.Builder) sheet.Figure {
	const left, right, top, bottom = 26.0, 196.0, 4.0, 52.0
	postings := s.warpingByDate()
	if len(postings) < 2 {
		return sheet.Figure{}
	}
	first, last := postings[0].Date, max(builder.Today(), postings[len(postings)-1].Date)
	next := s.WarpingScore() + 1
	x := func(date calendar.Date) float64 {
		return left + (right-left)*max(0, min(1, float64(date-first+1)/float64(last-first+2)))
	}
	y := func(points float64) float64 {
		return bottom - (bottom-top)*max(0, min(1, points/float64(ars.AbilityScale.Cost(next))))
	}
	figure := sheet.Figure{Caption: fmt.Sprintf("Warping from %s to %s", first, last), Width: 200, Height: 62}
	for score := max(0, next-2); score <= next; score++ {
		level := y(float64(ars.AbilityScale.Cost(score)))
		figure.Lines = append(figure.Lines, sheet.Line{
			Points: []sheet.Point{{X: left, Y: level}, {X: right, Y: level}}, Tone: sheet.Faint,
		})
		figure.Labels = append(figure.Labels, sheet.Label{
			At: sheet.Point{X: 12, Y: level}, Text: fmt.Sprint("Score ", score), Tone: sheet.Faint, Room: 26,
		})
	}
	steps, points := sheet.Line{Tone: sheet.Accent}, 0.0
	for _, posting := range postings {
		steps.Points = append(steps.Points, sheet.Point{X: x(posting.Date), Y: y(points)}, sheet.Point{
			X: x(posting.Date), Y: y(points + posting.Amount),
		})
		points += posting.Amount
	}
	steps.Points = append(steps.Points, sheet.Point{X: right, Y: y(points)})
	figure.Lines = append(figure.Lines, steps)
	for _, episode := range s.episodes(builder) {
		figure.Rings = append(figure.Rings, sheet.Ring{
			Centre: sheet.Point{X: x(episode.Date), Y: bottom}, Radius: 1.6, Tone: sheet.Bad, Filled: true,
		})
	}
	figure.Labels = append(figure.Labels,
		sheet.Label{At: sheet.Point{X: left + 20, Y: 58}, Text: first.String(), Tone: sheet.Faint, Room: 50},
		sheet.Label{At: sheet.Point{X: right - 20, Y: 58}, Text: last.String(), Tone: sheet.Faint, Room: 50})
	return figure
}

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
	for _, episode := range s.episodes(builder) {
		lines = append(lines, line{episode.Date, []sheet.Cell{builder.Link(episode.ID), {}, {}}})
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.date, b.date) })
	table := sheet.Table{Head: []string{"Date", "What", "Points", "In all"}, Log: true}
	for _, line := range slices.Backward(lines[max(0, len(lines)-2*ars.RecentRows):]) {
		table.Row(append([]sheet.Cell{sheet.Words(line.date.String())}, line.cells...)...)
	}
	return table
}
