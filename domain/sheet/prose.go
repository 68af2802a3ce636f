package sheet

import (
	"slices"
	"strings"

	"khatam/domain/record"
)

// Prose is running text.
type Prose struct {
	Text string
	// Aside marks a remark on what stands above it.
	Aside  bool
	Secret Secret
	// Spans, if there are any, are the text again, part by part. A medium that draws none loses only the styles.
	Spans []Span
	Look  Look
}

// Span is a part of a paragraph.
type Span struct {
	Text               string
	Bold, Italic, Code bool
	Link               record.ID
	// Missing is the name in a link that no record has, which the GM may want to add.
	Missing string `json:",omitzero"`
}

// Look is the sort of paragraph that a note has.
type Look int

// The looks.
const (
	Paragraph Look = iota
	Subheading
	Quotation
)

func (p Prose) empty() bool { return p.Text == "" }

// Stressed gives the text line by line, in runs that differ only in being bold or italic.
// It gives nil if none is either.
func (p Prose) Stressed() [][]Span {
	if !slices.ContainsFunc(p.Spans, func(s Span) bool { return s.Bold || s.Italic }) {
		return nil
	}
	lines := make([][]Span, 1)
	for _, span := range p.Spans {
		for i, text := range strings.Split(span.Text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			line := &lines[len(lines)-1]
			if last := len(*line) - 1; last >= 0 && (*line)[last].Bold == span.Bold &&
				(*line)[last].Italic == span.Italic {
				(*line)[last].Text += text
			} else if text != "" {
				*line = append(*line, Span{Text: text, Bold: span.Bold, Italic: span.Italic})
			}
		}
	}
	return lines
}
