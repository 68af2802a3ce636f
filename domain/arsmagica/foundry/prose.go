package foundry

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// reference is Foundry's own link, as "@UUID[Item.abc]{Second Sight}".
var reference = regexp.MustCompile(`@\w+\[[^\]]*\]\{([^}]*)\}`)

// prose gives the words of some HTML, a paragraph to a line.
func prose(markup word) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(reference.ReplaceAllString(string(markup), "$1")))
	for tokens.Next() != html.ErrorToken {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			text.WriteString(strings.ReplaceAll(token.Data, "\n", " "))
		case token.Type == html.StartTagToken && (token.Data == "script" || token.Data == "style"):
			tokens.Next()
		case token.Data == "td" || token.Data == "th":
			text.WriteString(" ")
		case slices.Contains([]string{"p", "br", "div", "li", "tr", "section", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}, token.Data):
			text.WriteString("\n")
		}
	}
	var paragraphs []string
	for line := range strings.Lines(text.String()) {
		if line = oneLine(line); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	return strings.Join(paragraphs, "\n")
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", "")), " ")
}
