package campaign

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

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

func (l Library) campaignIn(store Store) *Campaign {
	return &Campaign{l.World, &holding{Store: store}, &decoded{catalog: l.Catalog}, l.Starters}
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
		if err := store.Write(func(w Writer) error { return putUnlogged(w, settings) }); err != nil {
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

// Founding is what a new campaign starts with.
type Founding struct {
	Name    string
	Systems []string
	// Date is the campaign's first day, or no date for the default.
	Date calendar.Date
}

// SaveCopy writes the campaign to a new file, with its history and whatever typing is held.
func (l Library) SaveCopy(c *Campaign, path string) error {
	if err := c.store.CopyTo(path); err != nil {
		return err
	}
	copied, err := l.Shelf.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(copied.Write(func(w Writer) error { return c.store.waiting().handTo(w) }), copied.Close())
}

// Switch makes an open campaign go on in a copy of it, so that its forms and rituals stay as they are.
func (l Library) Switch(c *Campaign, path string) error {
	copied, err := l.Shelf.Open(path)
	if err != nil {
		return err
	}
	left := c.store.Store
	c.store.Store = copied
	return errors.Join(left.Close(), c.Retry())
}
