package persistence_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/repair"
	"khatam/domain/rules"
	"khatam/persistence/campaigntest"
)

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

// copyOver writes into the file that is there, as cp and many sync clients do.
func copyOver(t *testing.T, path string, data []byte) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, data, 0o600))
}

// twin opens a byte-for-byte copy of a campaign, as on a second computer.
func twin(t *testing.T, saga *campaigntest.Saga) *campaigntest.Saga {
	path := filepath.Join(t.TempDir(), filepath.Base(saga.Path))
	copyOver(t, path, bytesOf(t, saga.Path))
	return campaigntest.Open(t, path)
}

func addNote(saga *campaigntest.Saga, name string) error {
	_, err := editing.Add(saga.Campaign, rules.NoteKind, record.Assignment{Path: "name", Text: name})
	return err
}

func notesOf(saga *campaigntest.Saga) []string {
	return saga.Names(campaign.Query{Kinds: []string{rules.NoteKind.Key}})
}

func requireReplaced(t *testing.T, err error) *campaign.FileError {
	t.Helper()
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	require.True(t, troubled, "the error is %v", err)
	require.Equal(t, campaign.Replaced, trouble.Trouble)
	return trouble
}

func TestAFileThatIsOverwrittenWhileOpenTakesNoWriteAndBothVersionsSurvive(t *testing.T) {
	for name, stranger := range map[string]func(other *campaigntest.Saga) []byte{
		"an older version": func(other *campaigntest.Saga) []byte { return bytesOf(t, other.Path) },
		"a version with as many writes": func(other *campaigntest.Saga) []byte {
			other.Put("note", "name=Theirs")
			return bytesOf(t, other.Path)
		},
		"a longer version": func(other *campaigntest.Saga) []byte {
			other.Put("note", "name=Theirs notes="+longNotes)
			other.Put("note", "name=More")
			return bytesOf(t, other.Path)
		},
		"half a file":  func(other *campaigntest.Saga) []byte { return bytesOf(t, other.Path)[:50_000] },
		"nothing yet":  func(*campaigntest.Saga) []byte { return nil },
		"another file": func(*campaigntest.Saga) []byte { return []byte(longNotes) },
	} {
		for _, during := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s, during the write: %t", name, during), func(t *testing.T) {
				saga := campaigntest.Empty(t)
				saga.Put("note", "name=Shared")
				other := twin(t, saga)
				saga.Put("note", "name=Mine")
				theirs := stranger(other)
				if !during {
					copyOver(t, saga.Path, theirs)
					_ = requireReplaced(t, saga.Reachable())
				}
				trouble := requireReplaced(t, saga.Book("Too late", func(books *record.Books) error {
					late := rules.NoteKind.New()
					late.Head().Name = "Too late"
					books.Put(late)
					copyOver(t, saga.Path, theirs)
					return nil
				}))
				require.Equal(t, string(theirs), string(bytesOf(t, saga.Path)),
					"nothing is written into the other file")
				require.False(t, saga.AtRisk())

				copied := filepath.Join(t.TempDir(), "Copy.khatam")
				require.NoError(t, saga.Files.SaveCopy(saga.Campaign, copied))
				for _, path := range []string{trouble.Kept, copied} {
					mine := campaigntest.Open(t, path)
					require.Equal(t, []string{"Mine", "Shared"}, notesOf(mine))
					mine.Sound()
				}
			})
		}
	}
}

func TestALaterVersionThatIsSyncedOverAnOpenFileIsBuiltOn(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("note", "name=First")
	other := twin(t, saga)
	other.Put("note", "name=Second")
	copyOver(t, saga.Path, bytesOf(t, other.Path))

	require.NoError(t, saga.Reachable())
	saga.Put("note", "name=Third")
	require.Equal(t, []string{"First", "Second", "Third"}, notesOf(saga))
	saga.Sound()
	require.Empty(t, saga.SetAside())
	backups, err := saga.Files.FileStore.Backups(saga.Path)
	require.NoError(t, err)
	require.Empty(t, backups)
}

func TestALaterVersionThatIsOnlyHalfCopiedInTakesNoWrite(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("note", "name=First")
	other := twin(t, saga)
	other.Put("note", "name=Second notes="+longNotes)
	// Windows gives a copy its full length first, and fills it afterwards.
	half := bytesOf(t, other.Path)
	clear(half[len(bytesOf(t, saga.Path)):])
	copyOver(t, saga.Path, half)

	_ = requireReplaced(t, addNote(saga, "Third"))
	require.Equal(t, half, bytesOf(t, saga.Path))
	copyOver(t, saga.Path, bytesOf(t, other.Path))
	require.NoError(t, addNote(saga, "Third"))
	saga.Sound()
}

func TestChangesThatAClosedFileHasLostAreKeptAndToldOnce(t *testing.T) {
	saga := campaigntest.Demo(t)
	old := bytesOf(t, saga.Path)
	saga.Put("note", "name=Mine")
	saga.Change("Pell", "notes=Owes a favour")
	require.NoError(t, editing.Delete(saga.Campaign, saga.Put("note", "name=Gone"), false))
	_, errUndo := saga.Undo(campaign.Latest)
	history, errHistory := saga.History(campaign.HistoryQuery{})
	errDraft := saga.Begin("pact.cast", "presence=2").Keep()
	drafts, err := saga.Drafts()
	require.NoError(t, errors.Join(errUndo, errHistory, errDraft, err))
	mine := saga.Contents()

	require.NoError(t, saga.Close())
	copyOver(t, saga.Path, old)
	saga.Reopen()
	kept := campaigntest.Open(t, saga.SetAside())
	keptHistory, errHistory := kept.History(campaign.HistoryQuery{})
	keptDrafts, err := kept.Drafts()
	require.NoError(t, errors.Join(errHistory, err))
	require.Equal(t, mine, kept.Contents())
	require.Equal(t, history, keptHistory)
	require.Equal(t, drafts, keptDrafts)

	saga.Put("note", "name=Later")
	saga.Reopen()
	require.Empty(t, saga.SetAside())
}

