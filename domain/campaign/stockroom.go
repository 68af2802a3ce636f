package campaign

import (
	"encoding/json"
	"fmt"
	"slices"

	"khatam/domain/record"
)

// stockroom is the library as a view, so that its records can link to one another by name. It builds a
// record only when asked for it.
type stockroom struct {
	record.Nowhere
	catalog *Catalog
	items   []stockItem
}

type stockItem struct {
	kind, name string
	with       json.RawMessage
}

// id is what the library's links hold. No record of a campaign has such an id.
func (i stockItem) id() record.ID { return record.ID("library:" + i.kind + ":" + i.name) }

func openStockroom(catalog *Catalog, starters []byte) (*stockroom, error) {
	var steps []RecipeStep
	if err := json.Unmarshal(starters, &steps); err != nil {
		return nil, fmt.Errorf("the library: %w", err)
	}
	room := &stockroom{catalog: catalog}
	for _, step := range steps {
		var named struct{ Name string }
		if err := json.Unmarshal(step.With, &named); err != nil {
			return nil, fmt.Errorf("the library: %w", err)
		}
		room.items = append(room.items, stockItem{step.Add, named.Name, step.With})
	}
	return room, nil
}

func (r *stockroom) named(name string, kinds ...string) (stockItem, error) {
	folded := record.Fold(name)
	at := slices.IndexFunc(r.items, func(i stockItem) bool {
		return (len(kinds) == 0 || slices.Contains(kinds, i.kind)) && record.Fold(i.name) == folded
	})
	if at < 0 {
		return stockItem{}, fmt.Errorf("the library has nothing named %q", name)
	}
	return r.items[at], nil
}

// Resolve finds a record of the library.
func (r *stockroom) Resolve(name string, kinds ...string) (record.ID, error) {
	item, err := r.named(name, kinds...)
	return item.id(), err
}

// linked builds the record that a link of the library points at. It gives nil for any other link.
func (r *stockroom) linked(id record.ID) (record.Record, error) {
	if at := slices.IndexFunc(r.items, func(i stockItem) bool { return i.id() == id }); at >= 0 {
		return r.build(r.items[at])
	}
	return nil, nil
}

func (r *stockroom) build(item stockItem) (record.Record, error) {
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
