package editing_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

func openEditor(t *testing.T, saga *campaigntest.Saga, name string) *editing.Editor {
	t.Helper()
	editor, err := editing.Edit(saga.Campaign, saga.ID(name))
	require.NoError(t, err)
	return editor
}

func TestRefusedTextOutlivesASaveAndARestart(t *testing.T) {
	saga := campaigntest.Demo(t)
	editor := openEditor(t, saga, "Pell")
	editor.Type("level", "+4")
	editor.Type("willpower", "abc")
	_, err := editor.Save()
	require.NoError(t, err)

	saga.Reopen()
	pell := saga.Read[*model.Binder]("Pell")
	require.Equal(t, []int{4, 16}, []int{pell.Level, pell.Willpower})
	require.Equal(t, map[record.Path]string{"willpower": "abc"}, openEditor(t, saga, "Pell").Refused)
}

func TestRefusedTextMovesWithItsRow(t *testing.T) {
	saga := campaigntest.Empty(t)
	editor, err := editing.Compose(saga.Campaign, model.BinderKind)
	require.NoError(t, err)
	for _, path := range []record.Path{"battles.1.amount", "battles.2.amount", "battles.3.amount"} {
		editor.Type(path, "bad "+string(path))
	}
	field, err := record.Locate(editor.Form, "battles")
	require.NoError(t, err)
	editor.RemoveRow("battles", field.Value.(record.List), 0)
	require.Equal(t, map[record.Path]string{
		"battles.1.amount": "bad battles.2.amount", "battles.2.amount": "bad battles.3.amount",
	}, editor.Refused)
}

func TestAnOpenFormOverwritesNobodyElse(t *testing.T) {
	saga := campaigntest.Demo(t)
	editor := openEditor(t, saga, "Pell")
	editor.Type("level", "4")
	saga.Change("Pell", "willpower=3")
	_, err := editor.Save()
	require.NoError(t, err)
	pell := saga.Read[*model.Binder]("Pell")
	require.Equal(t, []int{4, 3}, []int{pell.Level, pell.Willpower})

	editor.Type("level", "5")
	saga.Change("Pell", "level=6")
	_, err = editor.Save()
	require.ErrorContains(t, err, "Binder Level changed elsewhere")
	require.Equal(t, 6, saga.Read[*model.Binder]("Pell").Level)
	_, err = openEditor(t, saga, "Pell").Save()
	require.NoError(t, err)
	require.Equal(t, 5, saga.Read[*model.Binder]("Pell").Level)
}

func TestAFormWhoseRecordWasDeletedBringsItBack(t *testing.T) {
	saga := campaigntest.Empty(t)
	id := saga.Put("binder", "name=Mae")
	editor := openEditor(t, saga, "Mae")
	editor.Type("notes", "An hour's typing")
	require.NoError(t, editing.Delete(saga.Campaign, id, false))
	_, err := editor.Save()
	require.NoError(t, err)
	require.Equal(t, "An hour's typing", saga.Read[*model.Binder]("Mae").Notes)
}
