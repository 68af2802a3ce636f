package pdf

import (
	"strings"

	"khatam/ui/textlayout"
)

// line is text that has been fitted to a width.
type line struct {
	text  string
	width float64
	// backward is set in a paragraph that reads right to left.
	backward bool
}

func (t *typecase) ruler(s style) textlayout.Ruler {
	return textlayout.Ruler{Width: func(text string) float64 { return t.width(s, text) }, Space: t.width(s, " ")}
}

// wrap fits each paragraph of a text to a width.
func (t *typecase) wrap(s style, text string, width float64) (lines []line) {
	ruler := t.ruler(s)
	for paragraph := range strings.SplitSeq(drawable(text), "\n") {
		backward := textlayout.MostlyRightToLeft(paragraph)
		for _, fitted := range ruler.Wrap(paragraph, width) {
			lines = append(lines, line{fitted.Text, fitted.Width, backward})
		}
	}
	return lines
}

// shorten fits text on one line, with an ellipsis if need be. It is for words that are in full elsewhere.
func (t *typecase) shorten(s style, text string, width float64) line {
	text = strings.ReplaceAll(text, "\n", " ")
	if lines := t.wrap(s, text, width); len(lines) == 1 {
		return lines[0]
	}
	ellipsis := t.width(s, "…")
	first := t.wrap(s, text, width-ellipsis)[0]
	first.text, first.width = first.text+"…", first.width+ellipsis
	return first
}

// extent is the width of text's longest word, and of all of it on one line.
func (t *typecase) extent(s style, text string) (word, whole float64) {
	space := t.width(s, " ")
	for _, one := range textlayout.Words(drawable(text)) {
		width := t.width(s, one)
		word, whole = max(word, width), whole+width+space
	}
	return word, max(0, whole-space)
}
