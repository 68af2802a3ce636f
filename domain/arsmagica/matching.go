package arsmagica

import (
	"slices"

	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/record"
)

// mentions reports whether text holds the words, whole or with an ending, whatever their case and accents.
func mentions(text, words string) bool {
	return slices.ContainsFunc([]string{"", "s", "ing", "i"}, func(ending string) bool {
		return catalogue.Plain(words) != "" && record.Names(catalogue.Plain(text), catalogue.Plain(words)+ending)
	})
}

// SearchIn offers the lines of a table as the GM types.
func SearchIn(table func() []record.Suggestion) func(string, record.View) []record.Suggestion {
	return func(typed string, _ record.View) []record.Suggestion { return catalogue.Search(typed, table()) }
}
