package sheet

import (
	"slices"

	"github.com/yuin/goldmark/text"
)

// Manual lays out a page of the manual, a section for each heading. A link to another page has its file for an id.
func Manual(source []byte) (page Page) {
	n := &notes{source: source, manual: true}
	n.children(markdown.Parse(text.NewReader(source)), Paragraph, "")
	for _, block := range n.blocks {
		prose, _ := block.(Prose)
		switch {
		case prose.Look == Subheading && page.Title == "":
			page.Title, page.Sections = prose.Text, []Section{{Wide: true}}
		case prose.Look == Subheading:
			page.Sections = append(page.Sections, Section{Title: prose.Text, Wide: true})
		case !block.empty() && len(page.Sections) > 0:
			page.Sections[len(page.Sections)-1].Blocks = append(page.Sections[len(page.Sections)-1].Blocks, block)
		}
	}
	page.Sections = slices.DeleteFunc(page.Sections, func(s Section) bool { return len(s.Blocks) == 0 })
	return page
}
