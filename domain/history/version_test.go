package history_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/history"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/persistence/campaigntest"
)

func flatOf(t *testing.T, saga *campaigntest.Saga, id record.ID) string {
	flat, err := pages.Flat(saga.Campaign, id)
	require.NoError(t, err)
	return string(flat)
}

func TestARecordIsPutBackToAnyVersionAsOneUndoStep(t *testing.T) {
	saga := campaigntest.Empty(t)
	orm := saga.Put("demon-lord", "name=Orm dl=20")
	versions := []string{flatOf(t, saga, orm)}
	for _, keys := range []string{"dl=25 notes=Angry", "name=Ormund dl=30"} {
		saga.Change(string(orm), keys)
		versions = append(versions, flatOf(t, saga, orm))
	}
	require.NoError(t, editing.Delete(saga.Campaign, orm, false))
	saga.Put("binder", "name=Mae")
	deleted := saga.Contents()

	for change, want := range map[int64]string{1: versions[0], 2: versions[1], 3: versions[2], 4: versions[2]} {
		previewed, err := history.PreviewPutBack(saga.Campaign, orm, change)
		require.NoError(t, err)
		require.Equal(t, deleted, saga.Contents())
		done, err := history.PutBack(saga.Campaign, orm, change)
		require.NoError(t, err)
		require.Equal(t, previewed, done)
		require.Equal(t, want, flatOf(t, saga, orm))
		_, err = history.PutBack(saga.Campaign, orm, change)
		require.ErrorContains(t, err, "as that version already")
		_, err = saga.Undo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, deleted, saga.Contents())
	}
	_, err := history.PutBack(saga.Campaign, orm, 5)
	require.ErrorContains(t, err, "not in the history of that record")
	_, err = history.PutBack(saga.Campaign, orm, 0)
	require.ErrorContains(t, err, "not in the campaign then")
}

func TestAnOldVersionLosesItsLinksToWhatIsDeleted(t *testing.T) {
	saga := campaigntest.Empty(t)
	orm := saga.Put("demon-lord", "name=Orm")
	book := saga.Put("grimoire", "name=Red demons.1.demon=Orm")
	saga.Change("Red", "name=Black")
	require.NoError(t, editing.Delete(saga.Campaign, orm, true))
	_, err := history.PutBack(saga.Campaign, book, 2)
	require.NoError(t, err)
	require.Empty(t, record.Links(saga.Read[record.Record]("Red")))
	saga.Sound()
}

func TestPuttingBackNeverOpensABookedSeason(t *testing.T) {
	saga := campaigntest.Demo(t)
	before, err := saga.Settings()
	require.NoError(t, err)
	require.NotZero(t, before.Booked)
	_, err = history.PutBack(saga.Campaign, rules.SettingsID, 0)
	require.NoError(t, err)
	after, err := saga.Settings()
	require.NoError(t, err)
	require.Less(t, after.Date, before.Date)
	require.Equal(t, before.Booked, after.Booked)

	season := saga.ID("Salim ibn Thabit, Spring 1220")
	made, err := history.ChangeOf(saga.Campaign, season)
	require.NoError(t, err)
	_, err = history.PutBack(saga.Campaign, season, made)
	require.ErrorContains(t, err, "is booked")
}
