package window_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
)

// playersSee gives all the text in the players' window, which must be open.
func (g *gm) playersSee() string {
	g.tb.Helper()
	for _, open := range g.app.Driver().AllWindows() {
		if strings.HasPrefix(open.Title(), "For the players") {
			return wordsOn(open.Canvas())
		}
	}
	require.Fail(g.tb, "the players' window is not open")
	return ""
}

func TestAHiddenNameIsLetThroughWithOneClick(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Put("note", "name=Fears notes=We fear The King Beneath the Weir.")
	g := at(t, saga)
	g.show("Notes", "Fears")
	g.sees("We fear The King Beneath the Weir.", "unknown")
	g.press(fyne.KeyF9)
	g.misses("King Beneath")
	g.press(fyne.KeyF9)
	g.tap("Let through The King Beneath the Weir")
	g.press(fyne.KeyF9)
	g.sees("We fear The King Beneath the Weir.")
}

func TestGMNotesMoveToTheNotesWithOneClick(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("note", "name=Tale gm-notes=Once upon a time")
	g := at(t, saga)
	g.show("Notes", "Tale")
	g.tap("Move to the notes")
	g.press(fyne.KeyF9)
	g.sees("Once upon a time")
}

func TestASecretIsRevealedToOnePlayer(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Put("note", "name=Omen gm-notes=The well is poisoned")
	g := at(t, saga)
	g.show("Notes", "Omen")
	g.tap("To one player…", "Reveal to Ann")
	g.sees("Ann learns a secret of Omen")
	g.tap("More", "View as players")
	g.misses("poisoned")
	g.tap("As one player…", "Ann")
	g.sees("poisoned")
	g.tap("As one player…", "Bo")
	g.misses("poisoned")
}

func TestARecordThatIsHiddenWithAnotherHasNoRow(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Zawbaʿa", "hidden=yes")
	g := at(t, saga)
	g.menu("Naranjs")
	g.fill("Filter", "zawba")
	g.sees("Zawbaʿa")
	g.press(fyne.KeyF9)
	g.fill("Filter", "zawba")
	found := strings.ReplaceAll(g.reads(), "zawba", "xyzzy")
	g.fill("Filter", "xyzzy")
	require.Equal(t, g.reads(), found)
}

func TestThePlayersWindowShowsWhatIsSentAndNoSecret(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Put("note", "name=Letter notes=Come at dusk gm-notes=It is a trap hidden=yes")
	g := at(t, saga)
	g.menu("The players' window")
	require.Contains(t, g.playersSee(), saga.View().Today().String())
	require.Contains(t, g.playersSee(), "Salim ibn Thabit")

	g.show("Notes", "Letter")
	g.menu("Show to players")
	require.NotContains(t, g.playersSee(), "Letter")
	g.tap("Reveal and show it")
	require.Contains(t, g.playersSee(), "Come at dusk")
	require.NotContains(t, g.playersSee(), "trap")
	g.sees("It is a trap")

	g.tap("Undo")
	require.NotContains(t, g.playersSee(), "Letter")
}

func TestPlayersSeeOnlyTheDiceOfAHiddenSpiritsSummoning(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("sahir", "name=Ali arts.summoning=20")
	saga.Put("spirit", "name=Ashtray realm=infernal might=5 hidden=yes")
	g := at(t, saga)
	g.menu("The players' window")
	g.show("Sahirs", "Ali")
	g.tap("Summon")
	g.pick("spirit", "Ashtray")
	g.canvas().Focus(g.find("Dice").(fyne.Focusable))
	g.roll("7")
	g.sees("Ashtray")
	require.Contains(t, g.playersSee(), "| 7 |")
	require.NotRegexp(t, "Ashtray|Infernal|Might|Strength", g.playersSee())
}
