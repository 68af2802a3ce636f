package markup

import (
	_ "embed"
	"fmt"
	"html"
	"strings"

	"khatam/domain/sheet"
)

//go:embed sheet.css
var stylesheet string

// HTML writes a document as one file that loads nothing else and runs no script.
func HTML(document sheet.Document) string {
	var h hypertext
	h.WriteString("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n" +
		"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n" +
		"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
	h.element("title", "", sheet.Dotted(document.Title, document.Audience.Copy()))
	h.WriteString("<style>\n" + stylesheet)
	// A browser that prints the file repeats this on each page.
	h.writef("@page { @top-right { content: %q; font-weight: bold } @bottom-right { content: counter(page) } }\n", document.Audience.Copy())
	h.WriteString("</style>\n</head>\n<body>\n<main>\n")
	number := 0
	walk(document, func(page sheet.Page, level int, contents []sheet.Page) {
		number++
		h.writef("<article id=\"page-%d\">\n", number)
		h.page(page, level, mark(document, level))
		if contents != nil {
			h.contents(contents, number+1)
		}
		h.WriteString("</article>\n")
	})
	h.WriteString("</main>\n")
	h.element("footer", "", sheet.Dotted(document.Source, document.Audience.Copy()))
	h.WriteString("</body>\n</html>\n")
	return h.String()
}

type hypertext struct{ strings.Builder }

func (h *hypertext) writef(format string, values ...any) {
	fmt.Fprintf(&h.Builder, format, values...)
}

func escaped(text string) string { return html.EscapeString(visible(text)) }

// element puts users' text between two tags.
func (h *hypertext) element(tag, attributes, text string) {
	h.writef("<%s%s>%s</%s>\n", tag, attributes, escaped(text), tag)
}

func classOf(tone sheet.Tone) string {
	if tone == sheet.Plain {
		return ""
	}
	return ` class="` + escaped(string(tone)) + `"`
}

func (h *hypertext) page(page sheet.Page, level int, mark string) {
	if mark != "" {
		h.element("p", ` class="mark"`, mark)
	}
	h.WriteString("<header>\n<div>\n")
	h.element(fmt.Sprint("h", level), "", page.Title)
	if page.Subtitle != "" {
		h.element("p", ` class="aside"`, page.Subtitle)
	}
	h.WriteString("</div>\n")
	h.illustration(page.Emblem, "The emblem of "+page.Title)
	h.WriteString("</header>\n")
	for _, notice := range page.Notices {
		h.block(notice)
	}
	for _, section := range page.Sections {
		if section.Wide {
			h.WriteString("<section>\n")
		} else {
			h.WriteString("<section class=\"narrow\">\n")
		}
		if section.Title != "" {
			h.element(fmt.Sprint("h", level+1), ` class="section"`, section.Title)
		}
		for _, block := range section.Blocks {
			h.block(block)
		}
		h.WriteString("</section>\n")
	}
}

func (h *hypertext) contents(entries []sheet.Page, first int) {
	h.WriteString("<nav>\n<h2 class=\"section\">Contents</h2>\n<ol>\n")
	for i, entry := range entries {
		h.WriteString("<li>")
		h.element("a", fmt.Sprintf(` href="#page-%d"`, first+i), entry.Title)
		h.element("span", ` class="faint"`, entry.Subtitle)
		h.WriteString("</li>\n")
	}
	h.WriteString("</ol>\n</nav>\n")
}
