package pdf

import (
	"slices"

	"khatam/domain/sheet"
)

// masthead heads a page with its title, and with its emblem at the right.
func (s setter) masthead(page sheet.Page, titleSize, emblemSide float64) []strip {
	emblem, words := s.within(emblemSide).illustration(page.Emblem, size{emblemSide, emblemSide}), s
	if emblem != nil {
		words.width -= emblemSide + gutter
	}
	lines := slices.Concat(words.text(style{bold, titleSize, black}, page.Title, flush),
		words.text(style{italic, 1.1 * s.size, grey}, page.Subtitle, flush))
	above := strip{gap: 2.4 * s.size, height: max(0, heightOf(emblem)-heightOf(lines)), draw: func(x, y float64) {
		drawAll(emblem, x+s.width-emblemSide, y)
	}}
	below := strip{height: 7, draw: func(x, y float64) {
		s.rule(red, 1.3, x, y+4, s.width)
		s.rule(red, 0.4, x, y+6.5, s.width)
	}}
	return tie(slices.Concat([]strip{above}, lines, []strip{below}))
}

// titlePage opens a booklet.
func (s setter) titlePage(page sheet.Page) []strip {
	const emblemSide = 190
	space := func(height float64) []strip { return []strip{{height: height, draw: func(float64, float64) {}}} }
	return slices.Concat(
		space(70),
		s.text(style{bold, 30, black}, page.Title, centred),
		s.text(style{italic, 13, grey}, page.Subtitle, centred),
		spaced(30, s.illustration(page.Emblem, size{emblemSide, emblemSide})), spaced(40, space(0)),
	)
}

// star draws the eight-pointed seal that Khatam is named for.
func (p *pen) star(centre sheet.Point, radius float64) {
	var star sheet.Figure
	for _, start := range []float64{0, 0.125} {
		square := sheet.Line{Tone: sheet.Faint}
		for corner := range 5 {
			square.Points = append(square.Points, centre.Toward(start+float64(corner)/4, radius))
		}
		star.Lines = append(star.Lines, square)
	}
	p.figure(star, 0, 0, 1)
}
