package repair_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/party"
	"khatam/domain/record"
	"khatam/domain/repair"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

func mend(t *testing.T, saga *campaigntest.Saga) []repair.Mending {
	t.Helper()
	mended, err := repair.Mend(saga.Files, saga.Campaign)
	require.NoError(t, err)
	require.False(t, saga.MetDamage())
	return mended
}

func TestADamagedRecordIsReadFromItsCopyInTheHistory(t *testing.T) {
	saga := campaigntest.Demo(t)
	before, id := saga.Contents(), saga.ID("Idris al-Tabib")
	page, err := pages.Of(saga.Campaign, id, sheet.GM)
	require.NoError(t, err)
	saga.Garble(id)
	saga.Reopen()

	spare, err := pages.Of(saga.Campaign, id, sheet.GM)
	require.NoError(t, err)
	require.Equal(t, page, spare)
	require.True(t, saga.MetDamage())
	_, faults, err := repair.Check(saga.Campaign)
	require.NoError(t, err)
	require.Len(t, faults, 1)
	require.Contains(t, faults[0], "Idris al-Tabib: the sahir")

	require.Equal(t, []repair.Mending{{Record: id, Name: "Idris al-Tabib", Source: campaign.FromCopy}}, mend(t, saga))
	require.Equal(t, before, saga.Contents())
	saga.Sound()
}

func TestTheRestOpenWhenARecordAndItsCopyAreLost(t *testing.T) {
	rows, err := campaigntest.Demo(t).List(campaign.Query{})
	require.NoError(t, err)
	for _, name := range []string{"Idris al-Tabib", "Corvane Ashe"} {
		saga := campaigntest.Demo(t)
		lost := saga.ID(name)
		saga.Garble(lost)
		saga.GarbleCopy(lost)
		saga.Reopen()

		for _, row := range rows {
			_, err := pages.Of(saga.Campaign, row.ID, sheet.GM)
			if _, damaged := errors.AsType[campaign.DamagedError](err); row.ID == lost {
				require.True(t, damaged)
			} else {
				require.NoError(t, err, "%s without %s", row.Name, name)
			}
		}
		_, errAgenda := agenda.List(saga.Campaign, 0, saga.View().Today().Plus(9*calendar.Year), 200, sheet.GM)
		_, errSeats := party.Seats(saga.Campaign, sheet.GM)
		require.NoError(t, errors.Join(errAgenda, errSeats))
		saga.Put("note", "name=Still writable")
		require.ErrorAs(t, saga.Book("Guess", func(books *record.Books) error {
			books.Get(lost)
			return nil
		}), &campaign.DamagedError{}, "no rule may go by its stand-in")
	}
}

func TestMendingFallsBackOnAnEarlierVersionAndThenOnTheName(t *testing.T) {
	saga := campaigntest.Empty(t)
	orm, bo := saga.Put("demon-lord", "name=Orm dl=20"), saga.Put("binder", "name=Bo level=4 hidden=yes")
	saga.Change("Orm", "dl=30")
	for _, id := range []record.ID{orm, bo, rules.SettingsID} {
		saga.Garble(id)
		saga.GarbleCopy(id)
	}
	saga.Reopen()

	require.ElementsMatch(t, []repair.Mending{
		{Record: orm, Name: "Orm", Source: campaign.FromEarlier},
		{Record: bo, Name: "Bo", Source: campaign.FromName},
		{Record: rules.SettingsID, Name: "Test", Source: campaign.FromName},
	}, mend(t, saga))
	saga.Sound()
	require.Contains(t, saga.Contents(), `"dl": 20`)
	require.True(t, saga.Read[record.Record]("Bo").Head().Hidden)
	backups, err := saga.Files.FileStore.Backups(saga.Path)
	require.NoError(t, err)
	require.Equal(t, campaign.BeforeMending, backups[0].Occasion)
}
