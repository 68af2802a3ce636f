package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
)

// Stock reads the records that ship with the app, of one kind or with nil of all. A campaign takes
// copies of them, and never refers to one.
func (l Library) Stock(kind *record.Kind) ([]record.Record, error) {
	var steps []RecipeStep
	if err := json.Unmarshal(l.Starters, &steps); err != nil {
		return nil, err
	}
	var stock []record.Record
	for _, step := range steps {
		if kind != nil && kind.Key != step.Add {
			continue
		}
		rec, err := l.Catalog.starter(step)
		if err != nil {
			return nil, fmt.Errorf("the library's %s: %w", step.With, err)
		}
		stock = append(stock, rec)
	}
	return stock, nil
}

func (c *Catalog) starter(step RecipeStep) (record.Record, error) {
	kind, err := c.Kind(step.Add)
	if err != nil {
		return nil, err
	}
	rec := kind.New()
	values, err := record.Assignments(step.With)
	if err == nil {
		err = record.Assign(rec, record.Nowhere{}, values...)
	}
	record.Tidy(rec, record.Nowhere{})
	return rec, err
}

// Take copies records from the stock as one undo step, and gives their ids. One whose name its kind
// has already is not copied again.
func (c *Campaign) Take(stock ...record.Record) (ids []record.ID, err error) {
	err = c.commit(func(tx *transaction) (string, error) {
		var taken []string
		for _, starter := range stock {
			head := starter.Head()
			rows, err := tx.writer.List(Query{Kinds: []string{head.Kind.Key}, Named: record.Fold(head.Name), Limit: 1})
			if err != nil {
				return "", err
			}
			if len(rows) > 0 {
				ids = append(ids, rows[0].ID)
				continue
			}
			rec, err := record.Clone(starter)
			if err != nil {
				return "", err
			}
			ids, taken = append(ids, tx.add(rec)), append(taken, head.Name)
		}
		if len(taken) == 1 {
			return fmt.Sprintf("Take %s from the library", taken[0]), nil
		}
		return fmt.Sprintf("Take %d records from the library", len(taken)), nil
	})
	return ids, err
}

// Stocked finds records of the stock by name.
func (l Library) Stocked(names ...string) ([]record.Record, error) {
	stock, err := l.Stock(nil)
	if err != nil {
		return nil, err
	}
	found := make([]record.Record, len(names))
	for i, name := range names {
		at := slices.IndexFunc(stock, func(rec record.Record) bool { return record.Fold(rec.Head().Name) == record.Fold(name) })
		if at < 0 {
			return nil, fmt.Errorf("the library has nothing named %q", name)
		}
		found[i] = stock[at]
	}
	return found, nil
}

// Matches reports whether a record of the stock has each of the folded words, as a list's filter would.
func Matches(rec record.Record, words []string) bool {
	has := indexOf(rec).Words
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(has, word) })
}
