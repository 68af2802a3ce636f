package window_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"khatam/docs"
	"khatam/persistence/campaigntest"
	"khatam/ui/widgets"
)

func TestPrintSaysWhereThePDFIsWhenNoViewerOpens(t *testing.T) {
	g, v := withViewer(t, campaigntest.Demo(t))
	g.show("Binders", "Pell")
	g.menu("Print…")
	g.tap("Print")
	g.misses("No viewer")

	v.failure = errors.New("exit status 3")
	g.menu("Print…")
	g.tap("Print")
	path := v.opened[1]
	require.FileExists(t, path)
	g.sees("No viewer opened the PDF", path, "exit status 3")
	g.tap("Copy the PDF's path")
	require.Equal(t, path, g.app.Clipboard().Content())
}

func TestPrintWaitsForTheViewerInTheBackground(t *testing.T) {
	saga := campaigntest.Demo(t)
	g, v := withViewer(t, saga)
	var inBackground, viewedInBackground bool
	g.window.Scheduler.Background = func(work func() func()) {
		inBackground = true
		then := work()
		inBackground = false
		then()
	}
	g.window.View = func(path string) error {
		viewedInBackground = inBackground
		return v.view(path)
	}
	g.window.Open(saga.Path)
	g.show("Binders", "Pell")
	g.menu("Print…")
	g.tap("Print")
	require.True(t, viewedInBackground, "a viewer that stays open would freeze the window")
}

func TestNoFileIsNamedAfterAWindowsDevice(t *testing.T) {
	g, _ := withViewer(t, campaigntest.Demo(t))
	g.show("Binders", "Pell")
	for typed, saved := range map[string]string{
		"CON": "CON-.md", "nul.md": "nul-.md", "Aux.old": "Aux-.old.md", "prn .x": "prn-.x.md", "COM1": "COM1-.md",
		"lpt9": "lpt9-.md", "COM²": "COM²-.md", "conout$": "conout$-.md", " con. ": "con-.md",
		"Conan": "Conan.md", "COM10": "COM10.md", "The con": "The con.md", "a:b": "a-b.md",
	} {
		g.menu("Print…")
		g.tap("Markdown…")
		g.fill("name", typed)
		g.tap("Save")
		require.NoError(t, os.Remove(filepath.Join(g.options.Folder, saved)), typed)
	}
}

// macShortcuts gives the label of each menu item by its keys, as a Mac's keyboard names them.
func macShortcuts(t *testing.T, g *gm) map[string]string {
	labels := map[string]string{}
	onMac := strings.NewReplacer("Ctrl", "Cmd", "Alt", "Option")
	for menus := slices.Clone(g.window.Fyne.MainMenu().Items); len(menus) > 0; menus = menus[1:] {
		for _, item := range menus[0].Items {
			if item.ChildMenu != nil {
				menus = append(menus, item.ChildMenu)
			}
			label, keys, found := strings.Cut(item.Label, widgets.ShortcutGap)
			if shortcut, native := item.Shortcut.(fyne.KeyboardShortcut); native {
				keys, found = widgets.ShortcutText(shortcut), true
			}
			if keys = onMac.Replace(strings.TrimSpace(keys)); found {
				require.NotContains(t, labels, keys, "%s has the keys of %s", label, labels[keys])
				labels[keys] = label
			}
		}
	}
	return labels
}

func TestNoShortcutTakesKeysThatMacOSKeeps(t *testing.T) {
	saga := campaigntest.Demo(t)
	g := newGM(t, saga.Files)
	g.options.MacKeys = true
	g.restart()
	g.window.Open(saga.Path)
	shortcuts := macShortcuts(t, g)

	for use, kept := range map[string]string{
		"hiding":       "Cmd+H Cmd+Option+H",
		"windows":      "Cmd+M Cmd+Option+M Cmd+Option+W Cmd+` Cmd+Shift+` Cmd+Tab Cmd+Shift+Tab",
		"the session":  "Cmd+Shift+Q Cmd+Option+Shift+Q Cmd+Option+Escape",
		"the system":   "Cmd+Space Cmd+Option+Space Cmd+Option+D Cmd+, Cmd+Shift+/ Cmd+.",
		"screenshots":  "Cmd+Shift+3 Cmd+Shift+4 Cmd+Shift+5 Cmd+Shift+6",
		"zoom":         "Cmd+Option+8 Cmd+Option+= Cmd+Option+- Cmd+F5 Cmd+Option+F5",
		"services":     "Cmd+Shift+A Cmd+Shift+L Cmd+Shift+M Cmd+Shift+Y",
		"editing text": "Cmd+A Cmd+C Cmd+V Cmd+X Cmd+BackSpace Option+BackSpace Option+Delete",
	} {
		for keys := range strings.FieldsSeq(kept) {
			require.Empty(t, shortcuts[keys], "macOS keeps %s for %s", keys, use)
		}
	}
	for keys, label := range shortcuts {
		require.True(t, strings.HasPrefix(keys, "Cmd+"), "%s: without Cmd, %s types or moves in text", label, keys)
		require.NotRegexp(t, `\+(Left|Right|Up|Down)$`, keys, "%s: arrows move in text", label)
	}

	manual, err := docs.Pages.ReadFile("using.md")
	require.NoError(t, err)
	for keys, label := range map[string]string{
		"Cmd+[": "Back", "Cmd+]": "Forward", "Cmd+Y": "History", "Cmd+Option+N": "Notes", "Cmd+Shift+Z": "Redo",
	} {
		require.Equal(t, label, shortcuts[keys])
		require.Contains(t, string(manual), "| "+keys+" |")
	}
}

func TestLinuxAndWindowsKeepTheirShortcuts(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.menu("Keyboard shortcuts")
	g.sees("Alt+Left | Back", "Alt+Right | Forward", "+H | History |", "+M | Notes", "+Y | Redo")
}
