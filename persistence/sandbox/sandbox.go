// Package sandbox gives tests and benchmarks real campaign files, with a fixed clock, ids and dice.
package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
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
	"khatam/persistence"
	"khatam/persistence/exchange"
)

// Library is the real library in a world that repeats.
func Library() campaign.Library { return libraryNumbering("id") }

func libraryNumbering(prefix string) campaign.Library {
	var ids, seeds atomic.Uint64
	return campaign.Library{
		World: campaign.World{
			Catalog: systems.Catalog(),
			Now:     func() time.Time { return time.Date(2026, time.March, 1, 20, 0, 0, 0, time.UTC) },
			NewID:   func() record.ID { return record.ID(fmt.Sprintf("%s-%06d", prefix, ids.Add(1))) },
			Dice:    func() dice.Hand { return dice.Seeded(seeds.Add(1)) },
			Formats: exchange.Formats{},
		},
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
	return open(tb, func(library campaign.Library, path string) (*campaign.Campaign, error) {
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
	return open(tb, func(library campaign.Library, path string) (*campaign.Campaign, error) {
		file, err := demo()
		if err := errors.Join(err, os.WriteFile(path, file, 0o600)); err != nil {
			return nil, err
		}
		return library.Open(path)
	})
}

func open(tb testing.TB, create func(campaign.Library, string) (*campaign.Campaign, error)) *Table {
	t := &Table{Library: Library(), Path: filepath.Join(tb.TempDir(), "Test"+campaign.Extension), tb: tb}
	var err error
	t.Campaign, err = create(t.Library, t.Path)
	require.NoError(tb, err)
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

// Keys reads "a=1 b=two words": a value runs up to the next word with an equals sign.
func Keys(line string) []record.Assignment {
	var values []record.Assignment
	for word := range strings.FieldsSeq(line) {
		if key, text, found := strings.Cut(word, "="); found {
			values = append(values, record.Assignment{Path: record.Path(key), Text: text})
		} else {
			values[len(values)-1].Text += " " + word
		}
	}
	return values
}

// Put adds a record.
func (t *Table) Put(kindKey, keys string) record.ID {
	t.tb.Helper()
	kind, err := t.Catalog.Kind(kindKey)
	require.NoError(t.tb, err)
	id, err := t.Add(kind, Keys(keys)...)
	require.NoError(t.tb, err)
	return id
}

// Change edits a record.
func (t *Table) Change(name, keys string) {
	t.tb.Helper()
	require.NoError(t.tb, t.Set(t.ID(name), Keys(keys)...))
}

// ID finds a record by name.
func (t *Table) ID(name string) record.ID {
	t.tb.Helper()
	id, err := t.View().Resolve(name)
	require.NoError(t.tb, err)
	return id
}

// Read gives the record with a name.
func Read[T record.Record](t *Table, name string) T {
	t.tb.Helper()
	rec, err := t.Get(t.ID(name))
	require.NoError(t.tb, err)
	return rec.(T)
}

// Begin sets a procedure up.
func (t *Table) Begin(procedureKey, keys string) *campaign.Sitting {
	t.tb.Helper()
	procedure, err := t.Catalog.Procedure(procedureKey)
	require.NoError(t.tb, err)
	sitting, err := t.Sit(procedure, Keys(keys)...)
	require.NoError(t.tb, err)
	return sitting
}

// Play runs a procedure to its end on exactly these dice, and books it.
func (t *Table) Play(procedureKey, keys string, faces ...int) *campaign.Sitting {
	t.tb.Helper()
	sitting := t.Begin(procedureKey, keys)
	t.End(sitting, faces...)
	return sitting
}

// End plays the rest of a ritual on exactly these dice, and books it.
func (t *Table) End(sitting *campaign.Sitting, faces ...int) *campaign.Entry {
	t.tb.Helper()
	require.NoError(t.tb, sitting.RollTheRest(&dice.Typed{Faces: faces}))
	entry, err := sitting.Finish()
	require.NoError(t.tb, err)
	return entry
}

// Contents is the whole campaign as exported.
func (t *Table) Contents() string {
	t.tb.Helper()
	var exported bytes.Buffer
	require.NoError(t.tb, t.Export(&exported))
	return exported.String()
}

// Sound fails the test if the file has any fault.
func (t *Table) Sound() {
	t.tb.Helper()
	_, faults, err := t.Check()
	require.NoError(t.tb, err)
	require.Empty(t.tb, faults)
}
