// Package library offers the records that ship with Khatam, and those that its generators make up.
package library

import (
	"encoding/json"
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// index is the library as a view, so that its records can link to one another by name. It builds a
// record only when asked for it.
type index struct {
	record.Nowhere
	catalog *rules.Catalog
	items   []starter
}

type starter struct {
	kind, name string
	with       json.RawMessage
}

// id is what the library's links hold. No record of a campaign has such an id.
func (i starter) id() record.ID { return record.ID("library:" + i.kind + ":" + i.name) }

func openIndex(catalog *rules.Catalog, starters []byte) (*index, error) {
	var steps []struct {
		Add  string          `json:"add"`
		With json.RawMessage `json:"with"`
	}
	if err := json.Unmarshal(starters, &steps); err != nil {
		return nil, fmt.Errorf("the library: %w", err)
	}
	room := &index{catalog: catalog}
	for _, step := range steps {
		var named struct{ Name string }
		if err := json.Unmarshal(step.With, &named); err != nil {
			return nil, fmt.Errorf("the library: %w", err)
		}
		room.items = append(room.items, starter{step.Add, named.Name, step.With})
	}
	return room, nil
}

func (r *index) named(name string, kinds ...string) (starter, error) {
	folded := record.Fold(name)
	at := slices.IndexFunc(r.items, func(i starter) bool {
		return (len(kinds) == 0 || slices.Contains(kinds, i.kind)) && record.Fold(i.name) == folded
	})
	if at < 0 {
		return starter{}, fmt.Errorf("the library has nothing named %q", name)
	}
	return r.items[at], nil
}

// Resolve finds a record of the library.
func (r *index) Resolve(name string, kinds ...string) (record.ID, error) {
	item, err := r.named(name, kinds...)
	return item.id(), err
}

// linked builds the record that a link of the library points at. It gives nil for any other link.
func (r *index) linked(id record.ID) (record.Record, error) {
	if at := slices.IndexFunc(r.items, func(i starter) bool { return i.id() == id }); at >= 0 {
		return r.build(r.items[at])
	}
	return nil, nil
}

func (r *index) build(item starter) (record.Record, error) {
	kind, err := r.catalog.Kind(item.kind)
	if err != nil {
		return nil, err
	}
	rec := kind.New()
	values, err := record.Assignments(item.with)
	if err == nil {
		err = record.Assign(rec, r, values...)
	}
	if err != nil {
		return nil, fmt.Errorf("the library's %s: %w", item.name, err)
	}
	record.Tidy(rec, record.Nowhere{})
	return rec, nil
}
