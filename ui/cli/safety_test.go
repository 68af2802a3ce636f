package cli_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
	"khatam/ui/cli"
	"khatam/ui/crashlog"
)

func TestAChangeIsBackedUpAtMostHourlyAndRestoredAsANewFile(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("list a.khatam")
	require.Equal(t, "[]\n", s.run("backups a.khatam --json"))
	s.run("add a.khatam binder name=Mae")
	s.run("add a.khatam binder name=Bo")
	later := s.files.Now().Add(time.Hour)
	s.files.Now = func() time.Time { return later }
	s.run("add a.khatam binder name=Cy")
	s.run("add a.khatam binder name=Di")
	var last []string
	for _, backup := range decoded[[]backup.Info](s, "backups a.khatam --now") {
		last = append(last, backup.Last)
	}
	require.Equal(t, []string{"Add binder Di", "Add binder Cy", "Add binder Mae"}, last)

	require.NoError(t, os.Truncate("a.khatam", 9000))
	s.fails(1, "list a.khatam", "cut short", `khatam-cli backups "a.khatam"`)
	require.Contains(t, s.run("backups a.khatam"), "4 records")
	s.fails(1, "restore a.khatam -o a.khatam", "never overwrites")
	s.fails(1, "restore a.khatam 4 -o b.khatam", "no backup 4")
	s.run("restore a.khatam 2 -o b.khatam")
	require.Len(t, decoded[[]lord](s, "list b.khatam binder"), 3)
}

func TestAReadOnlyFileIsReadAndOffersACopy(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	require.NoError(t, os.Chmod("a.khatam", 0o400))
	s.run("check a.khatam")
	s.fails(1, "add a.khatam binder name=Mae", "a.khatam is read-only", `khatam-cli copy "a.khatam"`)
	s.run("copy a.khatam b.khatam")
	s.run("add b.khatam binder name=Mae")
	s.fails(1, "copy a.khatam b.khatam", "never overwrites")
}

func TestADamagedRecordIsNamedAndMended(t *testing.T) {
	s, saga := newShell(t), campaigntest.Empty(t)
	saga.Garble(saga.Put("binder", "name=Mae"))
	require.NoError(t, saga.Files.SaveCopy(saga.Campaign, "a.khatam"))
	code, page, warning := s.try("show a.khatam Mae")
	require.Zero(t, code)
	require.Contains(t, page, "Mae")
	require.Contains(t, warning, "a record is damaged")
	s.fails(1, "check a.khatam", "Mae: the binder")
	require.Contains(t, s.run("mend a.khatam"), "nothing is lost")
	s.run("check a.khatam")
}

func TestADeletedRecordIsPutBackByItsID(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	id := decoded[lord](s, "add a.khatam demon-lord name=Orm dl=20").ID
	s.run("set a.khatam Orm dl=30")
	require.Contains(t, s.run("put-back a.khatam Orm 1 --dry-run"), "30 → 20")
	s.run("delete a.khatam Orm")
	require.Len(t, decoded[[]campaign.Changeset](s, "history a.khatam "+id), 3)
	s.run("put-back a.khatam " + id + " 1")
	require.Equal(t, 20, decoded[lord](s, "show a.khatam Orm").DL)
}

func TestCommandsAtOnceLoseNoneOfEachOthersChanges(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam demon-lord name=Orm")
	keys, codes := []string{"dl", "notes", "true-name"}, [3]int{}
	var writers sync.WaitGroup
	for i, key := range keys {
		writers.Go(func() {
			for value := 41; value <= 50; value++ {
				code, _, _ := s.try(fmt.Sprintf("set a.khatam Orm %s=%d", key, value))
				codes[i] += code
			}
		})
	}
	writers.Wait()
	require.Zero(t, codes)
	orm := decoded[lord](s, "show a.khatam Orm")
	require.Equal(t, "50 50 50", fmt.Sprint(orm.DL, " ", orm.Notes, " ", orm.TrueName))
	require.Len(t, decoded[[]campaign.Changeset](s, "history a.khatam"), 31)
}

func TestAPanicInsideAChangeIsLoggedAndChangesNothing(t *testing.T) {
	s, home := newShell(t), t.TempDir()
	s.run("new a.khatam")
	// The clock is read after the records have been written, and before they are committed.
	s.files.Now = func() time.Time { panic(errors.New("the clock struck")) }
	log := crashlog.Log{Home: func() (string, error) { return home, nil }, Program: "khatam-cli"}
	var errs bytes.Buffer
	require.Equal(t, 1, cli.Guarded(log, &errs, func() int {
		code, _, _ := s.try("add a.khatam binder name=Mae")
		return code
	}))
	path, _ := log.Extent()
	require.Contains(t, errs.String(), path)
	logged, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(logged), "panic: the clock struck")
	require.Contains(t, string(logged), "commit.go")
	require.Empty(t, decoded[[]lord](s, "list a.khatam binder"))
	s.run("check a.khatam")
}

func TestSettingTheDateNamesWhatEndsAndWhatComesBack(t *testing.T) {
	s := newShell(t)
	s.run("new d.khatam --demo")
	before := s.run("show d.khatam Idris~al-Tabib --json")
	for _, step := range [][2]string{{"1230", "Time has changed these"}, {"1220", "has restored these"}} {
		code, _, notes := s.try("set d.khatam campaign date=40~Summer~" + step[0])
		require.Zero(t, code, notes)
		require.Contains(t, notes, step[1])
		require.Contains(t, notes, "Umm al-Biʾr")
	}
	require.Equal(t, before, s.run("show d.khatam Idris~al-Tabib --json"))
}

func TestACommandSaysOnceThatAnOverwrittenFileLacksSavedChanges(t *testing.T) {
	s := newShell(t)
	s.run("new s.khatam")
	old, err := os.ReadFile("s.khatam")
	require.NoError(t, err)
	s.run("add s.khatam note name=First")
	s.run("add s.khatam note name=Second") // too soon for the hourly backup
	require.NoError(t, os.WriteFile("s.khatam", old, 0o600))

	_, _, warnings := s.try("list s.khatam")
	require.Contains(t, warnings, "lacks changes that were saved in it")
	_, _, warnings = s.try("list s.khatam")
	require.Empty(t, warnings)
	require.Regexp(t, `before it was replaced.*\n.*\n.*Add note Second`, s.run("backups s.khatam"))
}
