package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestImportingWithCorrections(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	require.NoError(t, os.WriteFile("a.csv", []byte("Imi\xea,Rank,DL\nP\xb3omyk,Duke,28\n"), 0o600))
	s.fails(1, "import a.khatam a.csv --encoding klingon", `no encoding called "klingon"`)
	s.run("import a.khatam a.csv --encoding windows-1250 --heading Imię=name")
	require.Equal(t, 28, decoded[lord](s, "show a.khatam Płomyk").DL)

	const odo = "Odo\nInt 1, Per 2, Pre 0, Com 0, Str 1, Sta 1, Dex 0, Qik 0\nAge: 1195\nAbilities: Swim 30"
	require.NoError(t, os.WriteFile("odo.txt", []byte(odo), 0o600))
	preview := s.run("import a.khatam odo.txt --dry-run --compare")
	require.Contains(t, preview, `--set "Odo:age=NUMBER"`)
	require.Regexp(t, `Characteristics +\| Int 1`, preview)
	require.NotContains(t, s.run("import a.khatam odo.txt --set Odo:age=25 --set Odo:abilities.Swim=3"), "hard to believe")
	require.Equal(t, 25, decoded[struct{ Age int }](s, "show a.khatam Odo").Age)
}
