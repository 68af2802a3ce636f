package pdf

import (
	"strconv"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// chartHeight keeps a chart, with a heading above it, within a leaf that lies on its side.
const chartHeight = 430

// backdrop draws a map's picture.
func (p *pen) backdrop(figure sheet.Figure, x, y, scale float64) {
	if len(figure.Backdrop.Data) > 0 && p.on.load(figure.Backdrop).width > 0 {
		p.on.picture(figure.Backdrop, x, y, figure.Width*scale, figure.Height*scale)
	}
}

// chartLabel sets a chart's words, which keep their size where a drawing's are squeezed.
func (p *pen) chartLabel(label sheet.Label, x, y, scale float64) {
	ink, _ := inkOf(label.Tone)
	words := style{regular, 0.95 * sheet.ChartText * scale, ink}
	if label.Link != "" {
		words.face = bold
	}
	fitted := p.shorten(words, label.Text, label.Room*scale)
	left, top := label.Align.Left(x+label.At.X*scale, fitted.width), y+label.At.Y*scale-words.leading()/2
	p.write(words, fitted, left, top)
	p.lead(label.Link, left, top, fitted.width, words.leading())
}

// points draws a map's pins, and makes each point of a chart a link.
func (p *pen) points(figure sheet.Figure, x, y, scale float64) {
	const radius, room = 6.5, 130
	words := style{regular, 7.5, black}
	for _, spot := range figure.Spots {
		p.lead(spot.Link, x+spot.X*scale, y+spot.Y*scale, spot.Width*scale, spot.Height*scale)
	}
	for _, pin := range figure.Pins {
		at, side := sheet.Point{X: x + pin.At.X*scale, Y: y + pin.At.Y*scale}, figure.SideFor(pin)
		name := p.shorten(words, pin.Text, room)
		left, top := side.Left(at.X+2*float64(side)*(radius+4), name.width), at.Y-words.leading()/2
		p.fill(white)
		p.on.Rect(left-2, top, name.width+4, words.leading(), "F")
		p.write(words, name, left, top)
		p.fill(red)
		p.stroke(white, 0.8)
		p.on.Circle(at.X, at.Y, radius, "FD")
		p.squeezed(style{bold, 7.5, white}, strconv.Itoa(pin.Number), at.X, at.Y, 2*radius)
		p.lead(pin.Link, at.X-radius, at.Y-radius, 2*radius, 2*radius)
	}
}

// lead links a box to where the document has a record, if it does.
func (p *pen) lead(to record.ID, x, y, width, height float64) {
	if anchor := p.anchors[to]; anchor != nil {
		p.on.link(anchor, x, y, width, height)
	}
}

// findAnchors notes where each record's sheet or line has come to lie.
func (b *book) findAnchors() {
	b.anchors = map[record.ID]*bookmark{}
	for i, leaf := range b.leaves {
		for _, one := range leaf.placed {
			if one.anchor != "" && b.anchors[one.anchor] == nil {
				b.anchors[one.anchor] = &bookmark{leaf: i + 1, y: one.y}
			}
		}
	}
}
