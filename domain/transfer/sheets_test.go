package transfer_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

func TestEveryKindComesBackFromAWorkbook(t *testing.T) {
	from, into := campaigntest.Demo(t), campaigntest.Empty(t)
	from.Change("The port of Basra", "map=") // since a spreadsheet holds no pictures
	book := from.Exported(exchange.ExportOptions{Format: transfer.XLSX})
	into.Import(exchange.Keep, book)
	require.Equal(t, from.Contents(), into.Contents())
	require.True(t, from.Import(exchange.Update, book).Idle())
}

func TestEveryKindComesBackFromItsOwnCSV(t *testing.T) {
	from, into := campaigntest.Demo(t), campaigntest.Empty(t)
	from.Change("The port of Basra", "map=")
	var files []transfer.Source
	for _, kind := range from.Catalog.Kinds() {
		files = append(files, from.Exported(exchange.ExportOptions{Format: transfer.CSV, Kinds: []*record.Kind{kind}}))
	}
	into.Import(exchange.Keep, files...)
	require.Equal(t, from.Contents(), into.Contents())
}

func TestListsAndLinksAsPeopleTypeThem(t *testing.T) {
	saga := campaigntest.Empty(t)
	plan := saga.Import(exchange.Keep,
		campaigntest.File("a.csv", "Sahir,Usually at,Abilities,Abilities: "+
			"Finesse,Virtues and Flaws,Travel,Naranjs known,Player\n"+
			"Zaynab,the WELL,\"Arabic 5, Area Lore: "+
			"Hejaz 3 (roads, wells)\",2,\"Sahir, Sihr\",8,\"[Spirit], come; Go\",Sam\n"),
		campaigntest.File("places.csv", "Name\nThe Well\n"),
		campaigntest.File("naranjs.tsv", "Name\tLevel\n[Spirit], come\t10\nGo\t5\n"))
	require.Contains(t, fmt.Sprint(plan.Results), "lists no player “Sam”")
	zaynab := saga.Read[*model.Sahir]("Zaynab")
	require.Equal(t, saga.ID("The Well"), zaynab.Place)
	require.Equal(t, "Player: Sam", zaynab.GMNotes)
	block := zaynab.StatBlock(saga.View())
	for _, line := range []string{
		"Abilities: Arabic 5, Area Lore: Hejaz 3 (roads, wells), Finesse 2\n",
		"Flaws: Sahir, Sihr\n",
		"Travel 8\n",
		"[Spirit], come (Alchemy 10/+0)\nGo (",
	} {
		require.Contains(t, block, line)
	}

	saga.Import(exchange.Update,
		campaigntest.File("sahirs.csv", "Name,Abilities,Usually at,Travel\nZaynab,Arabic 6,(none),\n"))
	zaynab = saga.Read[*model.Sahir]("Zaynab")
	require.Len(t, zaynab.Abilities, 1)
	require.Len(t, zaynab.Abilities[0].Experience, 2, "the ledger is kept, and the difference posted")
	require.Empty(t, zaynab.Place)
	require.Contains(t, zaynab.StatBlock(saga.View()), "Travel 8", "an empty cell says nothing")
}

func TestADefaultThatStandsInIsPointedOut(t *testing.T) {
	plan := campaigntest.Empty(t).Import(exchange.Keep, campaigntest.File("spirits.csv", "Name,Might\nA,\n"))
	require.Equal(t, []string{"Might is empty, so 10 stands in."}, plan.Results[0].Remarks)
	require.Contains(t, plan.Notices[0], "new spirits have Realm Magic")
}

func TestPastSeasonsInAndOut(t *testing.T) {
	const want = "\ufeffCharacter,Winter 1218,Spring 1219,Summer " +
		"1219\nYusuf,,Idle,\nZaynab,Crossed the Nafud → Lost a camel,,Read the Balance\n"
	for _, grid := range []string{
		want,
		"Our saga\n,,1218,1219,\nPlayer,Character,Winter,Spring,Summer\nSam,zaynab,Crossed " +
			"the Nafud -> Lost a camel,,Read the Balance\nKim,Yusuf,,idle\n",
		"Our saga\nYear;Season;Zaynab;Yusuf\n1218;Winter;Crossed the Nafud " +
			"→ Lost a camel\n1219;Spring;;Idle\n;Summer;Read the Balance\n",
		"Season,Zaynab,Yusuf\n1218 Winter,Crossed the Nafud → Lost a " +
			"camel\nSpring 1219,,Idle\nsummer 1219,Read the Balance\n",
	} {
		saga := campaigntest.Empty(t)
		saga.Put("sahir", "name=Zaynab")
		saga.Put("character", "name=Yusuf")
		sheet := saga.Exported(exchange.ExportOptions{Format: transfer.CSV, Kinds: []*record.Kind{model.SahirKind}})
		saga.Import(exchange.Keep, campaigntest.File("a.csv", grid))
		require.Equal(t, want,
			string(saga.Exported(exchange.ExportOptions{Format: transfer.CSV, Seasons: true}).Data), grid)
		require.Equal(t, sheet, saga.Exported(exchange.ExportOptions{
			Format: transfer.CSV, Kinds: []*record.Kind{model.SahirKind},
		}), "history changes no totals")
		saga.ID("Zaynab: Read the Balance") // its line in the chronicle

		saga.Change("Zaynab", "notes=Seen again")
		require.True(t, saga.Import(exchange.Update, campaigntest.File("a.csv", grid)).Idle())
		saga.Sound()
	}
}

func TestAGridChangesNoBookedSeasonAndNamesAStranger(t *testing.T) {
	saga := campaigntest.Demo(t)
	plan := saga.Import(exchange.Update, campaigntest.File("a.csv", "Character,Spring 1220\nSalim ibn Thabit,Slept\n"))
	require.True(t, plan.Idle())
	require.Contains(t, plan.Results[0].Why, "only by amending")
	_, err := saga.Plan(exchange.Keep, campaigntest.File("a.csv", "Character,Spring 1210\nNobody,Slept\n"))
	require.ErrorContains(t, err, `row 2, column B: Who (who): the campaign has no sahir or magus or character named "Nobody"`)
}
