package window_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
)

const ghubar = "Ghubar\nFaerie Might: 15 (Auram)\nCharacteristics: " +
	"Int 0, Per +2, Pre 0, Com 0, Str 0, Sta 0, Dex 0, Qik +4\nSoak: +3\n"

func (g *gm) paste(text string) {
	g.app.Clipboard().SetContent(text)
	g.canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: g.app.Clipboard()})
}

func written(t *testing.T, name, contents string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func TestPastingAStatBlockDecidingAndUndoing(t *testing.T) {
	saga := campaigntest.Empty(t)
	g := at(t, saga)
	g.menu("Import…")
	g.paste("Just some words")
	g.tap("Preview")
	g.sees("found no stat block", "[Just some words]")
	g.paste("\n" + ghubar + strings.Repeat("It drifts on and on.\n", 1000))
	g.sees("1 to add, 0 to change", "Kept in the GM notes: the running text")
	g.tap("Import 1 record", "More", "Copy as stat block")
	copied := g.app.Clipboard().Content()
	require.Contains(t, copied, "Faerie Might: 15 (Auram)")

	g.menu("Import…")
	g.paste(strings.Replace(copied, "Might: 15", "Might: 20", 1))
	g.tap("Preview")
	g.sees("Might: 15 → 20", "Nothing to import")
	g.tap("About Ghubar", "Update mine", "Import 1 record")
	require.Equal(t, 20, saga.Read[*model.Spirit]("Ghubar").Might)
	g.tap("Undo")
	require.Equal(t, 15, saga.Read[*model.Spirit]("Ghubar").Might)
}

func TestChoosingASpreadsheetMendingItAndDroppingOthers(t *testing.T) {
	g := at(t, campaigntest.Empty(t))
	g.chosen = written(t, "a.csv", "Name,Size\nGhubar,huge\n")
	g.menu("Spirits")
	g.tap("Import…", "Choose a file…")
	g.sees(`row 2, column B (Size): "huge" is not a number`)
	require.NoError(t, os.WriteFile(g.chosen, []byte("Name,Size\nGhubar,2\n"), 0o600))
	g.tap("Read it again", "Import 1 record")
	g.sees("Ghubar | Spirit")

	g.menu("Import…")
	g.window.Drop(fyne.Position{}, []fyne.URI{
		storage.NewFileURI(written(t, "b.csv", "Name\nPell\n")), storage.NewFileURI(written(t, "c.md", ghubar)),
	})
	g.sees("What are the rows?")
	g.tap("A spreadsheet's rows are", "Binders", "Preview", "About Ghubar", "Add as a copy")
	g.sees("Ghubar (2)")
	g.tap("Import 2 records")
	g.sees("Import 2 records from 2 files")
}

func TestCancellingWhileItSaves(t *testing.T) {
	saga := campaigntest.Empty(t)
	empty, g := saga.Contents(), at(t, saga)
	g.menu("Import…")
	g.paste(ghubar)
	g.tap("Preview")
	g.window.Scheduler.Background = func(work func() func()) {
		g.window.Scheduler.Background = g.options.Scheduler.Background
		g.tap("Cancel")
		work()()
	}
	g.tap("Import 1 record")
	g.sees("The import was cancelled")
	require.Equal(t, empty, saga.Contents())
}

func TestUndoingALargeImportCanBeCancelled(t *testing.T) {
	saga, rows := campaigntest.Empty(t), "Place\n"
	for i := range 1001 {
		rows += fmt.Sprintf("Well %d\n", i)
	}
	saga.Import(exchange.Keep, campaigntest.File("a.csv", rows))
	g := at(t, saga)
	inline := g.window.Scheduler.Background
	g.window.Scheduler.Background = func(work func() func()) {
		g.tap("Cancel")
		work()()
	}
	g.tap("Undo")
	g.sees("That was cancelled, and nothing has changed.")
	g.window.Scheduler.Background = inline
	g.tap("Undo")
	g.sees("Undone: Import 1001 records")
}

func TestALargeImportIsListedAndTakenBackAlone(t *testing.T) {
	saga, rows := campaigntest.Empty(t), "Place\n"
	for i := range 1001 {
		rows += fmt.Sprintf("Well %d\n", i)
	}
	saga.Import(exchange.Keep, campaigntest.File("a.csv", rows))
	saga.Put("sahir", "name=Salim place=Well 7")
	g := at(t, saga)
	g.tap("Fold Campaign", "History", "Import 1001 records from a.csv")
	g.sees("Well 0 | Place added", "Show more (941 left)")
	g.tap("Take back Import 1001 records from a.csv")
	g.sees("used by Salim")
	g.tap("Take it back")
	g.menu("Places")
	g.sees("1 in all", "Well 7")
}

func TestExportingChosenRecordsWithoutTheirSecrets(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Rih", "true-name=Zzsecret")
	g := at(t, saga)
	g.show("Spirits", "Rih")
	g.tap("More", "Export…", "Add to records")
	g.pick("records.2.record", "Hudhud")
	g.tap("secrets", "Export")
	exported, err := os.ReadFile(filepath.Join(g.options.Folder, "Rih.json"))
	require.NoError(t, err)
	require.Contains(t, string(exported), `"name": "Hudhud"`)
	require.Contains(t, string(exported), `"name": "Yasmin al-Rahhala"`, "whose companion it is")
	require.NotContains(t, string(exported), "Zzsecret")
}
