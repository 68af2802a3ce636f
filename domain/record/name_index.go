package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Naming is a name that a record has, or once had.
type Naming struct {
	Record ID
	Name   string
}

// NameIndex finds many names in a text at once: as whole words, whatever their case, accents and punctuation.
type NameIndex struct {
	byFirstWord map[string][]spelling
}

// spelling is the folded words of one way to write a name.
type spelling struct {
	Naming
	words []string
}

var (
	leadingArticle  = regexp.MustCompile(`(?i)^the\s+`)
	trailingBracket = regexp.MustCompile(`\s+\([^()]*\)$`)
)

// ShortForms gives a name as it is, and also without a leading "The" and a mark such as "(2)".
func ShortForms(name string) []string {
	forms := []string{name}
	if strings.HasSuffix(name, ")") {
		forms = append(forms, trailingBracket.ReplaceAllString(name, ""))
	}
	// Of "The Well", the one word that is left is too common to stand for it.
	if whole := forms[len(forms)-1]; strings.Count(whole, " ") > 1 {
		forms = append(forms, leadingArticle.ReplaceAllString(whole, ""))
	}
	return slices.Compact(forms)
}

// NewNameIndex indexes each name in all of its ShortForms.
func NewNameIndex(names []Naming) *NameIndex {
	index := &NameIndex{byFirstWord: map[string][]spelling{}}
	for _, naming := range names {
		for _, form := range ShortForms(naming.Name) {
			one := spelling{Naming: Naming{naming.Record, form}}
			for _, w := range wordsOf(form) {
				one.words = append(one.words, w.folded)
			}
			if len(one.words) > 0 {
				index.byFirstWord[one.words[0]] = append(index.byFirstWord[one.words[0]], one)
			}
		}
	}
	return index
}

// Empty reports whether there is no name to find.
func (n *NameIndex) Empty() bool { return len(n.byFirstWord) == 0 }

// NameMatch is a name at a place in a text, in bytes.
type NameMatch struct {
	Naming
	From, To int
}

// Find gives the wanted names in a text, from left to right. Where several start at one word, the longest counts.
func (n *NameIndex) Find(text string, wanted func(Naming) bool) (matches []NameMatch) {
	if n.Empty() {
		return nil
	}
	for words := wordsOf(text); len(words) > 0; {
		best, length := NameMatch{}, 0
		for _, candidate := range slices.Concat(n.byFirstWord[words[0].folded], n.byFirstWord[words[0].stem]) {
			if end := candidate.endIn(words); end > 0 && len(candidate.words) > length && wanted(candidate.Naming) {
				best, length = NameMatch{candidate.Naming, words[0].from, end}, len(candidate.words)
			}
		}
		if length > 0 {
			matches = append(matches, best)
		}
		words = words[max(1, length):]
	}
	return matches
}

// endIn gives where the name ends if some words start with it, and otherwise 0.
func (s spelling) endIn(words []word) int {
	last := len(s.words) - 1
	if last >= len(words) ||
		!slices.EqualFunc(s.words[:last], words[:last], func(name string, w word) bool { return name == w.folded }) {
		return 0
	}
	switch s.words[last] {
	case words[last].stem:
		return words[last].stemTo
	case words[last].folded:
		return words[last].to
	}
	return 0
}

// word is one word of a text. Its stem is what comes before a final 's, or is empty.
type word struct {
	folded, stem     string
	from, to, stemTo int
}

const apostrophes = "'‘’"

func wordsOf(text string) (words []word) {
	outside := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.M) && !strings.ContainsRune(apostrophes, r)
	}
	// These scripts put no space between words, so each sign is a word.
	alone := func(r rune) bool {
		return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
	}
	for at := 0; at < len(text); {
		first, size := utf8.DecodeRuneInString(text[at:])
		end := at + size
		for end < len(text) && !outside(first) && !alone(first) {
			next, size := utf8.DecodeRuneInString(text[end:])
			if outside(next) || alone(next) {
				break
			}
			end += size
		}
		if typed := strings.TrimRight(text[at:end], apostrophes); !outside(first) && Fold(typed) != "" {
			w := word{folded: Fold(typed), from: at, to: at + len(typed)}
			if stem := strings.TrimRight(typed[:len(typed)-1], apostrophes); len(stem) < len(typed)-1 &&
				strings.HasSuffix(w.folded, "s") {
				w.stem, w.stemTo = Fold(stem), at+len(stem)
			}
			words = append(words, w)
		}
		at = end
	}
	return words
}
