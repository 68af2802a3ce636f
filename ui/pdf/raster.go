package pdf

import (
	"image"
	"image/color"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"github.com/go-text/typesetting/font"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// raster is the surface that becomes the picture of one page.
type raster struct {
	pixels *image.RGBA
	// scale is the pixels to a point.
	scale         float64
	face          func(*typeface) *font.Face
	pictures      map[record.Hash]image.Image
	err           error
	inside, edge  colour
	weight, alpha float64
	// path is the shape in hand, in pixels.
	path    rasterx.Path
	filler  *rasterx.Filler
	stroker *rasterx.Stroker
}

var _ surface = (*raster)(nil)

func (r *raster) SetFillColor(red, green, blue int) { r.inside = colour{red, green, blue} }
func (r *raster) SetDrawColor(red, green, blue int) { r.edge = colour{red, green, blue} }
func (r *raster) SetLineWidth(width float64)        { r.weight = width }
func (r *raster) SetAlpha(alpha float64, _ string)  { r.alpha = alpha }

// begin takes a white page.
func (r *raster) begin(paper size, width int) {
	r.scale = float64(width) / paper.width
	height := int(paper.height * r.scale)
	r.pixels = image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(r.pixels, r.pixels.Bounds(), image.White, image.Point{}, draw.Src)
	scanner := rasterx.NewScannerGV(width, height, r.pixels, r.pixels.Bounds())
	r.filler, r.stroker = rasterx.NewFiller(width, height, scanner), rasterx.NewStroker(width, height, scanner)
}

func (r *raster) at(x, y float64) fixed.Point26_6 { return rasterx.ToFixedP(x*r.scale, y*r.scale) }

func (r *raster) MoveTo(x, y float64) { r.path.Start(r.at(x, y)) }
func (r *raster) LineTo(x, y float64) { r.path.Line(r.at(x, y)) }

func (r *raster) CurveBezierCubicTo(x1, y1, x2, y2, x, y float64) {
	r.path.CubeBezier(r.at(x1, y1), r.at(x2, y2), r.at(x, y))
}

func (r *raster) Line(x1, y1, x2, y2 float64) {
	r.MoveTo(x1, y1)
	r.LineTo(x2, y2)
	r.DrawPath("D")
}

func (r *raster) Polygon(corners []fpdf.PointType, style string) {
	if len(corners) == 0 {
		return
	}
	r.MoveTo(corners[len(corners)-1].XY())
	for _, corner := range corners {
		r.LineTo(corner.XY())
	}
	r.DrawPath(style)
}

func (r *raster) Rect(x, y, width, height float64, style string) {
	r.RoundedRect(x, y, width, height, 0, "", style)
}

func (r *raster) RoundedRect(x, y, width, height, radius float64, _, style string) {
	k := r.scale
	rasterx.AddRoundRect(x*k, y*k, (x+width)*k, (y+height)*k, radius*k, radius*k, 0, rasterx.RoundGap, &r.path)
	r.DrawPath(style)
}

func (r *raster) Circle(x, y, radius float64, style string) {
	rasterx.AddCircle(x*r.scale, y*r.scale, radius*r.scale, &r.path)
	r.DrawPath(style)
}

func (r *raster) DrawPath(style string) {
	paint := func(ink colour, painter rasterx.Adder) {
		r.filler.Scanner.Clear()
		r.path.AddTo(painter)
		r.filler.SetColor(color.NRGBA{uint8(ink[0]), uint8(ink[1]), uint8(ink[2]), uint8(255 * r.alpha)})
		r.filler.Draw() // on the scanner that the two share
	}
	if strings.Contains(style, "F") {
		paint(r.inside, r.filler)
	}
	if strings.Contains(style, "D") {
		r.stroker.SetStroke(fixed.Int26_6(64*r.weight*r.scale), 0, rasterx.RoundCap, nil, nil, rasterx.Round)
		paint(r.edge, r.stroker)
	}
	r.path.Clear()
}

func (r *raster) letters(plain run, s style, x, y float64) {
	face := r.face(plain.face)
	scale := s.size / float64(face.Upem())
	r.inside = s.colour
	for _, letter := range plain.text {
		glyph, _ := face.NominalGlyph(letter) // the run has only letters that its font can draw
		if outline, ok := face.GlyphData(glyph).(font.GlyphOutline); ok && len(outline.Segments) > 0 {
			trace(r, outline, x, y, scale)
		}
		x += scale * float64(face.HorizontalAdvance(glyph))
	}
}

func (r *raster) load(picture sheet.Picture) size {
	if r.pictures[picture.Hash] == nil {
		flat, err := flatten(picture)
		if err != nil {
			r.err = err
			return size{}
		}
		r.pictures[picture.Hash] = flat
	}
	extent := r.pictures[picture.Hash].Bounds().Size()
	return size{float64(extent.X), float64(extent.Y)}
}

func (r *raster) picture(picture sheet.Picture, x, y, width, height float64) {
	from, k := r.pictures[picture.Hash], r.scale
	frame := image.Rect(int(x*k), int(y*k), int((x+width)*k), int((y+height)*k))
	draw.BiLinear.Scale(r.pixels, frame, from, from.Bounds(), draw.Src, nil)
}

// A picture of a page cannot be searched or clicked, and carries no file.
func (*raster) searchable(run, style, float64, float64, float64)   {}
func (*raster) link(*bookmark, float64, float64, float64, float64) {}
func (*raster) attach(string, []byte)                              {}
