package pdf

import (
	"slices"

	"khatam/ui/textlayout"

	"golang.org/x/text/unicode/bidi"
)

// visual gives a line's runs from left to right.
func (t *typecase) visual(face *typeface, line string, backward bool) (runs []run) {
	for _, part := range textlayout.Runs(line, backward) {
		more := t.runs(face, part.Text)
		if part.RightToLeft {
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
