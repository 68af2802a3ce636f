package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestImportingAndExporting(t *testing.T) {
	type outcome struct{ Added, Changed, Skipped int }
	s := newShell(t)
	s.run("new a.khatam")
	require.NoError(t, os.WriteFile("a.csv", []byte("Name,Rank,DL\nOrm,Duke,28\nVel,King,35\n"), 0o600))
	require.Equal(t, outcome{Added: 2}, decoded[outcome](s, "import a.khatam a.csv --dry-run"))
	require.Equal(t, "[]\n", s.run("list a.khatam --json"))
	require.Contains(t, s.run("import a.khatam a.csv"), "2 added, 0 changed, 0 skipped.")

	s.run("set a.khatam Orm dl=30 true-name=Zzsecret")
	require.Contains(t, s.run("import a.khatam a.csv"), "Demon Level: 30 → 28")
	require.Equal(t, outcome{Changed: 1, Skipped: 1}, decoded[outcome](s, "import a.khatam a.csv --existing update"))
	require.Equal(t, 28, decoded[lord](s, "show a.khatam Orm").DL)

	require.Contains(t, s.run("export a.khatam Orm -o orm.tsv --no-secrets"), "1 record, without the secrets")
	exported, err := os.ReadFile("orm.tsv")
	require.NoError(t, err)
	require.Contains(t, string(exported), "Orm\tDuke")
	require.NotContains(t, string(exported), "Zzsecret")

	s.run("add a.khatam spirit name=Ghubar")
	require.NoError(t, os.WriteFile("names.csv", []byte("Name\nPell\n"), 0o600))
	s.fails(2, "import a.khatam names.csv", "add --kind KIND")
	s.fails(1, "import a.khatam a.csv absent.csv", "absent.csv: there is no such file")
	s.fails(1, "import a.khatam a.khatam", "export it as JSON")
	s.fails(2, "export a.khatam -o orm.tsv", "hold one kind")
	s.fails(1, "export a.khatam Vel -o vel.txt", "has a stat block")
	require.Contains(t, s.run("import a.khatam names.csv --kind binder"), "Pell (binder)")
}
