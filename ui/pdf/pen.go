package pdf

import (
	"github.com/go-text/typesetting/font"

	"khatam/domain/record"
)

// pen draws on a surface. Its y axis points down.
type pen struct {
	typecase
	on surface
	// anchors are where the points of a chart lead.
	anchors map[record.ID]*bookmark
}

func newPen(on surface) *pen {
	return &pen{faces: map[*typeface]*font.Face{}, letters: map[letterKey]letter{}, on: on}
}

// write draws a line of text with its top left corner at a point.
func (p *pen) write(s style, text line, x, y float64) {
	y += s.baseline()
	for _, run := range p.visual(s.face, text.text, text.backward) {
		if run.shaped {
			p.outline(run, s, x, y)
		} else {
			p.on.letters(run, s, x, y)
		}
		x += run.width * s.size
	}
}

// squeezed centres a few words on a point, in smaller type if they need it.
func (p *pen) squeezed(st style, text string, x, y, width float64) {
	const smallest = 5.5
	if _, whole := p.extent(st, text); whole > width {
		st.size = max(smallest, st.size*width/whole)
	}
	fitted := p.shorten(st, text, width)
	p.write(st, fitted, x-fitted.width/2, y-st.leading()/2)
}

func (p *pen) fill(c colour) { p.on.SetFillColor(c[0], c[1], c[2]) }

func (p *pen) stroke(c colour, weight float64) {
	p.on.SetDrawColor(c[0], c[1], c[2])
	p.on.SetLineWidth(weight)
}

// rule draws a level line.
func (p *pen) rule(c colour, weight, x, y, width float64) {
	p.stroke(c, weight)
	p.on.Line(x, y, x+width, y)
}
