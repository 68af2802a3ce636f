package window_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"khatam/docs"
	"khatam/domain/agenda"
	"khatam/domain/exchange"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/hermetic"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/ui/widgets"
	"khatam/ui/window"
)

// goTo finds something with Ctrl+K and takes the first line.
func (g *gm) goTo(words string) {
	g.menu("Find anything…")
	g.keys(words)
	g.press(fyne.KeyReturn)
}

func TestFindingLeadsToRecordsEntriesAndActions(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.goTo("umm al-bir")
	g.sees("Umm al-Biʾr | Spirit")
	g.goTo("changed since")
	g.tap("Show it")
	g.sees("What has changed since")
	g.goTo("casts balm")
	g.sees("Transcript")
	g.goTo("end game")
	g.sees("Who was there")
	g.goTo("new note")
	g.fill("name", "Plot", "notes", "See **[[Pell]]**, today", "tags", "Qaf")
	g.tap("Done", "Pell")
	g.sees("In the notes of | Plot")
	g.tap("Plot", "#Qaf")
	g.sees("Plot | #Qaf | Note")
}

func TestTheDateStopsAtWhatFallsDueAndLeadsToItsAction(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Nar")
	saga.Put("sahir",
		`name=Salim seasons=no duties=[{"what":"Sweep","spirit":"Nar","due":"+3"},{"what":"Sing","spirit":"Nar","due":"+5"}]`)
	g := at(t, saga)
	g.sees("Coming up | Salim | A duty is owed: Sweep (Nar). 4 Spring 1220, in 3 days.")
	g.tap("In a week")
	g.sees("Fallen due by 4 Spring 1220", "Sweep")
	g.tap("Go on to 8 Spring 1220")
	g.sees("Fallen due by 6 Spring 1220", "Sing")
	g.tap("Settle: Salim", "Save the result", "Today")
	g.sees("6 Spring 1220", "Needs attention | Salim | A duty is owed: Sweep")
	g.misses("Sing")
}

func TestEverySystemsDuesReachToday(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Put("collection", "name=A debt summoner=Sabeth Vey")
	matters, err := agenda.List(saga.Campaign, 0, saga.View().Today().Plus(730), 200, sheet.GM)
	require.NoError(t, err)
	g := at(t, saga)
	for _, card := range []string{"More of Needs attention", "More of Coming up"} {
		if g.look(card) != nil {
			g.tap(card)
		}
	}
	for _, system := range saga.Catalog.Systems {
		if system == hermetic.System {
			continue // its own tests have the return from Twilight, which the demo lacks
		}
		i := slices.IndexFunc(matters, func(m rules.AgendaItem) bool {
			rec, _ := saga.Get(m.Record)
			return slices.Contains(system.Kinds, rec.Head().Kind)
		})
		require.GreaterOrEqual(t, i, 0, system.Name)
		g.sees(matters[i].Name + " | " + sheet.Sentence(matters[i].What))
	}
}

func TestTheTableAdjustsInPlaceAndMovesToTheNextScene(t *testing.T) {
	saga := laboratory(t)
	saga.Put("spirit", "name=Nar")
	saga.Put("character", "name=Bo")
	saga.Change("Salim", `vis=[{"art":"Vim","pawns":2}] effects=[{"name":"Old flame","spirit":"Sakhr"}]`)
	g := at(t, saga)
	g.tap("The table", "Raise Fatigue of Salim", "Raise Fatigue of Salim", "Raise Wounds of Salim",
		"Medium wound", "Lower Confidence of Salim", "Lower Vim vis of Salim", "Lower Sakhr of Salim")
	g.sees("Fatigue | Weary", "Wounds | Medium", "Confidence | 2", "Vim vis | 1", "Sakhr | Strength +3", "Bo")
	g.tap("Undo")
	g.sees("Sakhr | Strength +4")

	g.tap("Next scene…", "Salim: Old flame ends")
	g.fill("aura", "2")
	g.tap("realm", "Divine", "Rest and go on")
	g.sees("Divine aura 2", "Fatigue | Fresh")
	require.Empty(t, saga.Read[*model.Sahir]("Salim").Effects)
	require.Equal(t, -6.0, saga.Session("solomonic.summon", "sahir=Salim spirit=Nar").
		Figure("Aura"), "magic suffers 3 for each level of a Divine aura")
	require.Equal(t, 3.0, saga.Session("solomonic.summon", "sahir=Salim spirit=Nar place=House").Figure("Aura"))

	g.tap("The party…", "Bo", "Apply")
	g.misses("Bo |")
	g.tap("Summon: Salim")
	g.sees("Salim summons")
	g.tap("Today", "Next day", "The table")
	g.sees("No aura is set")
}

