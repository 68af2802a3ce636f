package model

import (
	"math"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// BaynaFigure draws Bayna as the place where two worlds overlap, with a path through it. The traveller is so far
// along that path, from 0 to 1, and has the words under the path's two ends.
func BaynaFigure(along float64, went, returns string) sheet.Figure {
	const radius, apart, level, steps = 36, 21, 40, 20
	left, right := sheet.Point{X: 100 - apart, Y: level}, sheet.Point{X: 100 + apart, Y: level}
	figure := sheet.Figure{Caption: "Bayna, between this world and that of the spirits", Width: 200, Height: 88}
	for i, centre := range []sheet.Point{left, right} {
		tone := []sheet.Tone{sheet.Accent, sheet.Faint}[i]
		figure.Rings = append(figure.Rings, sheet.Ring{Centre: centre, Radius: radius, Tone: tone, Wash: 0.1},
			sheet.Ring{Centre: centre, Radius: radius + 2, Tone: tone})
	}
	// The two circles cross so many turns to either side of the line between their centres.
	cross := math.Acos(float64(apart)/radius) / (2 * math.Pi)
	rim := sheet.MaxCorners/2 + 1
	figure.Areas = []sheet.Area{{Tone: sheet.Good, Wash: 0.22, Points: slices.Concat(
		left.Arc(0.25-cross, 0.25+cross, radius, rim)[1:], right.Arc(0.75-cross, 0.75+cross, radius, rim)[1:])}}
	figure.AddStar(sheet.Point{X: 100, Y: 31}, 8, 4.2, 9, sheet.Good)
	sun := sheet.Point{X: 62, Y: 27}
	figure.AddLight(sun, 2.6, sheet.Accent)
	figure.AddTicks(sun, 12, 5, 8, sheet.Accent)
	for i, at := range []sheet.Point{{X: 132, Y: 19}, {X: 144, Y: 31}, {X: 128, Y: 34}} {
		size := 4 - 0.8*float64(i)
		figure.AddStar(at, 4, size/3, size, sheet.Faint)
	}
	onPath := func(part float64) sheet.Point {
		return sheet.Point{X: 18 + 164*part, Y: 66 - 16*math.Sin(math.Pi*part)}
	}
	for step := range steps + 1 {
		part := float64(step) / steps
		figure.Rings = append(figure.Rings, sheet.Ring{Centre: onPath(part), Radius: 0.7, Filled: part <= along})
	}
	figure.AddLight(onPath(along), 2, sheet.Caution)
	figure.Labels = []sheet.Label{
		{At: sheet.Point{X: 26, Y: 79}, Text: "Went", Under: went, Room: 52},
		{At: sheet.Point{X: 174, Y: 79}, Text: "Returns", Under: returns, Room: 52},
	}
	return figure
}

// figure puts the sahir in the middle while the day of the return is not known.
func (e *Episode) figure(today calendar.Date) sheet.Figure {
	along, returns := 0.5, record.NotKnown
	if e.Returns != 0 {
		along, returns = max(0, min(1, float64(today-e.Date)/float64(max(1, e.Returns-e.Date)))), e.Returns.String()
	}
	if e.Returned {
		along = 1
	}
	return BaynaFigure(along, e.Date.String(), returns)
}
