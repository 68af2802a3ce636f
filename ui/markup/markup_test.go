package markup_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	unsafe "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"khatam/domain/sheet"
	"khatam/ui/markup"
)

var awkward = []string{
	`<script>alert("x")</script>`, `"><img src=x onerror=alert(1)>`,
	`</title></style>&amp; &#60;`, "[a link](page.html) ![a](b.png) [^1]",
	"**bold** _it_ `code` ~~gone~~ \\*", "a | b", "# Heading #", "- item",
	"+ item", "1. item", "2) item", "> quote", "---", "===", "```", "    code",
	"https://example.org and www.example.org", "[ ] a task", "[ref]: page.html", "trailing \\",
}

// everywhere puts a text in each place that users' words can reach.
func everywhere(text string) sheet.Document {
	page := sheet.Page{Title: text, Subtitle: text, Notices: []sheet.Notice{{Text: text}}}
	page.Add(text,
		sheet.Prose{Text: "First line\n" + text + "\n\n" + text},
		sheet.Prose{Text: text, Spans: []sheet.Span{
			{Text: text + " and "}, {Text: text, Bold: true}, {Text: "\n"}, {Text: text, Italic: true},
		}},
		sheet.Facts{{Label: text, Value: sheet.Words(text)}, {Value: sheet.Words(text)}},
		sheet.Table{Head: []string{text, text}, Rows: [][]sheet.Cell{{sheet.Words(text), sheet.Words(text)}}},
		sheet.Scores{{Label: text, Value: sheet.Words(text)}},
		sheet.Tracks{{Label: text, Boxes: 3, Marked: 1, Note: text}},
		sheet.Figure{Caption: text, Rings: []sheet.Ring{{}}, Labels: []sheet.Label{{Text: text, Room: 1000}}},
	)
	return sheet.Document{
		Title: text, Source: text, Chapters: []sheet.Chapter{{Page: page, Entries: []sheet.Page{page}, Booklet: true}},
	}
}

func asHTML(t *testing.T, document sheet.Document) string {
	file, err := markup.HTML(document)
	require.NoError(t, err)
	return file
}

// read gives a file's elements and attributes as a browser finds them, and its text.
func read(t *testing.T, file string) (shape []string, text string) {
	root, err := html.Parse(strings.NewReader(file))
	require.NoError(t, err)
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			text += node.Data
			continue
		}
		shape = append(shape, node.Data)
		for _, attribute := range node.Attr {
			shape = append(shape, attribute.Key+"=")
		}
	}
	return shape, text
}

func TestUsersTextStaysText(t *testing.T) {
	asGitHub := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote),
		goldmark.WithRendererOptions(unsafe.WithUnsafe()))
	for name, write := range map[string]func(sheet.Document) string{
		"HTML": func(document sheet.Document) string { return asHTML(t, document) },
		"Markdown": func(document sheet.Document) string {
			var rendered strings.Builder
			require.NoError(t, asGitHub.Convert([]byte(markup.Markdown(document)), &rendered))
			return rendered.String()
		},
	} {
		plainShape, plainText := read(t, write(everywhere("Xyzzy")))
		for _, typed := range awkward {
			shape, text := read(t, write(everywhere(typed)))
			require.Equal(t, plainShape, shape, "%s: %s", name, typed)
			require.Equal(t, strings.Count(plainText, "Xyzzy"),
				strings.Count(text, strings.TrimSpace(typed)), "%s: %s", name, typed)
		}
	}
}

func TestHTMLStandsAloneAndSpeaksItsDrawings(t *testing.T) {
	file := asHTML(t, everywhere("A seal"))
	shape, _ := read(t, file)
	require.False(t, slices.ContainsFunc(shape, func(part string) bool {
		return slices.Contains([]string{"script", "link", "src="}, part)
	}))
	for _, spoken := range []string{
		`<svg role="img" aria-label="A seal"`, `aria-label="1 of 3 marked"`,
		`<th scope="col">`, `href="#page-2"`, `id="page-2"`,
	} {
		require.Contains(t, file, spoken)
	}
}
