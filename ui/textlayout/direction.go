package textlayout

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// firstHebrew begins the first block of Unicode that runs right to left.
const firstHebrew = 0x590

// IsRightToLeft reports whether a letter is of a script such as Arabic or Hebrew.
func IsRightToLeft(r rune) bool {
	if r < firstHebrew {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// HasRightToLeft reports whether any letter of a text runs right to left.
func HasRightToLeft(text string) bool { return strings.ContainsFunc(text, IsRightToLeft) }

// MostlyRightToLeft reports whether most of a paragraph's letters run right to left.
func MostlyRightToLeft(text string) bool {
	lead := 0
	for _, r := range text {
		if IsRightToLeft(r) {
			lead++
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	return lead > 0
}

// Run is a part of a line that reads one way.
type Run struct {
	Text        string
	RightToLeft bool
}

// Runs splits a line by direction, and orders the parts from left to right. It is told which way the paragraph reads.
func Runs(line string, rightToLeft bool) (parts []Run) {
	if !rightToLeft && !HasRightToLeft(line) {
		return []Run{{Text: line}}
	}
	mark := "\u200e"
	if rightToLeft {
		mark = "\u200f"
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(mark + line) // neither fails on one line that is not empty
	order, _ := paragraph.Order()
	for i := range order.NumRuns() {
		part := order.Run(i)
		parts = append(parts, Run{strings.TrimPrefix(part.String(), mark), part.Direction() == bidi.RightToLeft})
	}
	if rightToLeft {
		slices.Reverse(parts)
		return parts
	}
	// A number between two right-to-left runs is part of their phrase.
	for first := 0; first < len(parts); first++ {
		last := first
		for parts[first].RightToLeft && last+2 < len(parts) &&
			!strings.ContainsFunc(parts[last+1].Text, unicode.IsLetter) {
			last += 2
		}
		if parts[last].RightToLeft && last+1 < len(parts) {
			// A number after the phrase stays after it, and so must the space between them.
			phrase := strings.TrimRightFunc(parts[last].Text, func(r rune) bool {
				return !unicode.In(r, unicode.L, unicode.M, unicode.Pe)
			})
			parts[last].Text, parts[last+1].Text = phrase, parts[last].Text[len(phrase):]+parts[last+1].Text
		}
		slices.Reverse(parts[first : last+1])
		first = last
	}
	return parts
}
