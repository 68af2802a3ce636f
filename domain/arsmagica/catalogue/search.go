package catalogue

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"khatam/domain/record"
)

// rank says how well some typed words find a line: 0 if it starts with them, 1 if its name has them all, 2 if only its
// description does, and otherwise −1.
func rank(typed string, terms []string, line record.Suggestion) int {
	switch {
	case strings.HasPrefix(Plain(line.Text), typed):
		return 0
	case record.HasTerms(line.Text, terms):
		return 1
	case record.HasTerms(line.Text+" "+line.About, terms):
		return 2
	}
	return -1
}

// Search picks the lines that some typed words find, the best first.
func Search(typed string, all []record.Suggestion) []record.Suggestion {
	var ranked [3][]record.Suggestion
	plain, terms := Plain(typed), record.Terms(typed)
	for _, line := range all {
		if place := rank(plain, terms, line); place >= 0 {
			ranked[place] = append(ranked[place], line)
		}
	}
	return slices.Concat(ranked[:]...)
}

var everyEntry = sync.OnceValue(func() (all []record.Suggestion) {
	for _, v := range Virtues() {
		about := fmt.Sprintf("%s. %s %s.", v.Price(), v.Summary, v.Acts(""))
		all = append(all, record.Suggestion{Text: v.Name, About: about})
	}
	return slices.Concat(all, AbilitySuggestions(), WeaponSuggestions(), ShieldSuggestions(), ArmorSuggestions())
})

// Lookup searches every table.
func Lookup(typed string) []record.Suggestion {
	found := Search(typed, everyEntry())
	// No entry is named "Puissant Bargain", and yet one means it.
	if meant := FindVirtue(typed).Virtue; meant != nil {
		line := everyEntry()[slices.Index(Virtues(), meant)]
		return append([]record.Suggestion{line}, record.Ticked(found, line, false)...)
	}
	return found
}
