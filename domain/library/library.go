// Package library offers the records that ship with Khatam, and those that its generators make up.
package library

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"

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
func (s starter) id() record.ID { return record.ID("library:" + s.kind + ":" + s.name) }

// lastRead saves reading the library again for each screen that asks what it has.
var lastRead atomic.Pointer[readLibrary]

type readLibrary struct {
	source []byte
	items  []starter
}

func openIndex(catalog *rules.Catalog, starters []byte) (*index, error) {
	if last := lastRead.Load(); last != nil && bytes.Equal(last.source, starters) {
		return &index{catalog: catalog, items: last.items}, nil
	}
	var steps []struct {
		Add  string          `json:"add"`
		With json.RawMessage `json:"with"`
	}
	if err := json.Unmarshal(starters, &steps); err != nil {
		return nil, fmt.Errorf("the library: %w", err)
	}
	lib := &index{catalog: catalog}
	for _, step := range steps {
		var named struct{ Name string }
		if err := json.Unmarshal(step.With, &named); err != nil {
			return nil, fmt.Errorf("the library: %w", err)
		}
		lib.items = append(lib.items, starter{step.Add, named.Name, step.With})
	}
	lastRead.Store(&readLibrary{starters, lib.items})
	return lib, nil
}

func (x *index) named(name string, kinds ...string) (starter, error) {
	folded := record.Fold(name)
	at := slices.IndexFunc(x.items, func(s starter) bool {
		return (len(kinds) == 0 || slices.Contains(kinds, s.kind)) && record.Fold(s.name) == folded
	})
	if at < 0 {
		return starter{}, fmt.Errorf("the library has nothing named %q", name)
	}
	return x.items[at], nil
}

// Resolve finds a record of the library.
func (x *index) Resolve(name string, kinds ...string) (record.ID, error) {
	item, err := x.named(name, kinds...)
	return item.id(), err
}

// linked builds the record that a link of the library points at. It gives nil for any other link.
func (x *index) linked(id record.ID) (record.Record, error) {
	if at := slices.IndexFunc(x.items, func(s starter) bool { return s.id() == id }); at >= 0 {
		return x.build(x.items[at])
	}
	return nil, nil
}

func (x *index) build(item starter) (record.Record, error) {
	kind, err := x.catalog.Kind(item.kind)
	if err != nil {
		return nil, err
	}
	rec := kind.New()
	values, err := record.Assignments(item.with)
	if err == nil {
		err = record.Assign(rec, x, values...)
	}
	if err != nil {
		return nil, fmt.Errorf("the library's %s: %w", item.name, err)
	}
	record.Tidy(rec, record.Nowhere{})
	return rec, nil
}