func TestACancelledSceneLeavesNothingForTheNext(t *testing.T) {
	g := at(t, laboratory(t))
	g.tap("The table", "Next scene…")
	g.fill("aura", "7")
	g.tap("realm", "Divine", "Cancel")
	g.tap("Next scene…", "Rest and go on")
	g.misses("Divine aura 7")
}

func TestWhilePlayersWatchNoScreenShowsASecret(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Vexhidden hidden=yes")
	saga.Put("spirit", "name=Nar might=473 true-name=Vexname gm-notes=Vexnote notes=Fears [[Vexhidden]]")
	saga.Put("sahir",
		`name=Salim arts.summoning=5 spirits=[{"spirit":"Vexhidden","until":"+3"}] duties=[{"what":"Vexduty","spirit":"Vexhidden","due":"+1"},{"what":"Sweep","spirit":"Nar","due":"+2"}]`)
	saga.Put("fatra-bayna", "name=Gone sahir=Salim returned=no returns=77 Autumn 1220")
	saga.Put("chronicle", "name=Vexentry mentions=Vexhidden")
	saga.Put("khadim-bond", "name=Vexbond sahir=Salim spirit=Vexhidden")
	g := at(t, saga)
	g.goTo("Nar")
	g.tap("More")
	g.press(fyne.KeyF9)
	g.sees("Players are watching", "Nar")
	require.NotRegexp(t, "Vex|473", g.reads())
	leaving := []string{"Quit", "Close campaign", "Players are watching (F9)", "Manual (F1)", "Undo", "Redo"}
	for _, item := range g.menuItems() {
		if !slices.Contains(leaving, item.Label) && !strings.HasPrefix(item.Label, "Demo: ") {
			g.window.Visit(saga.ID("Salim"))
			item.Do()
			require.NotRegexp(t, "Vex|473|77 Autumn", g.reads(), item.Label)
			widgets.CloseAll(g.canvas())
		}
	}
	g.menu("Today")
	g.sees("Sweep")
	g.menu("Find anything…")
	g.keys("vex")
	g.sees("Nothing has all of those words")
	g.press(fyne.KeyF9)
	g.sees("Vexduty", "77 Autumn")
}

func TestTheChronicleIsNarrowedByCharacterKindAndDate(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.tap("Chronicle", "Filter the chronicle")
	g.pick("about", "Idris")
	g.tap("procedure", "Solomonic: Summon a spirit", "Apply")
	g.sees("2 found")
	g.tap("Filter the chronicle")
	g.fill("from", "10 Summer 1220")
	g.tap("Apply")
	g.sees("1 found")
	g.tap("Filter the chronicle", "Show every entry")
	g.sees("in all")
}

func TestTheManualOpensAtThePageInHandAndHasEveryPage(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.menu("Binders")
	g.press(fyne.KeyF1)
	windows := g.app.Driver().AllWindows()
	manual := &gm{tb: t, window: &window.Window{Fyne: windows[len(windows)-1]}}
	manual.sees("Demon lord, lesser demon")
	manual.tap("Seasons")
	manual.sees("Ctrl+C, Ctrl+V; F")

	pages, err := fs.Glob(docs.Pages, "*.md")
	require.NoError(t, err)
	contents, err := fs.ReadFile(docs.Pages, "README.md")
	require.NoError(t, err)
	for _, file := range pages {
		source, err := fs.ReadFile(docs.Pages, file)
		require.NoError(t, err)
		require.True(t, file == "README.md" || strings.Contains(string(contents), "("+file+")"),
			"list %s in docs/README.md", file)
		for _, link := range regexp.MustCompile(`\]\(([\w/.-]+)[)#]`).FindAllStringSubmatch(string(source), -1) {
			require.FileExists(t, "../../docs/"+link[1], file)
		}
	}
	for _, system := range campaigntest.Files().Catalog.Systems {
		require.Contains(t, pages, system.Key+".md")
	}
}

func TestPlayersWatchARitualsDiceAndNothingBehindThem(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Nar might=473")
	saga.Put("spirit", "name=Vex hidden=yes")
	saga.Put("sahir", "name=Salim arts.summoning=5")
	g := at(t, saga)
	summon := func(spirit string) {
		g.menu("The table")
		g.tap("Summon: Salim")
		g.pick("spirit", spirit)
		g.menu("Players are watching (F9)")
	}
	summon("Nar")
	g.sees("Salim summons Nar", "Roll stress die")
	require.NotRegexp(t, "473|%", g.reads())
	g.roll("5")
	g.sees("5")
	require.NotRegexp(t, "473|%", g.reads())
	g.menu("Roll the rest")
	g.tap("Save the result")
	g.sees("The table", "Fatigue")

	g.menu("Players are watching (F9)")
	summon("Vex")
	g.sees("for the GM's eyes")
	g.misses("Vex")
}

