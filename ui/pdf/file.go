package pdf

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"

	"codeberg.org/go-pdf/fpdf"
	"github.com/go-text/typesetting/di"

	"khatam/domain/sheet"
)

// file is the surface that becomes a PDF.
type file struct {
	*fpdf.Fpdf
	// embedded are the fonts in use. Each costs time and bytes, so none is added before it is needed.
	embedded map[*typeface]bool
	chosen   style
}

var _ surface = (*file)(nil)

func newFile(paper size) *file {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.width, Ht: paper.height}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCatalogSort(true)
	pdf.SetLineCapStyle("round")
	pdf.SetLineJoinStyle("round")
	return &file{Fpdf: pdf, embedded: map[*typeface]bool{}}
}

func (f *file) choose(face *typeface, size float64) {
	if !f.embedded[face] {
		f.embedded[face] = true
		f.AddUTF8FontFromBytes(face.name, "", face.ttf)
	}
	if wanted := (style{face: face, size: size}); wanted != f.chosen {
		f.chosen = wanted
		f.SetFont(face.name, "", size)
	}
}

func (f *file) letters(r run, s style, x, y float64) {
	f.SetTextColor(s.colour[0], s.colour[1], s.colour[2])
	f.choose(r.face, s.size)
	f.Text(x, y, string(r.text))
}

func (f *file) searchable(r run, s style, x, y, width float64) {
	hidden := slices.DeleteFunc(slices.Clone(r.text), func(r rune) bool { return r > lastPlain })
	if r.glyphs.Direction == di.DirectionRTL {
		slices.Reverse(hidden)
	}
	f.choose(r.face, s.size)
	if natural := f.GetStringWidth(string(hidden)); natural > 0 {
		f.RawWriteStr(fmt.Sprintf("3 Tr %.2f Tz", 100*width/natural))
		f.Text(x, y, string(hidden))
		f.RawWriteStr("0 Tr 100 Tz")
	}
}

// load adds a picture to the file once.
func (f *file) load(picture sheet.Picture) size {
	name := string(picture.Hash)
	if f.GetImageInfo(name) == nil {
		flat, err := flatten(picture)
		if err != nil {
			f.SetError(err)
			return size{}
		}
		var encoded bytes.Buffer
		f.SetError(png.Encode(&encoded, flat))
		f.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: "png"}, &encoded)
	}
	if f.Err() {
		return size{}
	}
	width, height := f.GetImageInfo(name).Extent()
	return size{width, height}
}

func (f *file) picture(picture sheet.Picture, x, y, width, height float64) {
	f.ImageOptions(string(picture.Hash), x, y, width, height, false, fpdf.ImageOptions{}, 0, "")
}

func (f *file) link(to *bookmark, x, y, width, height float64) {
	link := f.AddLink()
	f.SetLink(link, to.y, to.leaf)
	f.Link(x, y, width, height, link)
}

// attach keeps one file, which is all that a document has.
func (f *file) attach(name string, content []byte) {
	f.SetAttachments([]fpdf.Attachment{{Content: content, Filename: plainRunes(name)}})
}
