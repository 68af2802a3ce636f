package window_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/pages"
	"khatam/persistence/campaigntest"
	"khatam/ui/widgets"
)

// laboratory has Salim, whose Alchemy lab total is Int 3 + 15 + Philosophiae 5 + Strength 4 + aura 3 = 30.
func laboratory(tb testing.TB) *campaigntest.Saga {
	saga := campaigntest.Empty(tb)
	saga.Put("place", "name=House aura=3")
	saga.Put("spirit", "name=Sakhr might=20 form=Terram")
	saga.Put("sahir",
		`name=Salim gift=yes place=House free-seasons=4 characteristics.int=3 arts.summoning=15 arts.alchemy=15
		abilities.Philosophiae=5 spirits=[{"spirit":"Sakhr","strength":4}]`)
	saga.Change("Sakhr", "companion=Salim")
	saga.Put("laboratory", "name=Furnace keeper=Salim place=House fields=Philosophiae")
	saga.Put("naranj", "name=Fire art=alchemy level=20")
	return saga
}

func (g *gm) bookSeason(name string) {
	g.tb.Helper()
	g.tap("Book "+name, "Save the result")
}

func TestASeasonIsPlannedFilledBookedAndUndone(t *testing.T) {
	saga := laboratory(t)
	g := at(t, saga)
	g.tap("Seasons", "Plan it…", "Invent a naranj")
	g.pick("activities.1.naranj", "Fire")
	g.tap("Done")
	g.sees("Invent Fire | 30 · 10 of 20", "1 more season")

	g.press(fyne.KeyF)
	g.tap("Until it is finished: 1 more season")
	g.sees("ends Summer 1220")

	g.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	g.tap("Extract vis")
	g.canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutCopy{})
	g.press(fyne.KeyRight)
	g.canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{})
	require.Equal(t, 2, strings.Count(g.reads(), "Extract vis | 30 · +3 Vim"))
	g.press(fyne.KeyDelete)
	require.Equal(t, 1, strings.Count(g.reads(), "Extract vis | 30 · +3 Vim"))

	planned := saga.Contents()
	g.bookSeason("Spring 1220")
	g.bookSeason("Summer 1220")
	g.sees("1 Autumn 1220", "Saved: The season of Summer 1220")
	g.show("Sahirs", "Salim")
	g.sees("Fire")
	g.tap("Undo", "Undo")
	require.Equal(t, planned, saga.Contents())
}

func TestAConflictShowsInTheGridAndLeadsToItsCell(t *testing.T) {
	saga := laboratory(t)
	saga.Change("Salim", "arts.travel=5 abilities.2.name=Magic Lore abilities.2.score=1 abilities.Penetration=5")
	saga.Put("season", "who=Salim season=Autumn 1220 activities=ward activities.1.might=2")
	g := at(t, saga)
	g.tap("Seasons", "Next conflict")
	g.sees("1 season to look at", "Salim has 0 pawns of Vim")
	g.tap("Salim, Spring 1220", "Plan it…", "Extract vis")
	g.misses("to look at")
}

func TestMovingTheDateOffersTheSeasonOnce(t *testing.T) {
	saga := laboratory(t)
	saga.Put("season", "who=Salim season=Spring 1220 activities=extract")
	g := at(t, saga)
	g.tap("Next season")
	g.sees("Spring 1220 is not booked")
	g.tap("Move only the date")
	g.sees("1 Summer 1220", "Spring 1220 is over")
	g.tap("Book it", "Save the result", "Today")
	g.sees("1 Summer 1220")
	g.misses("is over")
	g.tap("Next day")
	g.sees("2 Summer 1220")
	g.show("Sahirs", "Salim")
	g.sees("Vim | 3")
}

func TestAnAbsentPlayerCatchesUpAndThenAmends(t *testing.T) {
	saga := laboratory(t)
	g := at(t, saga)
	g.tap("Seasons")
	g.bookSeason("Spring 1220")
	g.sees("undecided")
	g.tap("Plan it…", "Extract vis", "Today", "Salim: catch up on 1 season", "Save the result")
	g.show("Sahirs", "Salim")
	g.sees("Vim | 3")

	g.tap("Seasons", "Amend", "activities.1.activity", "Invent a naranj")
	g.pick("activities.1.naranj", "Fire")
	g.sees("As it was booked", "10 of 20")
	g.tap("Save the result")
	g.sees("Invent Fire", "Saved: Amendment of Salim, Spring 1220")
	g.show("Sahirs", "Salim")
	g.misses("Vim | 3")
}

