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

// Answers reports whether a text has a word that starts with each of the terms.
func Answers(text string, terms []string) bool {
	words := Terms(text)
	return !slices.ContainsFunc(terms, func(term string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, term) })
	})
}

func tagsOf(head *record.Header) (tags []string) {
	for _, tag := range head.TagList() {
		tags = append(tags, record.Fold(tag))
	}
	return tags
}

// eachText visits all that has been typed into a record, and says whether players may read it.
func eachText(rec record.Record, visit func(text string, open bool)) {
	head := rec.Head()
	record.Walk(rec, func(path record.Path, field record.Field) {
		text, isText := field.Value.(record.Text)
		if !isText || text.Text(nil) == "" || (path == "name" && head.Kind.Minor) {
			return
		}
		// A row of a list may be about a hidden record, and a link in a note may name one.
		open := string(path) == field.Key && !field.Idle && (!field.Secret || slices.Contains(head.Revealed, field.Key))
		visit(head.ReplaceCitations(text.Text(nil), record.Nowhere{}, func(_ record.ID, _, words string) string { return words }), open)
	})
	visit(strings.Join(head.TagList(), " "), false)
	if entry, ok := rec.(*Entry); ok {
		for _, step := range entry.publicSteps(slices.Contains(head.Revealed, "steps")) {
			visit(sheet.Dotted(step.Title, step.Text), true)
		}
		for _, step := range entry.Steps {
			if step.Secret {
				visit(sheet.Dotted(step.Title, step.Text), false)
			}
		}
	}
}

func passageOf(rec record.Record) Passage {
	var open, secret []string
	eachText(rec, func(text string, isOpen bool) {
		if isOpen {
			open = append(open, text)
		} else {
			secret = append(secret, text)
		}
	})
	distinct := func(texts ...string) string {
		return strings.Join(slices.Compact(slices.Sorted(slices.Values(Terms(strings.Join(texts, " "))))), " ")
	}
	passage := Passage{Open: distinct(open...), Secret: distinct(secret...)}
	if head := rec.Head(); head.Kind != EntryKind && !head.Kind.Minor { // of which one name would find hundreds
		passage.Name = distinct(head.Name)
	}
	return passage
}

// Hit is a record that a search has found.
type Hit struct {
	Row
	// Excerpt shows the match, where it is not in the name.
	Excerpt string `json:"excerpt,omitempty"`
}

// namesRanked is how many matching names are ranked. Where more match, the GM is about to type another letter.
const namesRanked = 150

// Search finds the first so many records for what is typed: by name, the closest first, and then by
// any of their text, the last written first.
func (c *Campaign) Search(text string, most int, audience sheet.Audience) ([]Hit, error) {
	terms, folded, reach := Terms(text), record.Fold(text), InAllText
	if audience == sheet.Players {
		reach = InOpenText
	}
	hits := []Hit{}
	if len(terms) == 0 {
		return hits, nil
	}
	exact, errExact := c.store.List(Query{Named: folded, Except: append(c.Catalog.minor(), EntryKind.Key), Limit: most})
	named, errNamed := c.store.Search(Search{terms, InNames, max(most, namesRanked)})
	later := func(row Row) int { return min(1, max(strings.Index(record.Fold(row.Name), terms[0]), 0)) }
	slices.SortStableFunc(named, func(a, b Row) int { return cmp.Or(later(a)-later(b), len(a.Name)-len(b.Name)) })

	view, seen := c.View(), map[record.ID]bool{}
	desk := sheet.Desk{View: view, Audience: audience}
	take := func(rows []Row) {
		for _, row := range rows {
			if len(hits) < most && !seen[row.ID] && desk.Knows(row.ID) {
				seen[row.ID], hits = true, append(hits, Hit{Row: row})
			}
		}
	}
	take(append(exact, named...))
	var errTexts error
	if byName := len(hits); byName < most {
		var written []Row
		written, errTexts = c.store.Search(Search{terms, reach, 3 * most})
		take(written)
		view.excerpt(hits[byName:], terms, audience)
	}
	return hits, errors.Join(errExact, errNamed, errTexts)
}

func (v *View) excerpt(hits []Hit, terms []string, audience sheet.Audience) {
	var ids []record.ID
	for _, hit := range hits {
		if !Answers(hit.Name, terms) {
			ids = append(ids, hit.ID)
		}
	}
	v.load(ids)
	for i := range hits {
		if hit := &hits[i]; v.read[hit.ID] != nil && slices.Contains(ids, hit.ID) {
			wanted := terms[slices.IndexFunc(terms, func(term string) bool { return !Answers(hit.Name, []string{term}) })]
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
	at := slices.IndexFunc(words, func(word string) bool { return Answers(word, []string{term}) })
	if at < 0 {
		return ""
	}
	excerpt := strings.Join(words[max(0, at-before):min(len(words), at+after)], " ")
	if at > before {
		excerpt = "…" + excerpt
	}
	return record.Clip(excerpt, 120)
}
