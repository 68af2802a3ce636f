package markup

import (
	"regexp"
	"strings"

	"khatam/domain/sheet"
)

// Markdown writes a document in CommonMark, with GitHub's tables.
func Markdown(document sheet.Document) string {
	var m markdown
	walk(document, func(page sheet.Page, level int, contents []sheet.Page) {
		m.heading(level, page.Title)
		m.paragraph(sheet.Dotted(page.Subtitle, mark(document, level)))
		for _, notice := range page.Notices {
			m.block(notice)
		}
		for _, section := range page.Sections {
			m.heading(level+1, section.Title)
			for _, block := range section.Blocks {
				m.block(block)
			}
		}
		if contents != nil {
			m.heading(level+1, "Contents")
			m.block(contentsOf(contents))
		}
	})
	m.paragraph(sheet.Dotted(document.Source, document.Audience.Copy()))
	return strings.TrimSuffix(m.String(), "\n")
}

type markdown struct{ strings.Builder }

var (
	// Entities for <, > and &, because some readers of Markdown let a tag through after a backslash.
	signs = strings.NewReplacer("<", "&lt;", ">", "&gt;", "&", "&amp;", `\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
		"|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`, "@", `\@`, "://", `\://`, "www.", `www\.`)
	// opener is what would begin a list or a rule, or underline a heading, at the start of a line.
	opener = regexp.MustCompile(`^(\d*)([-+=:.)])`)
)

// inline keeps text as text, on one line.
func inline(text string) string {
	return signs.Replace(strings.Join(strings.Fields(visible(text)), " "))
}

func (m *markdown) heading(level int, title string) {
	if title != "" {
		m.WriteString(strings.Repeat("#", level) + " " + inline(title) + "\n\n")
	}
}

func (m *markdown) paragraph(text string) {
	for _, lines := range paragraphs(text) {
		for i, line := range lines {
			lines[i] = opener.ReplaceAllString(inline(line), `$1\$2`)
		}
		m.WriteString(strings.Join(lines, "  \n") + "\n\n")
	}
}

func (m *markdown) block(block sheet.Block) {
	switch block := block.(type) {
	case sheet.Facts:
		m.facts(block)
	case sheet.Scores:
		m.table(scoreTable(block))
	case sheet.Table:
		m.table(block)
	case sheet.Tracks:
		var table sheet.Table
		for _, track := range block {
			table.Row(sheet.Words(track.Label), sheet.Words(boxesOf(track)), sheet.Words(track.Note))
		}
		m.table(table)
	case sheet.Prose:
		if block.Look == sheet.Subheading {
			m.WriteString("#### ")
		}
		m.paragraph(block.Text)
	case sheet.Notice:
		m.WriteString("> ")
		m.paragraph(strings.Join(strings.Fields(block.Text), " "))
	case sheet.Figure:
		m.paragraph(block.Caption)
	}
}

func (m *markdown) facts(facts sheet.Facts) {
	for _, fact := range facts {
		label, value := inline(fact.Label), inline(fact.Value.Text)
		if label == "" {
			m.WriteString("- " + opener.ReplaceAllString(value, `$1\$2`) + "\n")
		} else {
			m.WriteString("- **" + label + ":** " + value + "\n")
		}
	}
	m.WriteString("\n")
}

func (m *markdown) table(table sheet.Table) {
	head := make([]string, table.Columns())
	for i, text := range table.Head {
		head[i] = inline(text)
	}
	m.WriteString("| " + strings.Join(head, " | ") + " |\n" + strings.Repeat("|---", len(head)) + "|\n")
	for _, row := range table.Rows {
		for _, cell := range row {
			m.WriteString("| " + inline(cell.Text) + " ")
		}
		m.WriteString("|\n")
	}
	m.WriteString("\n")
}
