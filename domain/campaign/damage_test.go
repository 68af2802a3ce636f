package campaign_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

func mend(t *testing.T, table *sandbox.Table) []campaign.Mending {
	t.Helper()
	mended, err := table.Library.Mend(table.Campaign)
	require.NoError(t, err)
	require.False(t, table.MetDamage())
	return mended
}

func TestADamagedRecordIsReadFromItsCopyInTheHistory(t *testing.T) {
	table := sandbox.Demo(t)
	before, id := table.Contents(), table.ID("Idris al-Tabib")
	page, err := table.Page(id, sheet.GM)
	require.NoError(t, err)
	table.Garble(id)
	table.Reopen()

	spare, err := table.Page(id, sheet.GM)
	require.NoError(t, err)
	require.Equal(t, page, spare)
	require.True(t, table.MetDamage())
	_, faults, err := table.Check()
	require.NoError(t, err)
	require.Len(t, faults, 1)
	require.Contains(t, faults[0], "Idris al-Tabib: the sahir")

	require.Equal(t, []campaign.Mending{{Record: id, Name: "Idris al-Tabib", Source: campaign.FromCopy}}, mend(t, table))
	require.Equal(t, before, table.Contents())
	table.Sound()
}

func TestTheRestOpenWhenARecordAndItsCopyAreLost(t *testing.T) {
	rows, err := sandbox.Demo(t).List(campaign.Query{})
	require.NoError(t, err)
	for _, name := range []string{"Idris al-Tabib", "Corvane Ashe"} {
		table := sandbox.Demo(t)
		lost := table.ID(name)
		table.Garble(lost)
		table.GarbleCopy(lost)
		table.Reopen()

		for _, row := range rows {
			_, err := table.Page(row.ID, sheet.GM)
			if _, damaged := errors.AsType[campaign.DamagedError](err); row.ID == lost {
				require.True(t, damaged)
			} else {
				require.NoError(t, err, "%s without %s", row.Name, name)
			}
		}
		_, errAgenda := table.Agenda(0, table.View().Today().Plus(9*calendar.Year), 200, sheet.GM)
		_, errSeats := table.Seats(sheet.GM)
		require.NoError(t, errors.Join(errAgenda, errSeats))
		table.Put("note", "name=Still writable")
		require.ErrorAs(t, table.Book("Guess", func(books *record.Books) error {
			books.Get(lost)
			return nil
		}), &campaign.DamagedError{}, "no rule may go by its stand-in")
	}
}

func TestMendingFallsBackOnAnEarlierVersionAndThenOnTheName(t *testing.T) {
	table := sandbox.Empty(t)
	orm, bo := table.Put("demon-lord", "name=Orm dl=20"), table.Put("binder", "name=Bo level=4 hidden=yes")
	table.Change("Orm", "dl=30")
	for _, id := range []record.ID{orm, bo, campaign.SettingsID} {
		table.Garble(id)
		table.GarbleCopy(id)
	}
	table.Reopen()

	require.ElementsMatch(t, []campaign.Mending{
		{Record: orm, Name: "Orm", Source: campaign.FromEarlier},
		{Record: bo, Name: "Bo", Source: campaign.FromName},
		{Record: campaign.SettingsID, Name: "Test", Source: campaign.FromName},
	}, mend(t, table))
	table.Sound()
	require.Contains(t, table.Contents(), `"dl": 20`)
	require.True(t, table.Read[record.Record]("Bo").Head().Hidden)
	backups, err := table.Library.Shelf.Backups(table.Path)
	require.NoError(t, err)
	require.Equal(t, campaign.BeforeMending, backups[0].Occasion)
}
