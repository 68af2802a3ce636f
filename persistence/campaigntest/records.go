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
func (t *Saga) Put(kindKey, keys string) record.ID {
	t.tb.Helper()
	kind, err := t.Catalog.Kind(kindKey)
	require.NoError(t.tb, err)
	id, err := editing.Add(t.Campaign, kind, Keys(keys)...)
	require.NoError(t.tb, err)
	return id
}

// Change edits a record.
func (t *Saga) Change(name, keys string) {
	t.tb.Helper()
	require.NoError(t.tb, editing.Set(t.Campaign, t.ID(name), Keys(keys)...))
}

// ID finds a record by name.
func (t *Saga) ID(name string) record.ID {
	t.tb.Helper()
	id, err := t.View().Resolve(name)
	require.NoError(t.tb, err)
	return id
}

// Read gives the record with a name.
func (t *Saga) Read[T record.Record](name string) T {
	t.tb.Helper()
	rec, err := t.Get(t.ID(name))
	require.NoError(t.tb, err)
	return rec.(T)
}

// Shown is a record as scripts read it, with its derived figures.
func (t *Saga) Shown(name string) string {
	t.tb.Helper()
	flat, err := pages.Flat(t.Campaign, t.ID(name))
	require.NoError(t.tb, err)
	return string(flat)
}

// DueSoon lists what falls due within a year, as Today would.
func (t *Saga) DueSoon() []rules.AgendaItem {
	t.tb.Helper()
	matters, err := agenda.List(t.Campaign, 0, t.View().Today().Plus(calendar.Year), 100, sheet.GM)
	require.NoError(t.tb, err)
	return matters
}

// Order fills in a generator's form.
func (t *Saga) Order(generatorKey, keys string) *library.Generation {
	t.tb.Helper()
	generator, err := t.Catalog.Generator(generatorKey)
	require.NoError(t.tb, err)
	generation := library.NewGeneration(t.World, generator)
	require.NoError(t.tb, record.Assign(generation, t.View(), Keys(keys)...))
	return generation
}

// Names lists the names that a query finds.
func (t *Saga) Names(query campaign.Query) (names []string) {
	t.tb.Helper()
	rows, err := t.List(query)
	require.NoError(t.tb, err)
	count, err := t.Count(query)
	require.NoError(t.tb, err)
	require.GreaterOrEqual(t.tb, count, len(rows))
	for _, row := range rows {
		names = append(names, row.Name)
	}
	return names
}
