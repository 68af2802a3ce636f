package sheet

import "khatam/domain/record"

// ChartWidth is the width of a figure that takes the whole page. Its units are about pixels, and its words are
// ChartText high.
const (
	ChartWidth = 720
	ChartText  = 12
)

// Chart starts a figure that takes the whole width of the page.
func Chart(caption string, height float64) Figure {
	return Figure{Caption: caption, Width: ChartWidth, Height: height, Wide: true}
}

// Box is an upright rectangle.
type Box struct{ X, Y, Width, Height float64 }

// Around is the square that holds a circle.
func (p Point) Around(radius float64) Box {
	return Box{p.X - radius, p.Y - radius, 2 * radius, 2 * radius}
}

// Corners gives the corners clockwise.
func (b Box) Corners() []Point {
	return []Point{{b.X, b.Y}, {b.X + b.Width, b.Y}, {b.X + b.Width, b.Y + b.Height}, {b.X, b.Y + b.Height}}
}

// Spot is a part of a figure that leads to a record. It draws nothing.
type Spot struct {
	Box
	Link record.ID
	// About says what is drawn there.
	About string
}

// Pin is a numbered mark on a map.
type Pin struct {
	At     Point
	Number int
	Text   string
	Link   record.ID
	// Secret marks one that players lack.
	Secret bool
}

// PinRadius is the size of a pin.
const PinRadius = 9

// Align says how far a label is moved to the right of being centred, as a share of its width.
type Align float64

// The ways in which a label's words stand to its point.
const (
	Centred  Align = 0
	Starting Align = 0.5
	Ending   Align = -0.5
)

// Left gives where the label begins if it is so wide, with its point at x.
func (a Align) Left(x, width float64) float64 { return x + (float64(a)-0.5)*width }

// SideFor puts a pin's words on its right, unless it is near the map's right edge.
func (f Figure) SideFor(pin Pin) Align {
	if pin.At.X > 0.75*f.Width {
		return Ending
	}
	return Starting
}

// Figures visits the figures in a page's sections.
func (p Page) Figures(yield func(Figure) bool) {
	for _, section := range p.Sections {
		for _, block := range section.Blocks {
			if figure, isFigure := block.(Figure); isFigure && !yield(figure) {
				return
			}
		}
	}
}
