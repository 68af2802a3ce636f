package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
)

// writeLord writes a spreadsheet of one demon lord.
func writeLord(t *testing.T, path, name string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(t, os.WriteFile(path, []byte("Name,Demon Level\n"+name+",20\n"), 0o600))
}

// wouldImport names the lords that some paths would bring.
func (s shell) wouldImport(paths string) (names []string) {
	s.tb.Helper()
	line := "import a.khatam --kind demon-lord --dry-run " + filepath.FromSlash(paths)
	for _, record := range decoded[struct{ Records []struct{ Name string } }](s, line).Records {
		names = append(names, record.Name)
	}
	return names
}

func TestImportExpandsPatterns(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	writeLord(t, "lords/a.csv", "Orm")
	writeLord(t, "lords/BB.CSV", "Vash")
	writeLord(t, "lords/c.txt", "Weir")
	writeLord(t, "lords/old.csv/d.csv", "Pell")
	writeLord(t, "[جن] 1/e[1].csv", "Ur")

	require.ElementsMatch(t, []string{"Orm", "Vash"}, s.wouldImport("lords/*.csv"))
	require.Equal(t, []string{"Orm"}, s.wouldImport("lords/?.csv"))
	require.Equal(t, []string{"Pell"}, s.wouldImport("lords/*/*.csv"))
	require.Equal(t, []string{"Ur"}, s.wouldImport("[جن]~1/e[1].csv"))
	require.ElementsMatch(t, []string{"Ur", "Orm"}, s.wouldImport("[جن]~1/*[1].csv lords/a.csv"))

	s.fails(1, "import a.khatam lords/a.csv lords/*.json --kind demon-lord", "no file matches lords/*.json")
	require.Empty(t, decoded[[]lord](s, "list a.khatam demon-lord"))
}

func TestAFileWithAWildcardInItsNameStandsForItself(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no * or ? in a name")
	}
	s := newShell(t)
	s.run("new a.khatam")
	writeLord(t, "who?.csv", "Orm")
	writeLord(t, "whom.csv", "Vash")
	require.Equal(t, []string{"Orm"}, s.wouldImport("who?.csv"))
}
