// Package markup writes a sheet.Document as HTML or Markdown. Whatever users typed stays text in both.
package markup

import (
	"strings"
	"unicode"

	"khatam/domain/sheet"
)

// walk visits each page with the level of its heading. A booklet's title page comes with its entries.
func walk(document sheet.Document, visit func(page sheet.Page, level int, contents []sheet.Page)) {
	for _, chapter := range document.Chapters {
		if chapter.Booklet {
			visit(chapter.Page, 1, chapter.Entries)
		} else {
			visit(chapter.Page, 1, nil)
		}
		for _, entry := range chapter.Entries {
			visit(entry, 2, nil)
		}
	}
	for _, card := range document.Cards {
		visit(card, 1, nil)
	}
}

// mark heads each chapter of a GM copy.
func mark(document sheet.Document, level int) string {
	if document.Audience == sheet.GM && level == 1 {
		return document.Audience.Copy() + ", not for players"
	}
	return ""
}

func boxesOf(track sheet.Track) string {
	return strings.Repeat("☒", track.Marked) + strings.Repeat("☐", max(0, track.Boxes-track.Marked))
}

// paragraphs splits text at its blank lines, and each part into lines.
func paragraphs(text string) (all [][]string) {
	open := false
	for line := range strings.Lines(visible(text)) {
		switch line = strings.TrimSpace(line); {
		case line == "":
			open = false
		case open:
			all[len(all)-1] = append(all[len(all)-1], line)
		default:
			all, open = append(all, []string{line}), true
		}
	}
	return all
}

// visible keeps users' text from steering a terminal that the file is shown in.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}
