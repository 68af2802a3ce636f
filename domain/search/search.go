// Package search finds records by their names and their text.
package search

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Hit is a record that a search has found.
type Hit struct {
	campaign.Row
	// Excerpt shows the match, where it is not in the name.
	Excerpt string `json:"excerpt,omitempty"`
}

// namesRanked is how many matching names are ranked. Where more match, the GM is about to type another letter.
const namesRanked = 150

// Citable lists the names that a link in a note may be completed to, the closest first.
func Citable(c *campaign.Campaign, begun string, most int) (names []string, err error) {
	rows, err := byName(c, begun, most)
	for _, row := range rows {
		if len(names) < most && !strings.ContainsAny(row.Name, "[]|") && !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
	}
	return names, err
}

// byName finds records by name, the closest first.
// It gives more than it is asked for where it can, and may give one twice.
func byName(c *campaign.Campaign, text string, most int) ([]campaign.Row, error) {
	terms := record.Terms(text)
	if len(terms) == 0 {
		return nil, nil
	}
	exact, errExact := c.List(campaign.Query{
		Named: record.Fold(text), Except: append(c.Catalog.MinorKinds(), chronicle.Kind.Key), Limit: most,
	})
	named, errNamed := c.Reader().Search(campaign.TextQuery{
		Words: terms, In: campaign.InNames, Limit: max(most, namesRanked),
	})
	later := func(row campaign.Row) int { return min(1, max(strings.Index(record.Fold(row.Name), terms[0]), 0)) }
	slices.SortStableFunc(named, func(a, b campaign.Row) int {
		return cmp.Or(later(a)-later(b), len(a.Name)-len(b.Name))
	})
	return append(exact, named...), errors.Join(errExact, errNamed)
}

// Find finds the first so many records for what is typed: by name, the closest first, and then by
// any of their text, the last written first.
func Find(c *campaign.Campaign, text string, most int, audience sheet.Audience) ([]Hit, error) {
	terms, reach := record.Terms(text), campaign.InAllText
	if audience == sheet.Players {
		reach = campaign.InOpenText
	}
	hits := []Hit{}
	if len(terms) == 0 {
		return hits, nil
	}
	named, errNamed := byName(c, text, most)
	view, seen := c.View(), map[record.ID]bool{}
	builder := sheet.Builder{View: view, Audience: audience}
	take := func(rows []campaign.Row) {
		for _, row := range rows {
			if len(hits) < most && !seen[row.ID] && builder.Knows(row.ID) {
				seen[row.ID], hits = true, append(hits, Hit{Row: row})
			}
		}
	}
	take(named)
	var errTexts error
	if byName := len(hits); byName < most {
		var written []campaign.Row
		written, errTexts = c.Reader().Search(campaign.TextQuery{Words: terms, In: reach, Limit: 3 * most})
		take(written)
		addExcerpts(view, hits[byName:], terms, audience)
	}
	return hits, errors.Join(errNamed, errTexts)
}

func addExcerpts(v *campaign.View, hits []Hit, terms []string, audience sheet.Audience) {
	var ids []record.ID
	for _, hit := range hits {
		if !record.HasTerms(hit.Name, terms) {
			ids = append(ids, hit.ID)
		}
	}
	v.Preload(ids)
	for i := range hits {
		if hit := &hits[i]; v.Loaded(hit.ID) != nil && slices.Contains(ids, hit.ID) {
			wanted := terms[slices.IndexFunc(terms, func(term string) bool {
				return !record.HasTerms(hit.Name, []string{term})
			})]
			campaign.EachText(v.Loaded(hit.ID), func(text string, open bool) {
				if hit.Excerpt == "" && (open || audience == sheet.GM) && strings.Contains(record.Fold(text), wanted) {
					hit.Excerpt = around(text, wanted)
				}
			})
		}
	}
}

// around gives the words on either side of a term's first match.
func around(text, term string) string {
	const before, after = 4, 10 // words
	const longest = 120         // characters
	words := strings.Fields(text)
	at := slices.IndexFunc(words, func(word string) bool { return record.HasTerms(word, []string{term}) })
	if at < 0 {
		return ""
	}
	excerpt := strings.Join(words[max(0, at-before):min(len(words), at+after)], " ")
	if at > before {
		excerpt = "…" + excerpt
	}
	return record.Clip(excerpt, longest)
}
