package pdf

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// readsBackward reports whether most of a paragraph's letters run right to left.
func readsBackward(text string) bool {
	lead := 0
	for _, r := range text {
		if runsBackward(r) {
			lead++
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	return lead > 0
}

// stretch is a part of a line that reads one way.
type stretch struct {
	text     string
	backward bool
}

// stretches splits a line by direction, and orders the parts from left to right.
func stretches(line string, backward bool) (parts []stretch) {
	if !backward && !strings.ContainsFunc(line, runsBackward) {
		return []stretch{{text: line}}
	}
	mark := "\u200e"
	if backward {
		mark = "\u200f"
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(mark + line) // neither fails on one line that is not empty
	order, _ := paragraph.Order()
	for i := range order.NumRuns() {
		part := order.Run(i)
		parts = append(parts, stretch{strings.TrimPrefix(part.String(), mark), part.Direction() == bidi.RightToLeft})
	}
	if backward {
		slices.Reverse(parts)
		return parts
	}
	// A number between two backward stretches is part of their phrase.
	for first := 0; first < len(parts); first++ {
		last := first
		for parts[first].backward && last+2 < len(parts) && !strings.ContainsFunc(parts[last+1].text, unicode.IsLetter) {
			last += 2
		}
		if parts[last].backward && last+1 < len(parts) {
			// A number after the phrase stays after it, and so must the space between them.
			phrase := strings.TrimRightFunc(parts[last].text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Pe) })
			parts[last].text, parts[last+1].text = phrase, parts[last].text[len(phrase):]+parts[last+1].text
		}
		slices.Reverse(parts[first : last+1])
		first = last
	}
	return parts
}

// visual gives a line's runs from left to right.
func (t *typecase) visual(face *typeface, line string, backward bool) (runs []run) {
	for _, part := range stretches(line, backward) {
		more := t.runs(face, part.text)
		if part.backward {
			slices.Reverse(more)
			for i := range more {
				if !more[i].shaped {
					more[i].text = []rune(bidi.ReverseString(string(more[i].text)))
				}
			}
		}
		runs = append(runs, more...)
	}
	return runs
}
