package pdf

import (
	"bytes"
	"fmt"
	"image"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"

	"khatam/domain/sheet"
)

// surface is what leaves are drawn on: a PDF file, or the picture of one page.
type surface interface {
	shapes
	// letters sets a run that needs no shaping, from the left end of its baseline.
	letters(r run, s style, x, y float64)
	// searchable lays invisible letters over a run that has been drawn as curves.
	searchable(r run, s style, x, y, width float64)
	// load readies a picture to be drawn, and gives its size. A damaged one has none, and fails the document.
	load(sheet.Picture) size
	picture(picture sheet.Picture, x, y, width, height float64)
	link(to *bookmark, x, y, width, height float64)
	attach(name string, content []byte)
}

// shapes is the part of fpdf's drawing that is in use. A style has F to fill a shape, and D to draw its edge.
type shapes interface {
	SetFillColor(r, g, b int)
	SetDrawColor(r, g, b int)
	SetLineWidth(width float64)
	SetAlpha(alpha float64, blend string)
	Line(x1, y1, x2, y2 float64)
	Rect(x, y, width, height float64, style string)
	RoundedRect(x, y, width, height, radius float64, corners, style string)
	Circle(x, y, radius float64, style string)
	Polygon(corners []fpdf.PointType, style string)
	MoveTo(x, y float64)
	LineTo(x, y float64)
	CurveBezierCubicTo(x1, y1, x2, y2, x, y float64)
	DrawPath(style string)
}

// flatten draws a picture anew on white, because fpdf refuses some sorts of PNG, and no larger than paper can show.
func flatten(picture sheet.Picture) (*image.RGBA, error) {
	const mostPixels = 1400
	original, _, err := image.Decode(bytes.NewReader(picture.Data))
	if err != nil {
		return nil, fmt.Errorf("a picture is damaged: %w", err)
	}
	from := original.Bounds().Size()
	longest := max(mostPixels, from.X, from.Y)
	flat := image.NewRGBA(image.Rect(0, 0, max(1, from.X*mostPixels/longest), max(1, from.Y*mostPixels/longest)))
	draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(flat, flat.Bounds(), original, original.Bounds(), draw.Over, nil)
	return flat, nil
}
