package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAPackGoesOutAndItsPlansComeBack(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	history := s.run("history a.khatam")
	require.Contains(t, s.printed("pack a.khatam ann --trial", "ann.pdf"), "%PDF")
	require.Equal(t, history, s.run("history a.khatam"))

	page := s.printed("pack a.khatam Bo --grid bo.csv --without the~world", "bo.html")
	require.Contains(t, page, "Idris al-Tabib")
	require.NotContains(t, page, "As far as you know it")
	require.NotRegexp(t, `<script|(src|href)="(http|/)`, page)
	require.Contains(t, s.run("import a.khatam bo.csv"), "0 added, 0 changed, 4 skipped")

	require.NoError(t, os.WriteFile("chat.txt", []byte("Bo, summer: read the pulse"), 0o600))
	require.Contains(t, s.run("import a.khatam chat.txt --existing keep"), "0 changed")
	require.Contains(t, s.run("import a.khatam chat.txt"), "→ Read The Pulse and Its Lies → +12 Physic")
	s.run("season a.khatam --apply")
	require.Contains(t, s.printed("pack a.khatam Bo", "bo.html"), "Since your last pack, of 40 Summer 1220")
	require.Contains(t, s.printed("pack a.khatam Bo --since 2~Summer~1220", "bo.html"), "Since 2 Summer 1220")

	require.NoError(t, os.WriteFile("chat.txt", []byte("Zed, winter: rest"), 0o600))
	for line, cause := range map[string]string{
		"import a.khatam chat.txt":                  "line 1: No character is named “Zed”",
		"pack a.khatam Zed -o z.pdf":                `no player named "Zed"`,
		"pack a.khatam Bo -o z.md":                  ".pdf or .html",
		"pack a.khatam Bo -o z.pdf --without plots": `no part "plots"`,
		"pack a.khatam Bo -o z.pdf --since soon":    "soon",
	} {
		code, _, errs := s.try(line)
		require.NotZero(t, code, line)
		require.Contains(t, errs, cause)
		require.NoFileExists(t, "z.pdf")
	}
}
