package campaign

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"khatam/domain/calendar"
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

// Shelf is where campaign files are kept.
type Shelf interface {
	Vault
	Open(path string) (Store, error)
	// Create makes a file that appears whole, once fill has run, or not at all. It never overwrites.
	Create(path string, fill func(Store) error) error
	// Publish writes an export. A file at the path is replaced whole or left as it was.
	Publish(path string, content io.Reader) error
}

// Extension ends the name of a campaign file.
const Extension = ".khatam"

// Library makes and opens campaigns.
type Library struct {
	World
	Shelf Shelf
	// Demo is the demo campaign's Recipe, as JSON.
	Demo []byte
	// Starters are the records of the library, as a JSON array of the steps that add them.
	Starters []byte
}

// Campaign is one open campaign file.
type Campaign struct {
	World
	store   *holding
	decoded *decoded
	// starters are the library's, for the records that a taken one links to.
	starters []byte
}

func (l Library) campaignIn(store Store) *Campaign {
	return &Campaign{l.World, &holding{Store: store}, &decoded{catalog: l.Catalog}, l.Starters}
}

// Founding is what a new campaign starts with.
type Founding struct {
	Name    string
	Systems []string
	// Date is the campaign's first day, or no date for the default.
	Date calendar.Date
}

// Create makes an empty campaign and opens it.
func (l Library) Create(path string, founding Founding) (*Campaign, error) {
	return l.create(path, founding, func(*Campaign) error { return nil })
}

func (l Library) create(path string, founding Founding, furnish func(*Campaign) error) (*Campaign, error) {
	settings := l.Catalog.Settings.New().(*Settings)
	settings.Name, settings.Systems = founding.Name, slices.Sorted(slices.Values(founding.Systems))
	if founding.Date != 0 {
		settings.Date = founding.Date
	}
	if err := record.Validate(settings, record.Nowhere{}).Err(); err != nil {
		return nil, err
	}
	err := l.Shelf.Create(path, func(store Store) error {
		// The founding stays off the undo stack: there is no campaign before it.
		err := store.Write(func(w Writer) error {
			stored, err := seal(settings)
			if err != nil {
				return err
			}
			return w.Put(stored, indexOf(settings))
		})
		if err != nil {
			return err
		}
		return furnish(l.campaignIn(store))
	})
	if err != nil {
		return nil, err
	}
	return l.Open(path)
}

// Open opens a campaign file.
func (l Library) Open(path string) (*Campaign, error) {
	store, err := l.Shelf.Open(path)
	if err != nil {
		return nil, err
	}
	c := l.campaignIn(store)
	if _, err := c.Settings(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), store.Close())
	}
	return c, nil
}

// Close closes the file. Everything is saved already.
func (c *Campaign) Close() error { return c.store.Close() }

// Get reads one record.
func (c *Campaign) Get(id record.ID) (record.Record, error) { return c.View().need(id) }

// List gives a page of rows.
func (c *Campaign) List(query Query) ([]Row, error) { return c.store.List(query) }

// Count counts the rows of a query.
func (c *Campaign) Count(query Query) (int, error) { return c.store.Count(query) }

// Drafts lists the unfinished forms and rituals, the latest first.
func (c *Campaign) Drafts() ([]Draft, error) { return c.draftsOf(FormDraft, RitualDraft) }

// Discard drops an unfinished form or ritual.
func (c *Campaign) Discard(draft string) error {
	return c.store.Keep(func(w Drafter) error { return w.DropDraft(draft) })
}

// Draft finds one draft.
func (c *Campaign) Draft(id string) (Draft, bool, error) {
	drafts, err := c.store.Drafts()
	if i := slices.IndexFunc(drafts, func(d Draft) bool { return d.ID == id }); i >= 0 {
		return drafts[i], true, nil
	}
	return Draft{}, false, err
}
