package campaign

import (
	"time"

	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/transfer"
)

// World is what the domain is handed in place of a clock and randomness of its own.
type World struct {
	Catalog *Catalog
	Now     func() time.Time
	NewID   func() record.ID
	// Dice gives the app's own dice.
	Dice func() dice.Hand
	// Formats reads and writes the files that are imported and exported.
	Formats transfer.Formats
}

// Campaign is one open campaign file.
type Campaign struct {
	World
	store *holding
	cache *recordCache
	// library are the library's, for the records that a taken one links to.
	library []byte
}

// Close closes the file. Everything is saved already.
func (c *Campaign) Close() error { return c.store.Close() }

// Get reads one record.
func (c *Campaign) Get(id record.ID) (record.Record, error) { return c.View().need(id) }

// List gives a page of rows.
func (c *Campaign) List(query Query) ([]Row, error) { return c.store.List(query) }

// Count counts the rows of a query.
func (c *Campaign) Count(query Query) (int, error) { return c.store.Count(query) }
