package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/assets"
	"khatam/domain/picture"
)

// writers are the commands that write a file, by the file.
var writers = map[string]string{
	"n.md":   "print a.khatam N -o n.md",
	"w.html": "worksheet demons.summon dl=12 rl=3 sp=48 -o w.html",
	"e.json": "export a.khatam -o e.json",
}

func contentsOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAPersonIsAskedBeforeAFileIsReplacedAndAScriptIsTold(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam note name=N")
	for out, line := range writers {
		s.terminal = strings.NewReader("")
		code, _, said := s.try(line)
		require.Equal(t, []any{0, ""}, []any{code, said}, "a new file needs no word")
		written := contentsOf(t, out)

		replace := func(line string, wantCode int, wantFile string) string {
			require.NoError(t, os.WriteFile(out, []byte("mine"), 0o600))
			code, _, said := s.try(line)
			require.Equal(t, []any{wantCode, wantFile}, []any{code, contentsOf(t, out)}, line)
			return said
		}
		for _, no := range []string{"n\n", "\n", "", "yesterday\n"} {
			s.terminal = strings.NewReader(no)
			require.Contains(t, replace(line, 1, "mine"), out+" is left as it was")
		}
		s.terminal = strings.NewReader("Yes\r\n")
		require.Equal(t, out+" exists already. Replace it? [y/N] ", replace(line, 0, written))
		require.Empty(t, replace(line+" --replace", 0, written))
		s.terminal = nil
		require.Equal(t, "note: replaced the existing file "+out+"\n", replace(line, 0, written))
	}
}

func TestNoCampaignIsEverReplacedByAPrintoutOrAnExport(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam note name=N")
	other := contentsOf(t, "a.khatam")
	for out, line := range writers {
		for _, file := range []string{other, other[:200]} {
			require.NoError(t, os.WriteFile(out, []byte(file), 0o600))
			s.fails(1, line+" --replace", out+" is a Khatam campaign")
			require.Error(t, s.files.FileStore.Publish(out, strings.NewReader("as the window does")))
			require.Equal(t, file, contentsOf(t, out))
		}
	}
}

func TestEveryPictureKeyTakesAFile(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	require.NoError(t, os.WriteFile("a b.png", assets.Icon, 0o600))
	require.NoError(t, os.WriteFile("text.png", []byte("words"), 0o600))
	hash := string(picture.Hash(assets.Icon))
	s.fails(1, "add a.khatam demon-lord name=Orm plates.1.picture=a~b.png dl=lots", "not a number")
	s.fails(1, "add a.khatam demon-lord name=Orm seal="+hash, hash) // a refused change has left no picture behind
	s.fails(1, "add a.khatam note name=N plates.1.picture=text.png",
		"plates.1.picture", "text.png: this is not a PNG, JPEG or WebP")
	for _, key := range []string{
		"seal=a~b.png", "Seal=a~b.png", "plates.1.picture=a~b.png",
		"plates=a~b.png", `plates=[{"picture":"a~b.png"}]`, `plates=["a~b.png"]`,
	} {
		require.Contains(t, s.run("add a.khatam demon-lord name=Orm --json "+key), hash, key)
		require.NotContains(t, s.run("set a.khatam Orm seal= plates= --json"), hash)
		require.Contains(t, s.run("set a.khatam Orm --json "+key), hash, key)
		s.run("delete a.khatam Orm")
	}
	s.run("check a.khatam")
}
