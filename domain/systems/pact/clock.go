package pact

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/sheet"
)

const segments = 6

// clock is how many segments are ticked.
type clock int

// after gives the clock some ticks later. One that fills starts again, and nothing is carried over.
func (c clock) after(ticks int) (now clock, filled bool) {
	now = c + clock(ticks)
	if now >= segments {
		return 0, true
	}
	return now, false
}

func (c clock) String() string { return fmt.Sprintf("%d of %d", int(c), segments) }

// face draws the clock, with the ticks that are about to be added hatched more thinly.
func (c clock) face(coming int) sheet.Figure {
	const radius, hub = 48, 7
	centre := sheet.Point{X: 50, Y: 50}
	figure := sheet.Figure{
		Caption: "The pact clock, at " + c.String(), Width: 100, Height: 100,
		Rings: []sheet.Ring{{Centre: centre, Radius: radius}, {Centre: centre, Radius: hub}},
	}
	ray := func(turns, from, to float64, tone sheet.Tone) {
		figure.Lines = append(figure.Lines, sheet.Line{
			Points: []sheet.Point{centre.Toward(turns/segments, from), centre.Toward(turns/segments, to)}, Tone: tone,
		})
	}
	for segment := range segments {
		strokes, tone := 0, sheet.Bad
		if segment < int(c) {
			strokes = 40
		} else if segment < int(c)+coming {
			strokes, tone = 8, sheet.Caution
		}
		for stroke := 1; stroke < strokes; stroke++ {
			ray(float64(segment)+0.06+0.88*float64(stroke)/float64(strokes), 2*hub, radius-4, tone)
		}
		ray(float64(segment), hub, radius, sheet.Plain)
	}
	return figure
}

// dial is the clock's face with its reading beside it.
func (c clock) dial(coming int) sheet.Figure {
	figure := c.face(coming)
	under := calc.Count(segments-int(c), "tick") + " to a collection"
	if _, fills := c.after(coming); fills {
		under = "this casting fills it"
	} else if coming > 0 {
		under = "this casting adds " + calc.Count(coming, "tick")
	}
	figure.Width = 260
	figure.Labels = []sheet.Label{{
		At: sheet.Point{X: 180, Y: 50}, Text: c.String() + " segments", Under: under, Tone: sheet.Accent, Room: 150,
	}}
	return figure
}
