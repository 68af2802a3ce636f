package campaign_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/persistence/campaigntest"
)

func flatOf(t *testing.T, saga *campaigntest.Saga, id record.ID) string {
	flat, err := saga.Flat(id)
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
	require.NoError(t, saga.Delete(orm, false))
	saga.Put("binder", "name=Mae")
	deleted := saga.Contents()

	for change, want := range map[int64]string{1: versions[0], 2: versions[1], 3: versions[2], 4: versions[2]} {
		previewed, err := saga.PreviewPutBack(orm, change)
		require.NoError(t, err)
		require.Equal(t, deleted, saga.Contents())
		done, err := saga.PutBack(orm, change)
		require.NoError(t, err)
		require.Equal(t, previewed, done)
		require.Equal(t, want, flatOf(t, saga, orm))
		_, err = saga.PutBack(orm, change)
		require.ErrorContains(t, err, "as that version already")
		_, err = saga.Undo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, deleted, saga.Contents())
	}
	_, err := saga.PutBack(orm, 5)
	require.ErrorContains(t, err, "not in the history of that record")
	_, err = saga.PutBack(orm, 0)
	require.ErrorContains(t, err, "not in the campaign then")
}

func TestAnOldVersionLosesItsLinksToWhatIsDeleted(t *testing.T) {
	saga := campaigntest.Empty(t)
	orm := saga.Put("demon-lord", "name=Orm")
	book := saga.Put("grimoire", "name=Red demons.1.demon=Orm")
	saga.Change("Red", "name=Black")
	require.NoError(t, saga.Delete(orm, true))
	_, err := saga.PutBack(book, 2)
	require.NoError(t, err)
	require.Empty(t, record.Links(saga.Read[record.Record]("Red")))
	saga.Sound()
}

func TestPuttingBackNeverOpensABookedSeason(t *testing.T) {
	saga := campaigntest.Demo(t)
	before, err := saga.Settings()
	require.NoError(t, err)
	require.NotZero(t, before.Booked)
	_, err = saga.PutBack(campaign.SettingsID, 0)
	require.NoError(t, err)
	after, err := saga.Settings()
	require.NoError(t, err)
	require.Less(t, after.Date, before.Date)
	require.Equal(t, before.Booked, after.Booked)

	season := saga.ID("Salim ibn Thabit, Spring 1220")
	made, err := saga.ChangeOf(season)
	require.NoError(t, err)
	_, err = saga.PutBack(season, made)
	require.ErrorContains(t, err, "is booked")
}
