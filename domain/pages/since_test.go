package pages_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

func since(t *testing.T, saga *campaigntest.Saga, name, text string) string {
	date, err := calendar.Parse(text, 0)
	require.NoError(t, err)
	page, err := pages.Since(saga.Campaign, saga.ID(name), date, sheet.Players)
	require.NoError(t, err)
	return fmt.Sprint(page.Sections)
}

func TestWhatHasChangedSaysWhenTheHistoryStartsLater(t *testing.T) {
	from, into := campaigntest.Empty(t), campaigntest.Empty(t)
	from.Put("sahir", "name=Zaynab size=0")
	from.Change("campaign", "date=1 Summer 1220")
	require.Contains(t, since(t, from, "Zaynab", "1 Summer 1220"), "Nothing on the sheet has changed")
	from.Change("Zaynab", "abilities.Arabic=5")
	from.Change("campaign", "date=9 Autumn 1220")
	require.Contains(t, since(t, from, "Zaynab", "1 Summer 1220"), "Arabic")
	require.NotContains(t, since(t, from, "Zaynab", "1 Summer 1220"), "history")

	into.Import(exchange.Keep, from.Exported(exchange.ExportOptions{Format: transfer.JSON}))
	const late = "This file's history of Zaynab starts on 9 Autumn 1220"
	for _, date := range []string{"1 Winter 1100", "1 Spring 1220", "1 Summer 1220"} {
		require.Contains(t, since(t, into, "Zaynab", date), late, date)
		require.NotContains(t, since(t, into, "Zaynab", date), "Nothing", date)
	}
	into.Change("campaign", "date=1 Winter 1220")
	into.Change("Zaynab", "abilities.Bargain=2")
	require.Regexp(t, late+"(?s:.*)Bargain", since(t, into, "Zaynab", "1 Summer 1220"))
	require.NotContains(t, since(t, into, "Zaynab", "1 Winter 1220"), late)
	require.Contains(t, since(t, from, "campaign", "1 Winter 1100"), "starts on 1 Spring 1220")
}
