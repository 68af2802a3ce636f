package systems_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/play"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

func requireOpens(t *testing.T, saga *campaigntest.Saga, action sheet.Action) {
	t.Helper()
	procedure, err := saga.Catalog.Procedure(action.Procedure)
	require.NoError(t, err)
	_, err = play.Start(saga.Campaign, procedure, action.Values...)
	require.NoError(t, err, action.Label)
}

func TestEveryActionOnEveryPageOpens(t *testing.T) {
	saga := campaigntest.Demo(t)
	rows, err := saga.List(campaign.Query{})
	require.NoError(t, err)
	var actions []sheet.Action
	for _, row := range rows {
		page, err := pages.Of(saga.Campaign, row.ID, sheet.GM)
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
		for _, procedure := range saga.Catalog.Procedures() {
			for _, start := range procedure.Starts {
				if start.Kind == row.Kind {
					actions = append(actions, sheet.Action{
						Label: start.Label, Procedure: procedure.Key,
					}.With(start.Path, string(row.ID)))
				}
			}
		}
	}
	require.Greater(t, len(actions), 40)
	for _, action := range actions {
		requireOpens(t, saga, action)
	}
}

func TestEveryActionOnTheAgendaOpens(t *testing.T) {
	saga, opened := campaigntest.Demo(t), 0
	for _, date := range []string{"+1", "in 1 year"} {
		saga.Change("campaign", "date="+date)
		for _, item := range saga.DueSoon() {
			if item.Action.Label != "" {
				requireOpens(t, saga, item.Action)
				opened++
			}
		}
	}
	require.Greater(t, opened, 3)
}
