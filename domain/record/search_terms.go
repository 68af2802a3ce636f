package record

import (
	"slices"
	"strings"
	"unicode"
)

// Terms parts a text into the folded words that search goes by.
func Terms(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool {
		return r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// FilterWords parts what is typed into a list's filter as Query.Words takes it.
func FilterWords(text string) []string { return strings.Fields(Fold(text)) }

// HasTerms reports whether a text has a word that starts with each of the terms.
func HasTerms(text string, terms []string) bool {
	words := Terms(text)
	return !slices.ContainsFunc(terms, func(term string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, term) })
	})
}
