package systems_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

// readAll gives every word on every page that an audience can open, the terms of totals included.
func readAll(t *testing.T, table *sandbox.Table, audience sheet.Audience) string {
	rows, err := table.List(campaign.Query{})
	require.NoError(t, err)
	var all strings.Builder
	for _, row := range rows {
		page, err := table.Page(row.ID, audience)
		if !errors.Is(err, campaign.ErrHidden) {
			require.NoError(t, err)
			all.WriteString(asJSON(t, page))
		}
	}
	return all.String()
}

func TestNoSecretFieldReachesPlayersUntilItIsRevealed(t *testing.T) {
	table := sandbox.Demo(t)
	rows, err := table.List(campaign.Query{})
	require.NoError(t, err)
	var reveals []func() error
	var marks []string
	for _, row := range rows {
		rec, err := table.Get(row.ID)
		require.NoError(t, err)
		for _, field := range record.FieldsOf(rec) {
			if _, isText := field.Value.(record.Text); isText && field.Secret && !field.Idle && !row.Hidden {
				mark := fmt.Sprintf("secret-%d-", len(marks))
				require.NoError(t, table.Set(row.ID, record.Assignment{Path: record.Path(field.Key), Text: mark}))
				marks, reveals = append(marks, mark), append(reveals, func() error { return table.Reveal(row.ID, field.Key, true) })
			}
		}
	}
	require.Greater(t, len(marks), 20)
	require.NotContains(t, readAll(t, table, sheet.Players), "secret-")
	forGM := readAll(t, table, sheet.GM)
	for _, reveal := range reveals {
		require.NoError(t, reveal())
	}
	revealed := readAll(t, table, sheet.Players)
	for _, mark := range marks {
		require.Contains(t, forGM, mark)
		require.Contains(t, revealed, mark)
	}
}

func TestAHiddenRecordIsNamedOnNoOtherPage(t *testing.T) {
	table := sandbox.Demo(t)
	rows, err := table.List(campaign.Query{Kinds: table.Catalog.SystemKinds()})
	require.NoError(t, err)
	for _, row := range rows {
		// A new name cannot be in anyone's notes, so only a link can give it away.
		require.NoError(t, table.Set(row.ID, sandbox.Keys("name=Unspeakable hidden=yes")...))
		seen := readAll(t, table, sheet.Players)
		require.NotContains(t, seen, "Unspeakable", row.Name)
		require.NotContains(t, seen, string(row.ID), row.Name)
		_, err := table.Undo(campaign.Latest)
		require.NoError(t, err)
	}
}
