package pdf

import (
	"strings"
	"unicode"
)

// line is text that has been fitted to a width.
type line struct {
	text  string
	width float64
	// backward is set in a paragraph that reads right to left.
	backward bool
}

// slack forgives the rounding in a width that was added up from its parts.
const slack = 0.01

// wrap breaks text between words, and inside a word that is longer than a line.
func (t *typecase) wrap(s style, text string, width float64) (lines []line) {
	space := t.width(s, " ")
	for paragraph := range strings.SplitSeq(drawable(text), "\n") {
		current := line{backward: readsBackward(paragraph)}
		for _, word := range wordsOf(paragraph) {
			for _, piece := range t.pieces(s, word, width) {
				switch length := t.width(s, piece); {
				case current.text == "":
					current.text, current.width = piece, length
				case current.width+space+length <= width+slack:
					current.text, current.width = current.text+" "+piece, current.width+space+length
				default:
					lines = append(lines, current)
					current.text, current.width = piece, length
				}
			}
		}
		lines = append(lines, current)
	}
	return lines
}

// wordsOf splits at spaces, but not at those that forbid it.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\n' })
}

// pieces cuts a word into parts that each fit a width.
func (t *typecase) pieces(s style, word string, width float64) (pieces []string) {
	if t.width(s, word) <= width+slack {
		return []string{word}
	}
	start := 0
	for at, r := range word {
		if at > start && !unicode.Is(unicode.Mn, r) && t.width(s, word[start:at]+string(r)) > width {
			pieces, start = append(pieces, word[start:at]), at
		}
	}
	return append(pieces, word[start:])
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
	for _, one := range wordsOf(drawable(text)) {
		width := t.width(s, one)
		word, whole = max(word, width), whole+width+space
	}
	return word, max(0, whole-space)
}
