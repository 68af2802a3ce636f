package widgets

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/picture"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// The sides of a face: beside a line of text, in a row or on a card, and at the head of a page.
const (
	TinyFace  = 20
	SmallFace = 34
	LargeFace = 88
)

type face struct {
	widget.BaseWidget
	block sheet.Block
	side  float32
}

// Face shows a portrait or a seal. With nil it takes no room.
func Face(block sheet.Block, side float32) fyne.CanvasObject {
	f := &face{block: block, side: side}
	f.ExtendBaseWidget(f)
	f.Hidden = block == nil
	return f
}

// Faced sets a face beside some words.
func Faced(block sheet.Block, side float32, words fyne.CanvasObject) *fyne.Container {
	return Row(4+side/7, Middle, 1, Face(block, side), words)
}

func (f *face) MinSize() fyne.Size { return fyne.NewSquareSize(f.side) }

// CreateRenderer makes the image once. A new one at each layout would have Fyne paint the window without end.
func (f *face) CreateRenderer() fyne.WidgetRenderer {
	shown := &canvas.Image{FillMode: canvas.ImageFillContain}
	switch block := f.block.(type) {
	case sheet.Picture:
		shown.Image, shown.CornerRadius = thumbnail(block, f.side), f.side/7
	case sheet.Figure:
		shown.Resource = sealPicture(block, f.side)
	}
	return widget.NewSimpleRenderer(shown)
}

// thumbnails saves decoding a portrait for every row and card. Only the UI goroutine touches it.
var thumbnails = map[thumbnailKey]image.Image{}

type thumbnailKey struct {
	hash record.Hash
	side int
}

func thumbnail(portrait sheet.Picture, side float32) image.Image {
	const mostKept, sharpness = 200, 3
	key := thumbnailKey{portrait.Hash, sharpness * int(max(side, SmallFace))}
	if thumbnails[key] == nil {
		if len(thumbnails) >= mostKept {
			clear(thumbnails)
		}
		thumbnails[key], _ = picture.Decode(portrait.Data, key.side) // a damaged one leaves a gap
	}
	return thumbnails[key]
}

// sealTints tell one seal from another at a glance. They are dark enough for gold in either theme.
var sealTints = []string{"#27407e", "#6b2737", "#1f5a4e", "#54307a", "#7a4419", "#1d566e", "#4a5420", "#722a5e"}

// sealPicture is one texture, where the seal's own strokes would be thirty things to paint.
func sealPicture(seal sheet.Figure, side float32) fyne.Resource {
	const gold, ivory = "#e6c170", "#f6efdc"
	thickness := max(1.4, 100/side)
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg viewBox="-2 -2 104 104"><circle cx="50" cy="50" r="51" fill="%s"/>`,
		sealTints[crc32.ChecksumIEEE([]byte(seal.Caption))%uint32(len(sealTints))])
	inks := map[bool]string{true: gold, false: ivory}
	for _, line := range seal.Lines {
		if line.Tone == sheet.Accent && side <= SmallFace {
			continue
		} // the marks on the rim would blur
		fmt.Fprintf(&svg, `<path fill="none" stroke="%s" stroke-width="%f" stroke-linejoin="round" d="M`, inks[line.Tone == sheet.Accent], thickness)
		for _, point := range line.Points {
			fmt.Fprintf(&svg, " %.1f %.1f", point.X, point.Y)
		}
		svg.WriteString(`"/>`)
	}
	for _, ring := range seal.Rings {
		fmt.Fprintf(&svg, `<circle cx="%.1f" cy="%.1f" r="%.1f" stroke="%s" stroke-width="%f" fill="%[4]s" fill-opacity="%[6]f"/>`,
			ring.Centre.X, ring.Centre.Y, ring.Radius, inks[ring.Tone == sheet.Accent], 0.8*thickness, ring.Strength())
	}
	svg.WriteString("</svg>")
	return fyne.NewStaticResource(fmt.Sprintf("seal-%x.svg", sha256.Sum256(svg.Bytes())), svg.Bytes())
}
