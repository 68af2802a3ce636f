// Package campaign holds the use cases that the window and the command line share: editing records,
// running rituals, keeping the date and the chronicle, and undoing any of it.
package campaign

import (
	"fmt"
	"slices"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/transfer"
)

// System is one set of rules for summoning.
type System struct {
	Key   string
	Name  string
	About string
	Kinds []*record.Kind
	// HouseRules is the Single kind that holds the system's house rules.
	HouseRules *record.Kind
	// Scene is the Single kind that holds what is true of the scene at the table. It may be nil.
	Scene      *record.Kind
	Procedures []*ritual.Procedure
	// Seasons is nil for a system with no seasonal work.
	Seasons *Seasons
	// Readers is nil for a system whose game has no formats of its own.
	Readers *transfer.Readers
}

// Catalog is every system that the program knows.
type Catalog struct {
	Systems []*System
	// Settings is the kind of the campaign's own record.
	Settings *record.Kind
	kinds    []*record.Kind
}

// NewCatalog gathers systems.
func NewCatalog(systems ...*System) *Catalog {
	c := &Catalog{Systems: systems, Settings: settingsKind(systems)}
	for _, system := range systems {
		c.kinds = append(append(c.kinds, system.Kinds...), system.Singles()...)
	}
	c.kinds = append(c.kinds, NoteKind, EntryKind, c.Settings)
	return c
}

// Kinds lists every kind, the campaign's own included.
func (c *Catalog) Kinds() []*record.Kind { return c.kinds }

// Kind finds a kind by its key.
func (c *Catalog) Kind(key string) (*record.Kind, error) {
	return byKey(c.kinds, key, "kind", func(k *record.Kind) string { return k.Key })
}

// Procedures lists every procedure.
func (c *Catalog) Procedures() []*ritual.Procedure {
	var procedures []*ritual.Procedure
	for _, system := range c.Systems {
		procedures = append(procedures, system.Procedures...)
	}
	return procedures
}

// Procedure finds a procedure by its key.
func (c *Catalog) Procedure(key string) (*ritual.Procedure, error) {
	return byKey(c.Procedures(), key, "procedure", func(p *ritual.Procedure) string { return p.Key })
}

// SystemKeys lists the key of every system.
func (c *Catalog) SystemKeys() []string {
	keys := make([]string, len(c.Systems))
	for i, system := range c.Systems {
		keys[i] = system.Key
	}
	slices.Sort(keys)
	return keys
}

// SystemKinds lists the key of every kind but the chronicle's and the Single ones.
func (c *Catalog) SystemKinds() []string {
	keys := []string{NoteKind.Key}
	for _, system := range c.Systems {
		for _, kind := range system.Kinds {
			keys = append(keys, kind.Key)
		}
	}
	return keys
}

// unused lists the key of every kind whose system a campaign has turned off.
func (c *Catalog) unused(settings *Settings) (keys []string) {
	for _, system := range c.Systems {
		for _, kind := range append(slices.Clip(system.Kinds), system.Singles()...) {
			if !slices.Contains(settings.Systems, system.Key) {
				keys = append(keys, kind.Key)
			}
		}
	}
	return keys
}

// Singles lists the kinds of the system that a campaign has one of.
func (s *System) Singles() []*record.Kind {
	if s.Scene == nil {
		return []*record.Kind{s.HouseRules}
	}
	return []*record.Kind{s.HouseRules, s.Scene}
}

func (c *Catalog) minor() (keys []string) {
	for _, kind := range c.kinds {
		if kind.Minor {
			keys = append(keys, kind.Key)
		}
	}
	return keys
}

// UnknownError means that a kind or procedure was asked for that does not exist.
type UnknownError struct {
	What, Key string
	Known     []string
}

func (e *UnknownError) Error() string {
	return fmt.Sprintf("there is no %s %q; there are %s", e.What, e.Key, strings.Join(e.Known, ", "))
}

func byKey[T any](all []*T, key, what string, keyOf func(*T) string) (*T, error) {
	var known []string
	for _, one := range all {
		if strings.EqualFold(keyOf(one), key) {
			return one, nil
		}
		known = append(known, keyOf(one))
	}
	return nil, &UnknownError{what, key, known}
}

// Due is something that ends or falls due on a date.
type Due struct {
	Date calendar.Date `json:"-"`
	What string        `json:"what"`
	// Passing marks a date that needs nothing done, and is forgotten once it has gone by.
	Passing bool      `json:"-"`
	Record  record.ID `json:"record"`
	Name    string    `json:"name"`
}

// Timed is a record with dates that the GM must not miss.
type Timed interface {
	// Dues gives the Date and What of each.
	Dues() []Due
}

// Changeable is a record that the passing of time changes.
type Changeable interface {
	record.Record
	// Wakes is the first date on which Pass would change the record, or no date.
	Wakes() calendar.Date
	// Pass brings the record from one date up to another.
	Pass(books *record.Books, from, to calendar.Date)
}

// Deriver is a record with figures that follow from its fields.
type Deriver interface {
	// Derived binds the figures to fields, for scripts.
	Derived(record.View) []record.Field
}

// Deed is a one-click change that a record's page offers.
type Deed struct {
	Label string
	Do    func(record.View)
}

// Doer is a record with deeds.
type Doer interface {
	// Deeds lists those that make sense now, each bound to the record.
	Deeds() []Deed
}
