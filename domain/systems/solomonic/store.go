package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// StoreKind is the kind of the shared stores of vis.
var StoreKind = &record.Kind{
	Key: storeKey, Name: "Vis store", Plural: "Vis stores",
	About: "The vis that a house of wisdom holds in common. Sahirs can draw on it, or be given from it.",
	Blank: func() record.Record { return &Store{} },
}

// Store is vis that belongs to no one person.
type Store struct {
	record.Header
	Place record.ID
	Vis   Vis
}

func (s *Store) purse() *Vis { return &s.Vis }

// Fields describes a store.
func (s *Store) Fields() []record.Field {
	return record.Section("Store", record.LinkTo("place", "Kept at", &s.Place, placeKey), s.Vis.field())
}

// Check refuses vis below 0.
func (s *Store) Check(record.View) record.Problems { return s.Vis.check() }

// Summary counts the pawns.
func (s *Store) Summary() string {
	pawns := 0
	for _, entry := range s.Vis {
		pawns += entry.Pawns
	}
	return calc.Count(pawns, "pawn")
}

// Derived gives the balances.
func (s *Store) Derived(record.View) []record.Field { return []record.Field{s.Vis.balances()} }

// Design lays out the balances and the latest entries.
func (s *Store) Design(builder sheet.Builder, page *sheet.Page) {
	page.Add("Vis", s.Vis.table(builder), builder.Read(s).Facts("place"))
	latest := sheet.Table{Head: []string{"Date", "Entry"}}
	for i := len(s.Vis) - 1; i >= max(0, len(s.Vis)-recentRows) && builder.Audience == sheet.GM; i-- {
		latest.Row(sheet.Words(s.Vis[i].Date.String()), sheet.Words(s.Vis[i].Tell(builder)))
	}
	page.Add("Latest entries", latest)
}
