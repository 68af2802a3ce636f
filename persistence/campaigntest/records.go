package campaigntest

import (
	"strings"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/library"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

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
func (s *Saga) Put(kindKey, keys string) record.ID {
	s.tb.Helper()
	kind, err := s.Catalog.Kind(kindKey)
	require.NoError(s.tb, err)
	id, err := editing.Add(s.Campaign, kind, Keys(keys)...)
	require.NoError(s.tb, err)
	return id
}

// Change edits a record.
func (s *Saga) Change(name, keys string) {
	s.tb.Helper()
	require.NoError(s.tb, editing.Set(s.Campaign, s.ID(name), Keys(keys)...))
}

// ID finds a record by name.
func (s *Saga) ID(name string) record.ID {
	s.tb.Helper()
	id, err := s.View().Resolve(name)
	require.NoError(s.tb, err)
	return id
}

// Read gives the record with a name.
func (s *Saga) Read[T record.Record](name string) T {
	s.tb.Helper()
	rec, err := s.Get(s.ID(name))
	require.NoError(s.tb, err)
	return rec.(T)
}

// Shown is a record as scripts read it, with its derived figures.
func (s *Saga) Shown(name string) string {
	s.tb.Helper()
	flat, err := pages.Flat(s.Campaign, s.ID(name))
	require.NoError(s.tb, err)
	return string(flat)
}

// DueSoon lists what falls due within a year, as Today would.
func (s *Saga) DueSoon() []rules.AgendaItem {
	s.tb.Helper()
	items, err := agenda.List(s.Campaign, 0, s.View().Today().Plus(calendar.Year), 100, sheet.GM)
	require.NoError(s.tb, err)
	return items
}

// Order fills in a generator's form.
func (s *Saga) Order(generatorKey, keys string) *library.Generation {
	s.tb.Helper()
	generator, err := s.Catalog.Generator(generatorKey)
	require.NoError(s.tb, err)
	generation := library.NewGeneration(s.World, generator)
	require.NoError(s.tb, record.Assign(generation, s.View(), Keys(keys)...))
	return generation
}

// Names lists the names that a query finds.
func (s *Saga) Names(query campaign.Query) (names []string) {
	s.tb.Helper()
	rows, err := s.List(query)
	require.NoError(s.tb, err)
	count, err := s.Count(query)
	require.NoError(s.tb, err)
	require.GreaterOrEqual(s.tb, count, len(rows))
	for _, row := range rows {
		names = append(names, row.Name)
	}
	return names
}
