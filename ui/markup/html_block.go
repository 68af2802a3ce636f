package markup

import (
	"fmt"
	"strings"

	"khatam/domain/sheet"
)

func (h *hypertext) block(block sheet.Block) {
	switch block := block.(type) {
	case sheet.Facts:
		h.facts("facts", block)
	case sheet.Scores:
		h.facts("scores", sheet.Facts(block))
	case sheet.Table:
		h.table(block)
	case sheet.Tracks:
		h.tracks(block)
	case sheet.Notice:
		h.element("p", ` class="notice"`, block.Text)
	case sheet.Prose:
		attributes := ` dir="auto"`
		if block.Aside {
			attributes = ` class="aside"`
		}
		tag := [...]string{sheet.Paragraph: "p", sheet.Subheading: "h4", sheet.Quotation: "blockquote"}[block.Look]
		if lines := block.Stressed(); lines != nil {
			h.writef("<%s%s>%s</%s>\n", tag, attributes, stressedHTML(lines), tag)
			return
		}
		for _, lines := range paragraphs(block.Text) {
			h.element(tag, attributes, strings.Join(lines, "\n"))
		}
	default:
		h.illustration(block, "A picture")
	}
}

func stressedHTML(lines [][]sheet.Span) string {
	written := make([]string, len(lines))
	for i, line := range lines {
		for _, span := range line {
			text := escaped(span.Text)
			if span.Italic {
				text = "<em>" + text + "</em>"
			}
			if span.Bold {
				text = "<strong>" + text + "</strong>"
			}
			written[i] += text
		}
	}
	return strings.Join(written, "\n")
}

func (h *hypertext) facts(class string, facts sheet.Facts) {
	h.writef("<dl class=%q>\n", class)
	for _, fact := range facts {
		h.WriteString("<div>")
		h.element("dt", "", fact.Label)
		h.element("dd", classOf(fact.Value.Tone), fact.Value.Text)
		h.WriteString("</div>\n")
	}
	h.WriteString("</dl>\n")
}

func (h *hypertext) table(table sheet.Table) {
	h.WriteString("<table>\n")
	if table.Head != nil {
		h.WriteString("<thead><tr>\n")
		for _, text := range table.Head {
			h.element("th", ` scope="col"`, text)
		}
		h.WriteString("</tr></thead>\n")
	}
	for _, row := range table.Rows {
		h.WriteString("<tr>\n")
		for i, cell := range row {
			if i == 0 && len(row) > 1 && cell.Text != "" {
				h.element("th", ` scope="row"`+classOf(cell.Tone), cell.Text)
			} else {
				h.element("td", classOf(cell.Tone), cell.Text)
			}
		}
		h.WriteString("</tr>\n")
	}
	h.WriteString("</table>\n")
}

// tracks gives a screen reader a count, in place of a row of boxes.
func (h *hypertext) tracks(tracks sheet.Tracks) {
	h.WriteString("<table>\n")
	for _, track := range tracks {
		h.WriteString("<tr>\n")
		h.element("th", ` scope="row"`, track.Label)
		h.WriteString("<td>")
		h.element("span", fmt.Sprintf(` class="boxes" role="img" aria-label="%d of %d marked"`, track.Marked, track.Boxes), boxesOf(track))
		h.WriteString("</td>\n")
		h.element("td", classOf(sheet.Faint), track.Note)
		h.WriteString("</tr>\n")
	}
	h.WriteString("</table>\n")
}
