package campaign

import (
	"encoding/json"
	"fmt"
	"slices"

	"khatam/domain/record"
)

// library is the library as a view, so that its records can link to one another by name. It builds a
// record only when asked for it.
type library struct {
	record.Nowhere
	catalog *Catalog
	items   []libraryItem
}

type libraryItem struct {
	kind, name string
	with       json.RawMessage
}

// id is what the library's links hold. No record of a campaign has such an id.
func (i libraryItem) id() record.ID { return record.ID("library:" + i.kind + ":" + i.name) }

func openLibrary(catalog *Catalog, starters []byte) (*library, error) {
	var steps []RecipeStep
	if err := json.Unmarshal(starters, &steps); err != nil {
		return nil, fmt.Errorf("the library: %w", err)
	}
	room := &library{catalog: catalog}
	for _, step := range steps {
		var named struct{ Name string }
		if err := json.Unmarshal(step.With, &named); err != nil {
			return nil, fmt.Errorf("the library: %w", err)
		}
		room.items = append(room.items, libraryItem{step.Add, named.Name, step.With})
	}
	return room, nil
}

func (r *library) named(name string, kinds ...string) (libraryItem, error) {
	folded := record.Fold(name)
	at := slices.IndexFunc(r.items, func(i libraryItem) bool {
		return (len(kinds) == 0 || slices.Contains(kinds, i.kind)) && record.Fold(i.name) == folded
	})
	if at < 0 {
		return libraryItem{}, fmt.Errorf("the library has nothing named %q", name)
	}
	return r.items[at], nil
}

// Resolve finds a record of the library.
func (r *library) Resolve(name string, kinds ...string) (record.ID, error) {
	item, err := r.named(name, kinds...)
	return item.id(), err
}

// linked builds the record that a link of the library points at. It gives nil for any other link.
func (r *library) linked(id record.ID) (record.Record, error) {
	if at := slices.IndexFunc(r.items, func(i libraryItem) bool { return i.id() == id }); at >= 0 {
		return r.build(r.items[at])
	}
	return nil, nil
}

func (r *library) build(item libraryItem) (record.Record, error) {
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
