package campaign

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Terms parts a text into the folded words that search goes by.
func Terms(text string) []string {
	return strings.FieldsFunc(record.Fold(text), func(r rune) bool { return r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// FilterWords parts what is typed into a list's filter as Query.Words takes it.
func FilterWords(text string) []string { return strings.Fields(record.Fold(text)) }

// HasTerms reports whether a text has a word that starts with each of the terms.
func HasTerms(text string, terms []string) bool {
	words := Terms(text)
	return !slices.ContainsFunc(terms, func(term string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, term) })
	})
}

// Hit is a record that a search has found.
type Hit struct {
	Row
	// Excerpt shows the match, where it is not in the name.
	Excerpt string `json:"excerpt,omitempty"`
}

// namesRanked is how many matching names are ranked. Where more match, the GM is about to type another letter.
const namesRanked = 150

// Citable lists the names that a link in a note may be completed to, the closest first.
func (c *Campaign) Citable(begun string, most int) (names []string, err error) {
	rows, err := c.named(begun, most)
	for _, row := range rows {
		if len(names) < most && !strings.ContainsAny(row.Name, "[]|") && !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
	}
	return names, err
}

// named finds records by name, the closest first. It gives more than it is asked for where it can, and may give one twice.
func (c *Campaign) named(text string, most int) ([]Row, error) {
	terms := Terms(text)
	if len(terms) == 0 {
		return nil, nil
	}
	exact, errExact := c.store.List(Query{Named: record.Fold(text), Except: append(c.Catalog.minor(), EntryKind.Key), Limit: most})
	named, errNamed := c.store.Search(Search{terms, InNames, max(most, namesRanked)})
	later := func(row Row) int { return min(1, max(strings.Index(record.Fold(row.Name), terms[0]), 0)) }
	slices.SortStableFunc(named, func(a, b Row) int { return cmp.Or(later(a)-later(b), len(a.Name)-len(b.Name)) })
	return append(exact, named...), errors.Join(errExact, errNamed)
}

// Search finds the first so many records for what is typed: by name, the closest first, and then by
// any of their text, the last written first.
func (c *Campaign) Search(text string, most int, audience sheet.Audience) ([]Hit, error) {
	terms, reach := Terms(text), InAllText
	if audience == sheet.Players {
		reach = InOpenText
	}
	hits := []Hit{}
	if len(terms) == 0 {
		return hits, nil
	}
	named, errNamed := c.named(text, most)
	view, seen := c.View(), map[record.ID]bool{}
	builder := sheet.Builder{View: view, Audience: audience}
	take := func(rows []Row) {
		for _, row := range rows {
			if len(hits) < most && !seen[row.ID] && builder.Knows(row.ID) {
				seen[row.ID], hits = true, append(hits, Hit{Row: row})
			}
		}
	}
	take(named)
	var errTexts error
	if byName := len(hits); byName < most {
		var written []Row
		written, errTexts = c.store.Search(Search{terms, reach, 3 * most})
		take(written)
		view.excerpt(hits[byName:], terms, audience)
	}
	return hits, errors.Join(errNamed, errTexts)
}

func (v *View) excerpt(hits []Hit, terms []string, audience sheet.Audience) {
	var ids []record.ID
	for _, hit := range hits {
		if !HasTerms(hit.Name, terms) {
			ids = append(ids, hit.ID)
		}
	}
	v.load(ids)
	for i := range hits {
		if hit := &hits[i]; v.read[hit.ID] != nil && slices.Contains(ids, hit.ID) {
			wanted := terms[slices.IndexFunc(terms, func(term string) bool { return !HasTerms(hit.Name, []string{term}) })]
			eachText(v.read[hit.ID], func(text string, open bool) {
				if hit.Excerpt == "" && (open || audience == sheet.GM) && strings.Contains(record.Fold(text), wanted) {
					hit.Excerpt = around(text, wanted)
				}
			})
		}
	}
}

// around gives the words on either side of a term's first match.
func around(text, term string) string {
	const before, after = 4, 10
	words := strings.Fields(text)
	at := slices.IndexFunc(words, func(word string) bool { return HasTerms(word, []string{term}) })
	if at < 0 {
		return ""
	}
	excerpt := strings.Join(words[max(0, at-before):min(len(words), at+after)], " ")
	if at > before {
		excerpt = "…" + excerpt
	}
	return record.Clip(excerpt, 120)
}
