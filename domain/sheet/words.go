package sheet

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital starts a sentence with a name such as "the Operator". Any other name is left as it was typed.
func Capital(text string) string {
	if rest, found := strings.CutPrefix(text, "the "); found {
		return "The " + rest
	}
	return text
}

// Listed writes "A, B and C".
func Listed(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Dotted joins the parts that are not empty, as "Level 6 · N/L".
func Dotted(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

// Sentence gives some words a capital and a full stop.
func Sentence(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(words[size:], ".") + "."
}
