// Package recent keeps the list of recently opened campaigns in the app's preferences.
package recent

import (
	"slices"

	"fyne.io/fyne/v2"
)

const (
	preferenceKey = "recent"
	remembered    = 8
)

// Paths lists the campaigns, the latest first.
func Paths() []string { return without("") }

// Add puts a campaign first.
func Add(path string) { store(slices.Insert(without(path), 0, path)) }

// Remove takes a campaign off the list.
func Remove(path string) { store(without(path)) }

func without(path string) []string {
	paths := slices.Clone(fyne.CurrentApp().Preferences().StringList(preferenceKey))
	return slices.DeleteFunc(paths, func(other string) bool { return other == path })
}

func store(paths []string) {
	fyne.CurrentApp().Preferences().SetStringList(preferenceKey, paths[:min(len(paths), remembered)])
}
