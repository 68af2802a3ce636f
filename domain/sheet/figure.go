package sheet

import (
	"math"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Figure is a line drawing. Its y axis points down, and it keeps its shape at any size.
type Figure struct {
	// Caption says in words what the drawing shows.
	Caption       string
	Width, Height float64
	// Areas lie under everything else.
	Areas  []Area
	Lines  []Line
	Rings  []Ring
	Labels []Label
	// Wide marks a Chart, and only a chart has what follows.
	Wide  bool   `json:",omitzero"`
	Spots []Spot `json:",omitzero"`
	// Backdrop makes the figure a map, and Source is then the list that its Pins come from.
	Backdrop Picture `json:",omitzero"`
	Pins     []Pin   `json:",omitzero"`
	Source   Source  `json:",omitzero"`
}

func (f Figure) empty() bool { return len(f.Lines)+len(f.Rings)+len(f.Areas)+len(f.Backdrop.Data) == 0 }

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
	// Wash tints an open ring, from 0 for not at all to 1.
	Wash float64
	// Soft leaves the outline out.
	Soft bool
}

// Area is a filled shape of up to MaxCorners corners, in clockwise order.
type Area struct {
	Points []Point
	Tone   Tone
	// Wash is how strong the colour is, from 0 to 1.
	Wash float64
}

// MaxCorners is the most that the window can draw.
const MaxCorners = 16

// Strength is how strongly the ring is filled.
func (r Ring) Strength() float64 {
	if r.Filled {
		return 1
	}
	return r.Wash
}

// Arc gives so many points along a circle, clockwise between two directions.
func (p Point) Arc(from, to, radius float64, count int) (points []Point) {
	for i := range count {
		points = append(points, p.Toward(from+(to-from)*float64(i)/float64(count-1), radius))
	}
	return points
}

// AddTicks draws short strokes all round a point, between two distances from it.
func (f *Figure) AddTicks(centre Point, count int, from, to float64, tone Tone) {
	for i := range count {
		turn := float64(i) / float64(count)
		f.Lines = append(f.Lines, Line{Points: []Point{centre.Toward(turn, from), centre.Toward(turn, to)}, Tone: tone})
	}
}

// AddLight draws a dot in a glow.
func (f *Figure) AddLight(at Point, radius float64, tone Tone) {
	f.Rings = append(f.Rings,
		Ring{Centre: at, Radius: 2.4 * radius, Tone: tone, Wash: 0.12, Soft: true},
		Ring{Centre: at, Radius: 1.6 * radius, Tone: tone, Wash: 0.22, Soft: true},
		Ring{Centre: at, Radius: radius, Tone: tone, Filled: true})
}

// AddStar draws a star of so many points, each of them shaded on one side.
func (f *Figure) AddStar(centre Point, points int, inner, outer float64, tone Tone) {
	outline, half := Line{Tone: tone}, 0.5/float64(points)
	for i := range points {
		turn := float64(i) / float64(points)
		before, tip, after := centre.Toward(turn-half, inner), centre.Toward(turn, outer), centre.Toward(turn+half, inner)
		f.Areas = append(f.Areas, Area{[]Point{centre, before, tip}, tone, 0.1}, Area{[]Point{centre, tip, after}, tone, 0.3})
		outline.Points = append(outline.Points, before, tip)
	}
	outline.Points = append(outline.Points, outline.Points[0])
	f.Lines = append(f.Lines, outline)
}

// Label is a few words at a point.
type Label struct {
	At   Point
	Text string
	// Under is a fainter second line.
	Under string
	Tone  Tone
	// Room is the most width that the words may take.
	Room  float64
	Total *calc.Total
	Align Align     `json:",omitzero"`
	Link  record.ID `json:",omitzero"`
}
