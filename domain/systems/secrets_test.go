package systems_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

// readAll gives every word on every page that an audience can open, the terms of totals included.
func readAll(t *testing.T, saga *campaigntest.Saga, audience sheet.Audience) string {
	rows, err := saga.List(campaign.Query{})
	require.NoError(t, err)
	var all strings.Builder
	for _, row := range rows {
		page, err := pages.Of(saga.Campaign, row.ID, audience)
		if !errors.Is(err, campaign.ErrHidden) {
			require.NoError(t, err)
			all.WriteString(asJSON(t, page))
		}
	}
	return all.String()
}

func TestNoSecretFieldReachesPlayersUntilItIsRevealed(t *testing.T) {
	saga := campaigntest.Demo(t)
	rows, err := saga.List(campaign.Query{})
	require.NoError(t, err)
	var reveals []func() error
	var marks []string
	for _, row := range rows {
		rec, err := saga.Get(row.ID)
		require.NoError(t, err)
		for _, field := range record.FieldsOf(rec) {
			if _, isText := field.Value.(record.Text); isText && field.Secret && !field.Idle && !row.Hidden {
				mark := fmt.Sprintf("secret-%d-", len(marks))
				require.NoError(t,
					editing.Set(saga.Campaign, row.ID, record.Assignment{Path: record.Path(field.Key), Text: mark}))
				marks = append(marks, mark)
				reveals = append(reveals, func() error {
					return editing.Reveal(saga.Campaign, row.ID, field.Key, true)
				})
			}
		}
	}
	require.Greater(t, len(marks), 20)
	require.NotContains(t, readAll(t, saga, sheet.Players), "secret-")
	forGM := readAll(t, saga, sheet.GM)
	for _, reveal := range reveals {
		require.NoError(t, reveal())
	}
	revealed := readAll(t, saga, sheet.Players)
	for _, mark := range marks {
		require.Contains(t, forGM, mark)
		require.Contains(t, revealed, mark)
	}
}

func TestAHiddenRecordIsNamedOnNoOtherPage(t *testing.T) {
	saga := campaigntest.Demo(t)
	rows, err := saga.List(campaign.Query{Kinds: saga.Catalog.SystemKinds()})
	require.NoError(t, err)
	// A few are hidden at a time, by two strides, so that no two are always hidden together.
	for _, stride := range []int{13, 17} {
		for first := range stride {
			hidden := []string{"Unspeakable"}
			require.NoError(t, saga.Book("Hide", func(books *record.Books) error {
				for i := first; i < len(rows); i += stride {
					// A new name cannot be in anyone's notes, so only a link can give it away.
					rec, _ := books.Edit[record.Record](rows[i].ID)
					rec.Head().Name, rec.Head().Hidden, hidden = "Unspeakable", true, append(hidden, string(rows[i].ID))
				}
				return nil
			}))
			seen := readAll(t, saga, sheet.Players)
			for _, secret := range hidden {
				at := strings.Index(seen, secret)
				require.Negative(t, at, "%s after %s", secret, seen[max(0, at-300):max(0, at)])
			}
			_, err := saga.Undo(campaign.Latest)
			require.NoError(t, err)
		}
	}
}

func TestASecretLinkIsNotSeenFromItsFarEnd(t *testing.T) {
	saga := campaigntest.Empty(t)
	maker, being := saga.Put("circle-maker", "name=Orsk"), saga.Put("being", "name=Baal fate=lurking grudge=Orsk")
	linked := func(audience sheet.Audience) []sheet.Block {
		page, err := pages.Of(saga.Campaign, maker, audience)
		require.NoError(t, err)
		return page.Take("Linked from")
	}
	require.NotEmpty(t, linked(sheet.GM))
	require.Empty(t, linked(sheet.Players))
	require.NoError(t, editing.Reveal(saga.Campaign, being, "grudge", true))
	require.NotEmpty(t, linked(sheet.Players))
}
