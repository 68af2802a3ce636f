// Package sandbox gives tests and benchmarks real campaign files, with a fixed clock, ids and dice.
package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/assets"
	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/systems"
	"khatam/domain/transfer"
	"khatam/persistence"
	"khatam/persistence/exchange"
)

// Library is the real library in a world that repeats.
func Library() campaign.Library { return libraryNumbering("id") }

func libraryNumbering(prefix string) campaign.Library {
	var ids, seeds atomic.Uint64
	return campaign.Library{
		Catalog:  systems.Catalog(),
		Now:      func() time.Time { return time.Date(2026, time.March, 1, 20, 0, 0, 0, time.UTC) },
		NewID:    func() record.ID { return record.ID(fmt.Sprintf("%s-%06d", prefix, ids.Add(1))) },
		Dice:     func() dice.Hand { return dice.Seeded(seeds.Add(1)) },
		Formats:  exchange.Formats{},
		Shelf:    persistence.Shelf{},
		Demo:     assets.Demo,
		Starters: assets.Library(),
	}
}

// Table is a campaign under test. Its methods fail the test on any error.
type Table struct {
	*campaign.Campaign
	Library campaign.Library
	Path    string
	tb      testing.TB
}

// Empty makes a campaign with every system and no records.
func Empty(tb testing.TB) *Table {
	return newTable(tb, func(library campaign.Library, path string) (*campaign.Campaign, error) {
		return library.Create(path, campaign.Founding{Name: "Test", Systems: library.Catalog.SystemKeys()})
	})
}

// demo is the demo campaign's file, made once for all of a package's tests.
var demo = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "khatam-demo")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "demo")
	made, err := libraryNumbering("demo").CreateDemo(path)
	if err == nil {
		err = made.Close()
	}
	file, errRead := os.ReadFile(path)
	return file, errors.Join(err, errRead, os.RemoveAll(folder))
})

// Demo gives a fresh copy of the demo campaign.
func Demo(tb testing.TB) *Table {
	return newTable(tb, func(library campaign.Library, path string) (*campaign.Campaign, error) {
		file, err := demo()
		if err := errors.Join(err, os.WriteFile(path, file, 0o600)); err != nil {
			return nil, err
		}
		return library.Open(path)
	})
}

// Open opens a campaign file that is there already.
func Open(tb testing.TB, path string) *Table {
	tb.Helper()
	return tableAt(tb, libraryNumbering("later"), path, campaign.Library.Open)
}

// opener opens the campaign at a path, and may have to make it first.
type opener func(library campaign.Library, path string) (*campaign.Campaign, error)

func newTable(tb testing.TB, open opener) *Table {
	return tableAt(tb, Library(), filepath.Join(tb.TempDir(), "Test"+campaign.Extension), open)
}

func tableAt(tb testing.TB, library campaign.Library, path string, open opener) *Table {
	tb.Helper()
	opened, err := open(library, path)
	require.NoError(tb, err)
	t := &Table{Campaign: opened, Library: library, Path: path, tb: tb}
	tb.Cleanup(func() { require.NoError(tb, t.Close()) })
	return t
}

// Reopen closes the file and opens it again, as a restart does.
func (t *Table) Reopen() {
	require.NoError(t.tb, t.Close())
	var err error
	t.Campaign, err = t.Library.Open(t.Path)
	require.NoError(t.tb, err)
}

// Contents is the whole campaign as exported.
func (t *Table) Contents() string {
	t.tb.Helper()
	return string(t.Packed(campaign.Parcel{Format: transfer.JSON}).Data)
}

// Sound fails the test if the file has any fault.
func (t *Table) Sound() {
	t.tb.Helper()
	_, faults, err := t.Check()
	require.NoError(t.tb, err)
	require.Empty(t.tb, faults)
}
