package sandbox

import (
	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/sheet"
)

// Matters lists what falls due within a year, as Today would.
func (t *Table) Matters() []campaign.Matter {
	t.tb.Helper()
	matters, err := t.Agenda(0, t.View().Today().Plus(calendar.Year), 100, sheet.GM)
	require.NoError(t.tb, err)
	return matters
}

// Shown is a record as scripts read it, with its derived figures.
func (t *Table) Shown(name string) string {
	t.tb.Helper()
	flat, err := t.Flat(t.ID(name))
	require.NoError(t.tb, err)
	return string(flat)
}
