package systems_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

func requireOpens(t *testing.T, table *sandbox.Table, action sheet.Action) {
	t.Helper()
	procedure, err := table.Catalog.Procedure(action.Procedure)
	require.NoError(t, err)
	_, err = table.Sit(procedure, action.Values...)
	require.NoError(t, err, action.Label)
}

func TestEveryActionOnEveryPageOpens(t *testing.T) {
	table := sandbox.Demo(t)
	rows, err := table.List(campaign.Query{})
	require.NoError(t, err)
	var actions []sheet.Action
	for _, row := range rows {
		page, err := table.Page(row.ID, sheet.GM)
		require.NoError(t, err)
		actions = append(actions, page.Actions...)
		for _, section := range page.Sections {
			for _, block := range section.Blocks {
				lines, _ := block.(sheet.Table)
				for _, cell := range slices.Concat(lines.Rows...) {
					if cell.Action != nil {
						actions = append(actions, *cell.Action)
					}
				}
			}
		}
		for _, procedure := range table.Catalog.Procedures() {
			for _, start := range procedure.Starts {
				if start.Kind == row.Kind {
					actions = append(actions, sheet.Action{Label: start.Label, Procedure: procedure.Key}.With(start.Path, string(row.ID)))
				}
			}
		}
	}
	require.Greater(t, len(actions), 40)
	for _, action := range actions {
		requireOpens(t, table, action)
	}
}

func TestEveryActionOnTheAgendaOpens(t *testing.T) {
	table, opened := sandbox.Demo(t), 0
	for _, date := range []string{"+1", "in 1 year"} {
		table.Change("campaign", "date="+date)
		for _, matter := range table.Matters() {
			if matter.Action.Label != "" {
				requireOpens(t, table, matter.Action)
				opened++
			}
		}
	}
	require.Greater(t, opened, 3)
}
