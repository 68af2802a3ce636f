package pdf

import (
	"codeberg.org/go-pdf/fpdf"
	"github.com/go-text/typesetting/font"
)

// pen draws on the PDF's current page. Its y axis points down.
type pen struct {
	typecase
	pdf *fpdf.Fpdf
	// embedded are the fonts in use. Each costs time and bytes, so none is added before it is needed.
	embedded map[*typeface]bool
	chosen   style
}

func newPen(paper size) *pen {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.width, Ht: paper.height}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCatalogSort(true)
	pdf.SetLineCapStyle("round")
	pdf.SetLineJoinStyle("round")
	return &pen{
		faces: map[*typeface]*font.Face{}, letters: map[letterKey]letter{}, pdf: pdf, embedded: map[*typeface]bool{},
	}
}

func (p *pen) choose(face *typeface, size float64) {
	if !p.embedded[face] {
		p.embedded[face] = true
		p.pdf.AddUTF8FontFromBytes(face.name, "", face.ttf)
	}
	if wanted := (style{face: face, size: size}); wanted != p.chosen {
		p.chosen = wanted
		p.pdf.SetFont(face.name, "", size)
	}
}

// write draws a line of text with its top left corner at a point.
func (p *pen) write(s style, text line, x, y float64) {
	y += s.baseline()
	p.pdf.SetTextColor(s.colour[0], s.colour[1], s.colour[2])
	for _, run := range p.visual(s.face, text.text, text.backward) {
		if run.shaped {
			p.outline(run, s, x, y)
		} else {
			p.choose(run.face, s.size)
			p.pdf.Text(x, y, string(run.text))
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

func (p *pen) fill(c colour) { p.pdf.SetFillColor(c[0], c[1], c[2]) }

func (p *pen) stroke(c colour, weight float64) {
	p.pdf.SetDrawColor(c[0], c[1], c[2])
	p.pdf.SetLineWidth(weight)
}

// rule draws a level line.
func (p *pen) rule(c colour, weight, x, y, width float64) {
	p.stroke(c, weight)
	p.pdf.Line(x, y, x+width, y)
}
