package window_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
)

func TestTheLibraryIsReachedFromTodayAndBySearch(t *testing.T) {
	g := at(t, campaigntest.Empty(t))
	g.tap("The library of DEMONS", "Demon lords")
	g.keys("marbas")
	g.press(fyne.KeyReturn)
	g.sees("Saved: Take Marbas from the library")
	g.goTo("paimon")
	g.sees("Saved: Take Paimon from the library")
	g.goTo("goetia lords")
	g.sees("Demon lords from the library")
	g.tap("Cancel")

	g.menu("Find anything…")
	g.keys("paimon")
	g.misses("Add “Paimon”")
}

func TestABindersSummoningAsksForTheDemonAndWaitsWhereverItIsSought(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", "name=Mae")
	saga.Put("lesser-demon", "name=Pip dl=10")
	g := at(t, saga)
	g.tap("The table")
	g.misses("aura")
	require.Nil(t, g.look("Next scene…"))

	g.tap("Summon: Mae")
	g.keys("pip")
	g.press(fyne.KeyReturn)
	g.tap("Set-ups", "Save this set-up for later…")
	g.fill("prepared-name", "Friday")
	g.tap("Save")
	g.sees("“Friday” is prepared.")
	g.tap("The table", "Prepared: Friday")
	g.sees("Friday · Mae summons Pip")
	g.tap("Today")
	g.goTo("friday")
	g.sees("Friday · Mae summons Pip")
}