func TestAPreparedRitualWaitsOnToday(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.tap("Continue Corvane Ashe summons Halphoreth", "Set-ups", "Save this set-up for later…")
	g.fill("prepared-name", "Friday")
	g.tap("Save", "Today", "Begin Friday")
	g.sees("Friday · Corvane Ashe summons Halphoreth")
}

func TestTypingInAMenuGoesToItsLine(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.show("Binders", "Pell")
	g.tap("More")
	g.keys("hid")
	g.press(fyne.KeyReturn)
	g.sees("Saved: Hide Pell from players")
}

func TestTheMainWindowKeepsItsMenusWhileTheManualIsOpen(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.menu("Binders")
	g.press(fyne.KeyF1)
	g.tap("More")
	g.sees("Duplicate")
}

func TestALinkInANoteIsCompletedAsItIsTyped(t *testing.T) {
	saga := campaigntest.Demo(t)
	g := at(t, saga)
	g.goTo("new note")
	g.fill("name", "Plot", "notes", "Ask [[umm al-b")
	g.sees("Umm al-Biʾr | Enter takes the first.")
	g.press(fyne.KeyReturn)
	g.misses("Enter takes")
	g.keys(" or [[pel")
	g.press(fyne.KeyReturn, fyne.KeyReturn)
	g.keys("[[zzz")
	g.press(fyne.KeyReturn)
	g.tap("Done")
	plot := saga.Read[*rules.Note]("Plot")
	require.Equal(t, "Ask [[Umm al-Biʾr]] or [[Pell]]\n[[zzz\n", plot.Notes)
	require.Len(t, plot.Cited, 2)
}

func TestF9IsHeardFromAListAndFromTheManual(t *testing.T) {
	g := at(t, campaigntest.Demo(t))
	g.menu("Demon lords")
	widgets.Walk(widgets.Front(g.canvas()), func(object fyne.CanvasObject) bool {
		if list, ok := object.(*widgets.List); ok {
			g.canvas().Focus(list)
		}
		return true
	})
	require.IsType(t, &widgets.List{}, g.canvas().Focused())
	g.press(fyne.KeyF9)
	g.misses("Weir")
	g.press(fyne.KeyF1)
	windows := g.app.Driver().AllWindows()
	windows[len(windows)-1].Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyF9})
	g.sees("Weir")
}

func TestWhatIsBeingTypedWaitsWhilePlayersWatch(t *testing.T) {
	g, saga := typing(t)
	for range 2 {
		g.menu("Players are watching (F9)")
		g.wait()
	}
	g.keys("s")
	g.sees("[debtors]")
	g.tap("Discard", "Discard them")
	require.Empty(t, tagsOf(saga, "Mae"))

	g.tap("Edit")
	g.fill("tags", "saved")
	g.press(fyne.KeyF9)
	g.misses("saved]")
	g.menu("Today")
	require.Equal(t, "saved", tagsOf(saga, "Mae"), "going elsewhere still saves")

	g.menu("Players are watching (F9)")
	g.menu("Import…")
	g.keys("Half a block")
	g.press(fyne.KeyF9)
	g.menu("Players are watching (F9)")
	g.menu("Import…")
	g.sees("[Half a block]")
}

func TestAGameNightsStoryIsANoteThatKeepsSecrets(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Vex hidden=yes")
	g := at(t, saga)
	g.menu("End a game night")
	g.fill("story", "They **met** [[ve")
	g.press(fyne.KeyReturn)
	g.tap("Save the result", "Vex")
	g.sees("In the chronicle | A game night")
	g.tap("Back")
	g.menu("Players are watching (F9)")
	g.sees("met", "unknown")
	g.misses("Vex")
	require.NotContains(t,
		string(saga.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data), "Vex")
}

func TestEnterInAnUntouchedPickerKeepsTheLink(t *testing.T) {
	saga := campaigntest.Demo(t)
	before, g := saga.Contents(), at(t, saga)
	g.show("Sahirs", "Idris")
	g.tap("Edit", "place")
	g.press(fyne.KeyReturn)
	g.tap("Done")
	require.Equal(t, before, saga.Contents())
}
