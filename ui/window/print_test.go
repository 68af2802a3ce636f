package window_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
)

// viewer is the system's PDF viewer.
type viewer struct {
	t       *testing.T
	opened  []string
	failure error
}

func (v *viewer) view(path string) error {
	v.opened = append(v.opened, path)
	return v.failure
}

// shows is the text of the last PDF that was opened.
func (v *viewer) shows() string {
	require.NotEmpty(v.t, v.opened)
	text, err := exec.Command("pdftotext", "-raw", v.opened[len(v.opened)-1], "-").Output()
	require.NoError(v.t, err, "make test installs Poppler")
	return string(text)
}

func withViewer(t *testing.T, saga *campaigntest.Saga) (*gm, *viewer) {
	g := newGM(t, saga.Files)
	t.Setenv("TMPDIR", t.TempDir())
	v := &viewer{t: t}
	g.window.View = v.view
	g.window.Open(saga.Path)
	return g, v
}

func TestPrintOpensThePlayerCopyUnlessTheGMAsks(t *testing.T) {
	g, v := withViewer(t, campaigntest.Demo(t))
	g.show("Demon lords", "Halphoreth")
	g.menu("Print…")
	g.press(fyne.KeyReturn)
	require.Contains(t, v.shows(), "A harbour clerk")
	require.NotContains(t, v.shows(), "Ussum")

	g.tap("More", "Print…", "copy", "GM copy", "paper", "Letter", "Appearance", "Print")
	require.Contains(t, v.shows(), "Ussum")
	require.NotContains(t, v.shows(), "A harbour clerk")

	g.menu("Print…")
	g.sees("Player copy", "Letter")
	g.misses("GM notes")
	g.tap("Cancel", "More", "View as players")
	g.menu("Print…")
	g.misses("GM notes")
	g.tap("copy")
	g.misses("GM copy")
}

func TestAHiddenRecordIsOfferedToTheGMAlone(t *testing.T) {
	g, v := withViewer(t, campaigntest.Demo(t))
	g.show("Demon lords", "Weir")
	g.menu("Print…")
	g.sees("has no player copy")
	g.tap("Print")
	require.Contains(t, v.shows(), "not for players")

	g.tap("More", "View as players")
	g.menu("Print…")
	g.sees("hidden from players")
	g.misses("Weir")
}

func TestSavingAsksBeforeItReplacesAFile(t *testing.T) {
	g, _ := withViewer(t, campaigntest.Demo(t))
	g.show("Binders", "Pell")
	for button, file := range map[string]struct{ extension, starts string }{
		"Save as PDF…": {".pdf", "%PDF"}, "HTML…": {".html", "<!DOCTYPE"}, "Markdown…": {".md", "# Pell"},
	} {
		path := filepath.Join(g.options.Folder, "Pell (Player copy)"+file.extension)
		require.NoError(t, os.MkdirAll(g.options.Folder, 0o750))
		require.NoError(t, os.WriteFile(path, []byte("precious"), 0o600))
		g.menu("Print…")
		g.tap(button, "Save", "Cancel")
		content, _ := os.ReadFile(path)
		require.Equal(t, "precious", string(content))
		g.tap(button, "Save", "Replace it")
		content, _ = os.ReadFile(path)
		require.Equal(t, file.starts, string(content[:len(file.starts)]))
		g.sees("Wrote " + path)
	}
}

func TestSeveralRecordsCardsTheChronicleAndBlankSheets(t *testing.T) {
	g, v := withViewer(t, campaigntest.Demo(t))
	g.menu("Print several records…")
	g.tap("Next")
	g.sees("Choose a record, or tick a list")
	g.pick("records.1.record", "Rustam")
	g.tap("kinds.demon-lord", "cards", "Next")
	g.sees("Captain Rustam has no cards")
	g.tap("Close", "cards", "Next", "Print")
	require.Contains(t, v.shows(), "Captain Rustam")
	require.Contains(t, v.shows(), "Oumeriël")
	require.NotContains(t, v.shows(), "Weir")

	g.show("Sahirs", "Idris")
	g.tap("More", "Print as cards…", "Print")
	require.Contains(t, v.shows(), "Physic 10 · Idris al-Tabib")

	g.menu("Print the chronicle…")
	g.fill("from", "34 Summer 1220", "to", "39 Summer 1220")
	g.tap("Next", "Print")
	require.Contains(t, v.shows(), "A letter from the Harbour Court")
	require.NotContains(t, v.shows(), "Tallywick")

	g.menu("Print a blank sheet…")
	g.tap("kind", "Binder", "Next", "Print")
	require.Contains(t, v.shows(), "Binder Level")

	g.tap("Today", "Continue Corvane Ashe summons Halphoreth", "Worksheet", "Print")
	require.Contains(t, v.shows(), "To bind Halphoreth")
	require.Contains(t, v.shows(), "Forfeiture")
}

func TestThePrinterSaysWhatItCannotDraw(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Pell", "notes=龍")
	g, v := withViewer(t, saga)
	g.show("Binders", "Pell")
	g.tap("More", "Print…", "Print")
	g.sees("龍 (U+9F8D)")
	require.Len(t, v.opened, 1)
}

func TestCancellingWritesNothing(t *testing.T) {
	g, v := withViewer(t, campaigntest.Demo(t))
	g.show("Grimoires", "Tide")
	g.menu("Print…")
	var waiting func() func()
	g.window.Scheduler.Background = func(work func() func()) { waiting = work }
	g.tap("Print")
	g.sees("so far…")
	g.tap("Cancel")
	g.wait()
	waiting()()
	require.Empty(t, v.opened)
	g.misses("Wrote")
}

func TestThePreviewFollowsTheTicks(t *testing.T) {
	g, _ := withViewer(t, campaigntest.Demo(t))
	g.show("Sahirs", "Salim ibn")
	g.menu("Print…")
	g.sees("Page 1 of 2")
	g.tap("Next page")
	g.sees("Page 2 of 2")
	g.tap("Enlarge the page")
	g.sees("Preview", "Page 2 of 2")
	g.tap("Close", "Virtues and Flaws", "Naranjs", "Casting totals", "Abilities", "Seasons", "Warping and Fatra Bayna")
	g.sees("Page 1 of 1")
}
