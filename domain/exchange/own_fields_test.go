package exchange_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

func withOwnFields(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("field", "name=Cult type=choice choices=Orlanth, Yelm on=wizard")
	saga.Put("field", "name=Lucky Days type=counter highest=3 on=wizard")
	saga.Put("field", "name=Home type=link on=wizard")
	saga.Put("field", "name=Fear on=wizard hidden=yes")
	saga.Put("place", "name=Pavis")
	saga.Put("wizard", "name=Ulf cult=yelm lucky-days=2 home=Pavis fear=Spiders notes=He knows no fear.")
	return saga
}

func TestOwnFieldsSurviveEveryExport(t *testing.T) {
	saga := withOwnFields(t)
	require.Contains(t, saga.Shown("Ulf"), `"cult":"Yelm","fear":"Spiders"`)
	for _, format := range []transfer.Format{transfer.JSON, transfer.XLSX} {
		fresh := campaigntest.Empty(t)
		plan := fresh.Import(exchange.Keep, saga.Exported(exchange.ExportOptions{Format: format}))
		require.Empty(t, plan.Columns)
		require.Equal(t, saga.Shown("Ulf"), fresh.Shown("Ulf"), format)
	}
}

func TestAHiddenFieldIsKeptFromPlayersAndMasksNoWord(t *testing.T) {
	saga := withOwnFields(t)
	page, err := pages.Of(saga.Campaign, saga.ID("Ulf"), sheet.Players)
	require.NoError(t, err)
	require.Contains(t, fmt.Sprint(page), "He knows no fear.")
	require.Contains(t, fmt.Sprint(page), "Yelm")
	require.NotContains(t, fmt.Sprint(page), "Spiders")
	for _, format := range []transfer.Format{transfer.JSON, transfer.XLSX} {
		saga.Import(exchange.Update, saga.Exported(exchange.ExportOptions{Format: format, NoSecrets: true}))
		require.Contains(t, saga.Shown("Ulf"), "Spiders", format)
	}
}

func TestChangingAFieldLosesNothingUnasked(t *testing.T) {
	saga := withOwnFields(t)
	saga.Change("Cult", "name=God type=number on=binder")
	require.Contains(t, saga.Shown("Ulf"), `"god":"Yelm"`)
	require.ErrorContains(t, editing.Delete(saga.Campaign, saga.ID("God"), false), "Ulf")
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("God"), true))
	require.NotContains(t, saga.Shown("Ulf"), "Yelm")

	set := func(name string, key record.Path, text string) error {
		return editing.Set(saga.Campaign, saga.ID(name), record.Assignment{Path: key, Text: text})
	}
	require.ErrorContains(t, set("Ulf", "lucky-days", "4"), "outside 0 to 3")
	require.ErrorContains(t, set("Home", "name", "Notes"), "wizards have a field of this name")
}

func TestAnUnknownColumnCanBeKeptAsAField(t *testing.T) {
	saga := campaigntest.Empty(t)
	kind, err := saga.Catalog.Kind("person")
	require.NoError(t, err)
	task := transfer.Task{Context: t.Context()}
	batch, err := exchange.ReadSources(saga.Files, task, kind,
		transfer.Source{Name: "a.csv", Data: []byte("Name,Cult,Shoe\nGringle,Issaries,9\n")})
	require.NoError(t, err)
	plan, err := exchange.Preview(saga.Campaign, task, batch, exchange.Decisions{Columns: []string{"Cult"}})
	require.NoError(t, err)
	require.Equal(t, []string{"Shoe"}, plan.Columns)
	person := slices.IndexFunc(plan.Results, func(r exchange.ImportResult) bool { return r.Name == "Gringle" })
	require.Equal(t, []transfer.SourceLine{
		{Heading: "Cult", Text: "Issaries", Mark: transfer.Understood, As: "Cult"},
		{Heading: "Shoe", Text: "9", Mark: transfer.Kept},
	}, plan.Results[person].Compare().Lines[1:])
	require.NoError(t, plan.Commit(task))
	require.Contains(t, saga.Shown("Gringle"), `"cult":"Issaries"`)
	require.Contains(t, saga.Shown("Gringle"), `"gm-notes":"Shoe: 9"`)
	require.True(t, saga.Read[*record.OwnField]("Cult").Hidden)
}
