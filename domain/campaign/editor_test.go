package campaign_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/systems/demons"
	"khatam/persistence/sandbox"
)

func editing(t *testing.T, table *sandbox.Table, name string) *campaign.Editor {
	t.Helper()
	editor, err := table.Edit(table.ID(name))
	require.NoError(t, err)
	return editor
}

func TestRefusedTextOutlivesASaveAndARestart(t *testing.T) {
	table := sandbox.Demo(t)
	editor := editing(t, table, "Pell")
	editor.Type("level", "+4")
	editor.Type("willpower", "abc")
	_, err := editor.Save()
	require.NoError(t, err)

	table.Reopen()
	pell := table.Read[*demons.Binder]("Pell")
	require.Equal(t, []int{4, 16}, []int{pell.Level, pell.Willpower})
	require.Equal(t, map[record.Path]string{"willpower": "abc"}, editing(t, table, "Pell").Refused)
}

func TestRefusedTextMovesWithItsRow(t *testing.T) {
	table := sandbox.Empty(t)
	editor, err := table.Compose(demons.BinderKind)
	require.NoError(t, err)
	for _, path := range []record.Path{"battles.1.amount", "battles.2.amount", "battles.3.amount"} {
		editor.Type(path, "bad "+string(path))
	}
	field, err := record.Locate(editor.Form, "battles")
	require.NoError(t, err)
	editor.RemoveRow("battles", field.Value.(record.List), 0)
	require.Equal(t, map[record.Path]string{"battles.1.amount": "bad battles.2.amount", "battles.2.amount": "bad battles.3.amount"}, editor.Refused)
}

func TestAnOpenFormOverwritesNobodyElse(t *testing.T) {
	table := sandbox.Demo(t)
	editor := editing(t, table, "Pell")
	editor.Type("level", "4")
	table.Change("Pell", "willpower=3")
	_, err := editor.Save()
	require.NoError(t, err)
	pell := table.Read[*demons.Binder]("Pell")
	require.Equal(t, []int{4, 3}, []int{pell.Level, pell.Willpower})

	editor.Type("level", "5")
	table.Change("Pell", "level=6")
	_, err = editor.Save()
	require.ErrorContains(t, err, "Binder Level changed elsewhere")
	require.Equal(t, 6, table.Read[*demons.Binder]("Pell").Level)
	_, err = editing(t, table, "Pell").Save()
	require.NoError(t, err)
	require.Equal(t, 5, table.Read[*demons.Binder]("Pell").Level)
}

func TestAFormWhoseRecordWasDeletedBringsItBack(t *testing.T) {
	table := sandbox.Empty(t)
	id := table.Put("binder", "name=Mae")
	editor := editing(t, table, "Mae")
	editor.Type("notes", "An hour's typing")
	require.NoError(t, table.Delete(id, false))
	_, err := editor.Save()
	require.NoError(t, err)
	require.Equal(t, "An hour's typing", table.Read[*demons.Binder]("Mae").Notes)
}
