package sheet

import (
	"math"

	"khatam/domain/calc"
)

// Figure is a line drawing. Its y axis points down, and it keeps its shape at any size.
type Figure struct {
	// Caption says in words what the drawing shows.
	Caption       string
	Width, Height float64
	Lines         []Line
	Rings         []Ring
	Labels        []Label
}

func (f Figure) empty() bool { return len(f.Lines)+len(f.Rings) == 0 }

// Point is a place in a figure.
type Point struct{ X, Y float64 }

// Toward is the point at a distance, so many turns clockwise from straight up.
func (p Point) Toward(turns, distance float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{p.X + distance*sin, p.Y - distance*cos}
}

// Line runs through its points.
type Line struct {
	Points []Point
	Tone   Tone
}

// Ring is a circle, open or filled.
type Ring struct {
	Centre Point
	Radius float64
	Tone   Tone
	Filled bool
}

// Label is a few words centred on a point.
type Label struct {
	At   Point
	Text string
	// Under is a fainter second line.
	Under string
	Tone  Tone
	// Room is the most width that the words may take.
	Room  float64
	Total *calc.Total
}
