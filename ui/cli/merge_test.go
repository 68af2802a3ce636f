package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMergeStopsAtAConflictUntilItIsSettledAndNeverWritesTheOtherCopy(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam demon-lord name=Orm dl=20")
	s.run("copy a.khatam b.khatam")
	s.run("set a.khatam Orm dl=21")
	s.run("set b.khatam Orm dl=22 notes=Played")
	other, err := os.ReadFile("b.khatam")
	require.NoError(t, err)

	for _, line := range []string{"merge a.khatam b.khatam", "merge a.khatam b.khatam --dry-run"} {
		code, out, errs := s.try(line)
		require.Equal(t, 1, code)
		require.Contains(t, out, "mine is “21”, and theirs is “22”")
		require.Contains(t, errs, "--mine or --theirs")
	}
	require.Contains(t, s.run("merge a.khatam b.khatam --theirs --dry-run"), "Would merge b.khatam")
	require.Empty(t, decoded[lord](s, "show a.khatam Orm").Notes)

	require.Contains(t, s.run("merge a.khatam b.khatam --mine"), "Mine is kept")
	orm := decoded[lord](s, "show a.khatam Orm")
	require.Equal(t, 21, orm.DL)
	require.Equal(t, "Played", orm.Notes)
	require.Contains(t, s.run("merge a.khatam b.khatam"), "has nothing new")
	after, err := os.ReadFile("b.khatam")
	require.NoError(t, err)
	require.Equal(t, other, after)

	s.run("new c.khatam")
	s.fails(1, "merge a.khatam c.khatam", "c.khatam is another campaign", "Import")
	s.fails(2, "merge a.khatam b.khatam --mine --theirs", "--mine")
}
