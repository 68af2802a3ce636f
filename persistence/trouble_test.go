package persistence_test

import (
	"encoding/base32"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/persistence"
	"khatam/persistence/campaigntest"
)

// mishap befalls an open campaign, and gives what puts it right, or nil.
type mishap func(saga *campaigntest.Saga, shelf *persistence.Tuned) (right func() error, err error)

var mishaps = map[string]struct {
	befall  mishap
	trouble campaign.Trouble
}{
	"a full disk": {func(_ *campaigntest.Saga, shelf *persistence.Tuned) (func() error, error) {
		return func() error { return shelf.Tune("max_page_count = 1000000") }, shelf.Tune("max_page_count = 1")
	}, campaign.DiskFull},
	"a read-only disk": {func(_ *campaigntest.Saga, shelf *persistence.Tuned) (func() error, error) {
		return func() error { return nil }, shelf.Tune("query_only = 1") // which lasts until the file is opened again
	}, campaign.ReadOnly},
	"a read-only file": {func(saga *campaigntest.Saga, _ *persistence.Tuned) (func() error, error) {
		return func() error { return os.Chmod(saga.Path, 0o600) }, os.Chmod(saga.Path, 0o400)
	}, campaign.ReadOnly},
	"a move": {func(saga *campaigntest.Saga, _ *persistence.Tuned) (func() error, error) {
		return func() error { return os.Rename(saga.Path+"2", saga.Path) }, os.Rename(saga.Path, saga.Path+"2")
	}, campaign.Missing},
	"a deletion": {func(saga *campaigntest.Saga, _ *persistence.Tuned) (func() error, error) {
		return nil, os.RemoveAll(filepath.Dir(saga.Path))
	}, campaign.Missing},
	"a replacement": {func(saga *campaigntest.Saga, _ *persistence.Tuned) (func() error, error) {
		return nil, errors.Join(saga.Files.SaveCopy(saga.Campaign, saga.Path+"2"), os.Rename(saga.Path+"2", saga.Path))
	}, campaign.Replaced},
}

// longNotes take much room however they are packed.
var longNotes = func() string {
	noise := make([]byte, 80_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	return base32.StdEncoding.EncodeToString(noise)
}()

func TestTroubleWithTheFileIsNamedAndKeepsWhatWasTyped(t *testing.T) {
	for name, mishap := range mishaps {
		remedies := []string{"a copy", "putting it right"}
		if name == "a deletion" || name == "a replacement" {
			remedies = remedies[:1]
		}
		for _, remedy := range remedies {
			t.Run(name+", "+remedy, func(t *testing.T) {
				if runtime.GOOS == "windows" && (mishap.trouble == campaign.Missing || name == "a replacement") {
					t.Skip("Windows lets no program move, delete or replace a file that SQLite has open")
				}
				saga, shelf := campaigntest.Demo(t), &persistence.Tuned{}
				saga.Files.FileStore = shelf
				saga.Reopen()
				before := saga.Contents()
				editor, err := editing.Edit(saga.Campaign, saga.ID("Pell"))
				require.NoError(t, err)
				editor.Type("notes", longNotes)

				right, err := mishap.befall(saga, shelf)
				require.NoError(t, err)
				_, err = editor.Save()
				trouble, _ := errors.AsType[*campaign.FileError](err)
				require.Equal(t, &campaign.FileError{Path: saga.Path, Trouble: mishap.trouble}, trouble)
				require.False(t, campaign.Held(err), "a change has failed, and not only a draft")
				require.Equal(t, before, saga.Contents())

				path := saga.Path
				if remedy == "a copy" {
					path = filepath.Join(t.TempDir(), "Copy.khatam")
					require.NoError(t, saga.Files.SaveCopy(saga.Campaign, path))
					requireTyped(t, campaigntest.Open(t, path))
					require.NoError(t, saga.Files.Switch(saga.Campaign, path))
				} else {
					require.NoError(t, errors.Join(right(), saga.Retry()))
					requireTyped(t, campaigntest.Open(t, path))
				}
				require.False(t, saga.AtRisk())
				_, err = editor.Save()
				require.NoError(t, err)
				saved := campaigntest.Open(t, path)
				require.Contains(t, saved.Contents(), longNotes)
				saved.Sound()
			})
		}
	}
}

func requireTyped(t *testing.T, saga *campaigntest.Saga) {
	t.Helper()
	editor, err := editing.Edit(saga.Campaign, saga.ID("Pell"))
	require.NoError(t, err)
	require.Equal(t, longNotes, editor.Record().Head().Notes)
}

func TestARitualGoesOnWhileTheFileIsReadOnly(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Protect(true)
	player := saga.Session("demons.summon", "dl=12 bl=1 rl=3 wp=16 sp=48").Roll(40)
	require.True(t, campaign.Held(player.Keep()))
	require.True(t, saga.AtRisk())
	resumed, err := play.Resume(saga.Campaign, player.DraftID())
	require.NoError(t, err)
	require.Equal(t, player.Progress.Script, resumed.Progress.Script)

	require.True(t, campaign.Held(saga.Discard(player.DraftID())))
	require.False(t, saga.AtRisk())
	_, err = play.Resume(saga.Campaign, player.DraftID())
	require.ErrorIs(t, err, record.ErrGone)
}

func TestANameThatLeavesNoRoomForAJournalIsNamedAsTheCause(t *testing.T) {
	const longest = 255
	path := filepath.Join(t.TempDir(), strings.Repeat("n", longest-len(campaign.Extension))+campaign.Extension)
	if runtime.GOOS == "windows" {
		t.Skip("SQLite cannot open a path of this length there at all")
	}
	copyOver(t, path, bytesOf(t, campaigntest.Empty(t).Path))
	err := addNote(campaigntest.Open(t, path), "Unsaved")
	require.Equal(t, &campaign.FileError{Path: path, Trouble: campaign.NoJournal}, err)
	require.ErrorContains(t, err, "the name may be too long")
}
