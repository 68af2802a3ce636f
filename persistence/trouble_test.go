package persistence_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence"
	"khatam/persistence/sandbox"
)

// mishap befalls an open campaign, and gives what puts it right, or nil.
type mishap func(table *sandbox.Table, shelf *persistence.Tuned) (right func() error, err error)

var mishaps = map[string]struct {
	befall  mishap
	trouble campaign.Trouble
}{
	"a full disk": {func(_ *sandbox.Table, shelf *persistence.Tuned) (func() error, error) {
		return func() error { return shelf.Tune("max_page_count = 1000000") }, shelf.Tune("max_page_count = 1")
	}, campaign.DiskFull},
	"a read-only disk": {func(_ *sandbox.Table, shelf *persistence.Tuned) (func() error, error) {
		return func() error { return nil }, shelf.Tune("query_only = 1") // which lasts until the file is opened again
	}, campaign.ReadOnly},
	"a read-only file": {func(table *sandbox.Table, _ *persistence.Tuned) (func() error, error) {
		return func() error { return os.Chmod(table.Path, 0o600) }, os.Chmod(table.Path, 0o400)
	}, campaign.ReadOnly},
	"a move": {func(table *sandbox.Table, _ *persistence.Tuned) (func() error, error) {
		return func() error { return os.Rename(table.Path+"2", table.Path) }, os.Rename(table.Path, table.Path+"2")
	}, campaign.Missing},
	"a deletion": {func(table *sandbox.Table, _ *persistence.Tuned) (func() error, error) {
		return nil, os.RemoveAll(filepath.Dir(table.Path))
	}, campaign.Missing},
	"a replacement": {func(table *sandbox.Table, _ *persistence.Tuned) (func() error, error) {
		return nil, errors.Join(table.Library.SaveCopy(table.Campaign, table.Path+"2"), os.Rename(table.Path+"2", table.Path))
	}, campaign.Replaced},
}

var longNotes = strings.Repeat("She keeps the tide tables. ", 5000) + "End."

func TestTroubleWithTheFileIsNamedAndKeepsWhatWasTyped(t *testing.T) {
	for name, mishap := range mishaps {
		remedies := []string{"a copy", "putting it right"}
		if name == "a deletion" || name == "a replacement" {
			remedies = remedies[:1]
		}
		for _, remedy := range remedies {
			t.Run(name+", "+remedy, func(t *testing.T) {
				table, shelf := sandbox.Demo(t), &persistence.Tuned{}
				table.Library.Shelf = shelf
				table.Reopen()
				before := table.Contents()
				editor, err := table.Edit(table.ID("Pell"))
				require.NoError(t, err)
				editor.Type("notes", longNotes)

				right, err := mishap.befall(table, shelf)
				require.NoError(t, err)
				_, err = editor.Save()
				trouble, _ := errors.AsType[*campaign.FileError](err)
				require.Equal(t, &campaign.FileError{Path: table.Path, Trouble: mishap.trouble}, trouble)
				require.False(t, campaign.Held(err), "a change has failed, and not only a draft")
				require.Equal(t, before, table.Contents())

				path := table.Path
				if remedy == "a copy" {
					path = filepath.Join(t.TempDir(), "Copy.khatam")
					require.NoError(t, table.Library.SaveCopy(table.Campaign, path))
					requireTyped(t, sandbox.Open(t, path))
					require.NoError(t, table.Library.Switch(table.Campaign, path))
				} else {
					require.NoError(t, errors.Join(right(), table.Retry()))
					requireTyped(t, sandbox.Open(t, path))
				}
				require.False(t, table.AtRisk())
				_, err = editor.Save()
				require.NoError(t, err)
				saved := sandbox.Open(t, path)
				require.Contains(t, saved.Contents(), longNotes)
				saved.Sound()
			})
		}
	}
}

func requireTyped(t *testing.T, table *sandbox.Table) {
	t.Helper()
	editor, err := table.Edit(table.ID("Pell"))
	require.NoError(t, err)
	require.Equal(t, longNotes, editor.Record().Head().Notes)
}

func TestARitualGoesOnWhileTheFileIsReadOnly(t *testing.T) {
	table := sandbox.Demo(t)
	table.Protect(true)
	player := table.Sitting("demons.summon", "dl=12 bl=1 rl=3 wp=16 sp=48").Roll(40)
	require.True(t, campaign.Held(player.Keep()))
	require.True(t, table.AtRisk())
	resumed, err := table.ResumeRitual(player.DraftID())
	require.NoError(t, err)
	require.Equal(t, player.Progress.Script, resumed.Progress.Script)

	require.True(t, campaign.Held(table.Discard(player.DraftID())))
	require.False(t, table.AtRisk())
	_, err = table.ResumeRitual(player.DraftID())
	require.ErrorIs(t, err, campaign.ErrGone)
}
