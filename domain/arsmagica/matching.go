package arsmagica

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"khatam/domain/record"
)

// PlainName is a name without the case, accents, punctuation and filler that differ from book to book.
var PlainName = memoize(func(name string) string {
	words := strings.FieldsFunc(record.Fold(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillerWords, word) })
	return strings.Replace(strings.Join(words, " "), "divine lore", "dominion lore", 1)
})

// memoize caches a function of a name, because a forecast compares the same few names thousands of times.
func memoize[T any](read func(name string) T) func(string) T {
	var known sync.Map
	return func(name string) T {
		reading, found := known.Load(name)
		if !found {
			reading, _ = known.LoadOrStore(name, read(name))
		}
		return reading.(T)
	}
}

// mentions reports whether text holds the words, whole or with an ending, whatever their case and accents.
func mentions(text, words string) bool {
	return slices.ContainsFunc([]string{"", "s", "ing", "i"}, func(ending string) bool {
		return PlainName(words) != "" && record.Names(PlainName(text), PlainName(words)+ending)
	})
}
