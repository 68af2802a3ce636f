package window_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
	"khatam/ui/dialogs/printer"
)

func TestAWeekBetweenGames(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Put("player", "name=ann")
	g := at(t, saga)
	read := func(name string) string {
		content, err := os.ReadFile(filepath.Join(g.options.Folder, name))
		require.NoError(t, err)
		return string(content)
	}
	g.menu(printer.PacksLabel)
	g.sees("Page 1 of")
	g.tap("The story so far", "Make the packs")
	g.sees("Made 3 packs", "Bo, 40 Summer 1220.xlsx", "40 Summer 1220 (2).html")
	g.tap("Close")
	require.Contains(t, read("Bo, 40 Summer 1220.html"), "Idris al-Tabib")
	require.NotContains(t, read("Bo, 40 Summer 1220.html"), "The story so far")

	g.menu(printer.PacksLabel)
	g.tap("Make the packs")
	g.sees("Replace these files?")
	g.tap("Cancel", "Cancel")
	require.NotContains(t, read("Bo, 40 Summer 1220.html"), "The story so far")

	g.menu("Import…")
	g.fill("Text to import", "Idirs, summer: read the pulse; autumn: go fishing")
	g.tap("Preview")
	g.sees("Does “Idirs” mean Idris al-Tabib?", "Nothing to import")
	g.tap("Idris al-Tabib")
	g.sees("Read The Pulse and Its Lies → +12 Physic", "In place of: Work for a living", "names no activity")
	g.tap("Change Idris al-Tabib, Autumn 1220")
	g.fill("words", "practise Latin")
	g.tap("Apply")
	g.sees("Practise Latin → +4 Latin")
	g.tap("Import 2 plans")
	g.sees("Book Summer 1220", "Practise Latin")

	g.tap("Book Summer 1220")
	g.tap("Save the result")
	g.menu(printer.PacksLabel)
	g.tap("Make the packs")
	next := read("Bo, 1 Autumn 1220.html")
	require.Contains(t, next, "Since your last pack, of 40 Summer 1220")
	require.Contains(t, next, "12 (12)")
}

func TestPacksNeedPlayers(t *testing.T) {
	g := at(t, campaigntest.Empty(t))
	g.menu(printer.PacksLabel)
	g.tap("Add a player")
	g.fill("name", "Cy")
	g.tap("Done")
	g.menu(printer.PacksLabel)
	g.tap("Make the packs")
	g.sees("Made 1 pack", "Cy, ")
}
