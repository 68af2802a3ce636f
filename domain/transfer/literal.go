package transfer

import (
	"strconv"
	"strings"
)

// An empty cell says nothing, and spaces around a cell's text mean nothing. These say otherwise.
const (
	cleared     = "(none)"
	literalFrom = "⟦"
	literalTo   = "⟧"
)

func quoted(text string) string {
	unstorable := strings.ContainsFunc(text, func(r rune) bool {
		return (r < ' ' && r != '\n' && r != '\t') || r == '\uFFFE' || r == '\uFFFF'
	})
	if !unstorable && !strings.EqualFold(text, cleared) && !isErrorValue(text) &&
		text == strings.TrimSpace(text) && !strings.HasPrefix(text, literalFrom) {
		return text
	}
	if unstorable || strings.HasPrefix(text, `"`) { // a workbook's XML holds no control character
		text = strconv.Quote(text)
	}
	return literalFrom + text + literalTo
}

func unquoted(cell string) string {
	inner, opens := strings.CutPrefix(cell, literalFrom)
	inner, closes := strings.CutSuffix(inner, literalTo)
	switch {
	case strings.EqualFold(cell, cleared):
		return ""
	case !opens || !closes:
		return cell
	}
	if text, err := strconv.Unquote(inner); err == nil && inner[0] == '"' {
		return text
	}
	return inner
}