func TestADeletedCampaignIsAmongItsBackupsAsItWasLastSaved(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("note", "name=Mine")
	require.NoError(t, errors.Join(saga.Close(), os.Remove(saga.Path)))
	backups, err := backup.Describe(saga.Files, saga.Path)
	require.NoError(t, err)
	require.Len(t, backups, 1)
	require.Equal(t, "Add note Mine", backups[0].Last)
}

// computer is one of two that keep a campaign in step by copying it over each other's.
type computer struct {
	*campaigntest.Saga
	t      *testing.T
	random *rand.Rand
	// saved has the name of every note that either computer has shown as saved.
	saved *[]string
}

// save adds a note, and runs meanwhile in the middle of that. If it is refused, it does what a GM might.
func (c computer) save(meanwhile func()) {
	note := rules.NoteKind.New()
	note.Head().Name = fmt.Sprint("Note ", len(*c.saved))
	note.Head().ID = record.ID(fmt.Sprint(c.random.Uint64()))
	err := c.Book("Add a note", func(books *record.Books) error {
		books.Put(note)
		meanwhile()
		return nil
	})
	if err == nil {
		*c.saved = append(*c.saved, note.Head().Name)
		return
	}
	_ = requireReplaced(c.t, err)
	if c.random.IntN(10) == 0 {
		require.NoError(c.t, c.Files.SaveCopy(c.Campaign, fmt.Sprint(c.Path, c.random.Uint64(), campaign.Extension)))
	}
	c.Reopen()
}

// receive overwrites the computer's campaign, in one of the ways and at one of the moments that it can happen.
func (c computer) receive(data []byte) {
	arrive := func() { copyOver(c.t, c.Path, data) }
	switch way := c.random.IntN(5); {
	case way == 0:
		require.NoError(c.t, c.Close())
		arrive()
		c.Reopen()
	case way == 1:
		c.save(arrive)
	case way == 2:
		half := data[:c.random.IntN(len(data))]
		copyOver(c.t, c.Path, half)
		_ = requireReplaced(c.t, addNote(c.Saga, "Never saved"))
		require.Equal(c.t, len(half), len(bytesOf(c.t, c.Path)))
		arrive()
	case way == 3 && runtime.GOOS != "windows": // which lets nobody rename over an open file
		copyOver(c.t, c.Path+".part", data)
		require.NoError(c.t, os.Rename(c.Path+".part", c.Path))
	default:
		arrive()
	}
}

func TestTwoCopiesThatOverwriteEachOtherLoseNoSavedChange(t *testing.T) {
	t.Parallel()
	overwrites := 500
	if testing.Short() {
		overwrites = 25
	}
	random, saved := rand.New(rand.NewPCG(15, 0)), []string{}
	first := campaigntest.Empty(t)
	first.Put("note", "name=Shared")
	computers := []computer{
		{Saga: first, t: t, random: random, saved: &saved}, {Saga: twin(t, first), t: t, random: random, saved: &saved},
	}
	for overwrites > 0 {
		at := random.IntN(2)
		switch here, there := computers[at], computers[1-at]; random.IntN(20) {
		case 0:
			_, err := backup.Make(here.Files, here.Path, campaign.WhenIdle)
			require.NoError(t, err)
		case 1, 2, 3, 4, 5, 6, 7, 8:
			here.receive(bytesOf(t, there.Path))
			overwrites--
		default:
			here.save(func() {})
		}
	}

	inFiles, anywhere := map[string]bool{}, map[string]bool{}
	for _, c := range computers {
		c.Reopen()
		for _, name := range notesOf(c.Saga) {
			inFiles[name] = true
		}
		c.collect(anywhere)
	}
	for _, name := range saved {
		require.True(t, anywhere[name], "%s is lost", name)
	}
	require.Less(t, len(inFiles), len(saved), "some changes must have been overwritten, or nothing is shown")
	t.Logf("%d changes were saved, and %d of them are still in the two files", len(saved), len(inFiles)-1)
}

// collect notes what the campaign, its backups and the copies beside it hold, and requires each to be sound.
func (c computer) collect(names map[string]bool) {
	require.NoError(c.t, filepath.WalkDir(filepath.Dir(c.Path), func(path string, file fs.DirEntry, err error) error {
		// The GM is not offered the spare, so it does not count.
		if err != nil || file.IsDir() || strings.HasPrefix(file.Name(), "last saved") {
			return err
		}
		store, err := c.Files.FileStore.Peek(path)
		require.NoError(c.t, err)
		_, faults, errCheck := repair.Check(c.Files.CampaignIn(store))
		require.Empty(c.t, faults, path)
		rows, err := store.List(campaign.Query{})
		for _, row := range rows {
			names[row.Name] = true
		}
		return errors.Join(errCheck, err, store.Close())
	}))
}
