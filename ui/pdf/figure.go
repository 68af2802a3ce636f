package pdf

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // a picture is a PNG or a JPEG
	"image/png"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"

	"khatam/domain/sheet"
)

// illustration centres a figure or a picture, as large as fits a frame.
func (s setter) illustration(block sheet.Block, frame size) []strip {
	var natural size
	var paint func(x, y, scale float64)
	switch block := block.(type) {
	case sheet.Figure:
		natural, paint = size{block.Width, block.Height}, func(x, y, scale float64) { s.figure(block, x, y, scale) }
	case sheet.Picture:
		natural = s.embed(block)
		paint = func(x, y, scale float64) {
			s.pdf.ImageOptions(string(block.Hash), x, y, natural.width*scale,
				natural.height*scale, false, fpdf.ImageOptions{}, 0, "")
		}
	}
	if natural.width <= 0 || natural.height <= 0 {
		return nil
	}
	scale := min(frame.width/natural.width, frame.height/natural.height)
	return []strip{{
		height: natural.height * scale, draw: func(x, y float64) { paint(x+(s.width-natural.width*scale)/2, y, scale) },
	}}
}

func inkOf(tone sheet.Tone) (ink colour, weight float64) {
	switch tone {
	case sheet.Faint:
		return grey, 0.5
	case sheet.Accent:
		return red, 0.9
	}
	return black, 0.9
}

func (p *pen) figure(figure sheet.Figure, x, y, scale float64) {
	for _, area := range figure.Areas {
		corners := make([]fpdf.PointType, len(area.Points))
		for i, point := range area.Points {
			corners[i] = fpdf.PointType{X: x + point.X*scale, Y: y + point.Y*scale}
		}
		p.washed(area.Tone, area.Wash, func() { p.pdf.Polygon(corners, "F") })
	}
	for _, line := range figure.Lines {
		p.stroke(inkOf(line.Tone))
		for i, point := range line.Points {
			if i == 0 {
				p.pdf.MoveTo(x+point.X*scale, y+point.Y*scale)
			} else {
				p.pdf.LineTo(x+point.X*scale, y+point.Y*scale)
			}
		}
		p.pdf.DrawPath("D")
	}
	for _, ring := range figure.Rings {
		circle := func(how string) { p.pdf.Circle(x+ring.Centre.X*scale, y+ring.Centre.Y*scale, ring.Radius*scale, how) }
		if p.washed(ring.Tone, ring.Strength(), func() { circle("F") }); !ring.Soft {
			p.stroke(inkOf(ring.Tone))
			circle("D")
		}
	}
	for _, label := range figure.Labels {
		ink, _ := inkOf(label.Tone)
		words, under, middle := style{regular, 8, ink}, style{regular, 7, grey}, y+label.At.Y*scale
		if label.Under != "" {
			middle -= under.leading() / 2
			p.squeezed(under, label.Under, x+label.At.X*scale, middle+under.leading(), label.Room*scale)
		}
		p.squeezed(words, label.Text, x+label.At.X*scale, middle, label.Room*scale)
	}
}

// washed fills a shape with a thin coat of a tone.
func (p *pen) washed(tone sheet.Tone, strength float64, fill func()) {
	if strength > 0 {
		ink, _ := inkOf(tone)
		p.fill(ink)
		p.pdf.SetAlpha(strength, "Normal")
		fill()
		p.pdf.SetAlpha(1, "Normal")
	}
}

// embed adds a picture to the file once. It is drawn anew on white, because fpdf refuses some sorts of
// PNG, and no larger than paper can show.
func (p *pen) embed(picture sheet.Picture) size {
	const mostPixels = 700
	name := string(picture.Hash)
	if p.pdf.GetImageInfo(name) == nil {
		original, _, err := image.Decode(bytes.NewReader(picture.Data))
		if err != nil {
			p.pdf.SetError(fmt.Errorf("a picture is damaged: %w", err))
			return size{}
		}
		from := original.Bounds().Size()
		longest := max(mostPixels, from.X, from.Y)
		flat := image.NewRGBA(image.Rect(0, 0, max(1, from.X*mostPixels/longest), max(1, from.Y*mostPixels/longest)))
		draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
		draw.BiLinear.Scale(flat, flat.Bounds(), original, original.Bounds(), draw.Over, nil)
		var encoded bytes.Buffer
		p.pdf.SetError(png.Encode(&encoded, flat))
		p.pdf.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: "png"}, &encoded)
	}
	if p.pdf.Err() {
		return size{}
	}
	width, height := p.pdf.GetImageInfo(name).Extent()
	return size{width, height}
}
