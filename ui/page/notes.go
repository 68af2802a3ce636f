package page

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/look"
	"khatam/ui/parts"
)

func (p Painter) prose(prose sheet.Prose) fyne.CanvasObject {
	var body fyne.CanvasObject = parts.Body(prose.Text)
	if len(prose.Spans) > 0 {
		pieces := make([]parts.Piece, len(prose.Spans))
		for i, span := range prose.Spans {
			pieces[i] = p.piece(span)
		}
		body = parts.Rich(pieces...)
	}
	switch prose.Look {
	case sheet.Subheading:
		return parts.Column(0, parts.Gap(3), parts.Body(prose.Text).Sized(15).Bold())
	case sheet.Quotation:
		return parts.Tinted(sheet.Faint, 12, 6, body)
	}
	return body
}

func (p Painter) piece(span sheet.Span) parts.Piece {
	if span.Link != "" && p.Open != nil {
		// One control for the whole name, which so never wraps.
		return parts.Piece{Words: strings.ReplaceAll(span.Text, " ", "\u00a0"), Draw: func(string) fyne.CanvasObject {
			return parts.NewTap(span.Text, styled(span, span.Text).Coloured(theme.ColorNameHyperlink), func() { p.Open(span.Link) })
		}}
	}
	return parts.Piece{Words: span.Text, Draw: func(word string) fyne.CanvasObject { return styled(span, word) }}
}

func styled(span sheet.Span, words string) *parts.Text {
	switch text := parts.Body(words); {
	case span.Code:
		return text.Faced(theme.DefaultTextMonospaceFont())
	case span.Bold:
		return text.Bold()
	case span.Italic:
		return text.Faced(look.Italic)
	default:
		return text
	}
}
