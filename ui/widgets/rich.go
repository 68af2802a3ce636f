package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Piece is a run of words in one style.
type Piece struct {
	Words string
	// Draw makes one of its words, with any space after it.
	Draw func(word string) fyne.CanvasObject
}

// Rich is a paragraph whose words differ in style. It wraps between words, and breaks where they do.
func Rich(pieces ...Piece) *fyne.Container {
	lines := []fyne.CanvasObject{Wrap(0)}
	var glued *fyne.Container // a word that changes style on the way, as a link with a comma after it
	for _, piece := range pieces {
		for i, line := range strings.Split(piece.Words, "\n") {
			if i > 0 {
				lines, glued = append(lines, Wrap(0)), nil
			}
			for word := range strings.SplitAfterSeq(line, " ") {
				if word == "" {
					continue
				}
				if last := lines[len(lines)-1].(*fyne.Container); glued == nil {
					glued = Wrap(0)
					Add(last, glued)
				}
				if glued.Objects = append(glued.Objects, piece.Draw(word)); strings.HasSuffix(word, " ") {
					glued = nil
				}
			}
		}
	}
	return Column(0, lines...)
}
