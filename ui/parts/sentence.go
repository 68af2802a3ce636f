package parts

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence gives an error's message a capital and a full stop.
func Sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}