func TestOldHistoryChangesNoTotals(t *testing.T) {
	saga := laboratory(t)
	before, err := pages.Flat(saga.Campaign, saga.ID("Salim"))
	require.NoError(t, err)
	g := at(t, saga)
	g.tap("Seasons", "A year earlier", "Salim, Spring 1219", "Enter history…", "Extract vis", "Chronicle")
	g.sees("Salim, Spring 1219", "From earlier play")
	after, err := pages.Flat(saga.Campaign, saga.ID("Salim"))
	require.NoError(t, err)
	require.JSONEq(t, string(before), string(after))

	g.menu("Enter opening values")
	g.pick("sahir", "Salim")
	g.tap("Add to projects")
	g.pick("projects.1.naranj", "Fire")
	g.fill("projects.1.points", "12")
	g.tap("Save the result")
	saga.Put("season", "who=Salim season=Spring 1220 activities=invent activities.1.naranj=Fire")
	g.tap("Seasons", "Now")
	g.sees("Invent Fire | 30 · Invented")
}

func TestAGameNightIsBookedHandedOutAndTakenBackAlone(t *testing.T) {
	saga := laboratory(t)
	g := at(t, saga)
	g.menu("End a game night")
	g.fill("title", "The well", "days", "3", "present.1.points",
		"5", "present.1.subject", "Bargain", "present.1.pawns", "2")
	g.tap("Save the result")
	saga.Change("Salim", "age=40")

	g.show("Sahirs", "Salim")
	g.tap("More", "What changed since…", "Show it")
	g.sees("Bargain | none | 1", "Vim | none | 2", "Age | 25 | 40", "The well")

	g.tap("Fold Campaign", "History", "The well", "Take back The well")
	g.sees("What it does", "Bargain")
	g.tap("Take it back")
	g.show("Sahirs", "Salim")
	g.sees("40")
	g.misses("Vim | 2")
	entries, err := saga.List(campaign.Query{Kinds: []string{chronicle.Kind.Key}, Words: []string{"well"}})
	require.NoError(t, err)
	require.NotEmpty(t, entries, "taking it back leaves a line in the chronicle")
}

func TestTakingBackAsksAboutALaterChange(t *testing.T) {
	saga := laboratory(t)
	saga.Change("Fire", "level=25")
	saga.Change("Fire", "level=30 name=Flame")
	g := at(t, saga)
	g.tap("Fold Campaign", "History", "Edit Fire", "Take back Edit Fire")
	g.sees("Taking it back gives | 20", "It is now | 30", "Last changed by | Edit Flame")
	g.tap("Conflict 1", "Take it back all the same", "Take it back")
	g.show("Naranjs", "Flame")
	g.sees("Alchemy 20")
}

func TestASeasonIsPlannedAndAmendedByKeys(t *testing.T) {
	g := at(t, laboratory(t))
	g.tap("Seasons")
	g.press(fyne.KeyReturn)
	g.keys("ex v")
	g.misses("Invent a naranj")
	g.press(fyne.KeyReturn)
	g.sees("Extract vis | 30 · +3 Vim")

	g.press(fyne.KeyReturn)
	require.Equal(t, any(g.find("activities.1.activity")), any(g.canvas().Focused()))
	g.tap("Done")
	g.bookSeason("Spring 1220")
	g.keys("a")
	g.sees("Amendment of Salim, Spring 1220")
}

func TestANumberTypedInALinkAddsNoRecord(t *testing.T) {
	g := at(t, laboratory(t))
	g.menu("Cast a naranj")
	g.tap("naranj")
	g.keys("88")
	g.sees("This box takes a name")
	g.misses("Add naranj")
}

func TestTheArrowsReachRowsThatAreNotDrawnYet(t *testing.T) {
	saga := campaigntest.Empty(t)
	for i := range 41 {
		saga.Put("sahir", fmt.Sprintf("name=Sahir %02d", i))
	}
	g := at(t, saga)
	g.tap("Seasons", "Sahir 39, Spring 1220")
	g.press(fyne.KeyDown)
	require.Equal(t, "Sahir 40, Spring 1220", widgets.LabelOf(g.canvas().Focused().(fyne.CanvasObject)))
}
