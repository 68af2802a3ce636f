package campaign_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/persistence/sandbox"
)

func flatOf(t *testing.T, table *sandbox.Table, id record.ID) string {
	flat, err := table.Flat(id)
	require.NoError(t, err)
	return string(flat)
}

func TestARecordIsPutBackToAnyVersionAsOneUndoStep(t *testing.T) {
	table := sandbox.Empty(t)
	orm := table.Put("demon-lord", "name=Orm dl=20")
	versions := []string{flatOf(t, table, orm)}
	for _, keys := range []string{"dl=25 notes=Angry", "name=Ormund dl=30"} {
		table.Change(string(orm), keys)
		versions = append(versions, flatOf(t, table, orm))
	}
	require.NoError(t, table.Delete(orm, false))
	table.Put("binder", "name=Mae")
	deleted := table.Contents()

	for change, want := range map[int64]string{1: versions[0], 2: versions[1], 3: versions[2], 4: versions[2]} {
		previewed, err := table.PreviewPutBack(orm, change)
		require.NoError(t, err)
		require.Equal(t, deleted, table.Contents())
		done, err := table.PutBack(orm, change)
		require.NoError(t, err)
		require.Equal(t, previewed, done)
		require.Equal(t, want, flatOf(t, table, orm))
		_, err = table.PutBack(orm, change)
		require.ErrorContains(t, err, "as that version already")
		_, err = table.Undo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, deleted, table.Contents())
	}
	_, err := table.PutBack(orm, 5)
	require.ErrorContains(t, err, "not in the history of that record")
	_, err = table.PutBack(orm, 0)
	require.ErrorContains(t, err, "not in the campaign then")
}

func TestAnOldVersionLosesItsLinksToWhatIsDeleted(t *testing.T) {
	table := sandbox.Empty(t)
	orm := table.Put("demon-lord", "name=Orm")
	book := table.Put("grimoire", "name=Red demons.1.demon=Orm")
	table.Change("Red", "name=Black")
	require.NoError(t, table.Delete(orm, true))
	_, err := table.PutBack(book, 2)
	require.NoError(t, err)
	require.Empty(t, record.Links(table.Read[record.Record]("Red")))
	table.Sound()
}

func TestPuttingBackNeverOpensABookedSeason(t *testing.T) {
	table := sandbox.Demo(t)
	before, err := table.Settings()
	require.NoError(t, err)
	require.NotZero(t, before.Booked)
	_, err = table.PutBack(campaign.SettingsID, 0)
	require.NoError(t, err)
	after, err := table.Settings()
	require.NoError(t, err)
	require.Less(t, after.Date, before.Date)
	require.Equal(t, before.Booked, after.Booked)

	season := table.ID("Salim ibn Thabit, Spring 1220")
	made, err := table.ChangeOf(season)
	require.NoError(t, err)
	_, err = table.PutBack(season, made)
	require.ErrorContains(t, err, "is booked")
}
