package world_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/outline"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/domain/world"
	"khatam/persistence/campaigntest"
)

// rowsOf gives the words of each row of a section's tables.
func rowsOf(t *testing.T, saga *campaigntest.Saga, name, title string, audience sheet.Audience) (rows []string) {
	page, err := pages.Of(saga.Campaign, saga.ID(name), audience)
	require.NoError(t, err)
	for _, block := range page.Take(title) {
		table, _ := block.(sheet.Table)
		for _, row := range table.Rows {
			var words []string
			for _, cell := range row {
				words = append(words, cell.Text)
			}
			rows = append(rows, sheet.Joined(" ", words...))
		}
	}
	return rows
}

func TestASecretRelationIsOnlyForThoseWhoKnowIt(t *testing.T) {
	saga := campaigntest.Demo(t)
	const sentence = "Masud the Weigher bribes Captain Rustam"
	for _, name := range []string{"Masud the Weigher", "Captain Rustam"} {
		assert.Equal(t, []string{sentence + " secret"}, rowsOf(t, saga, name, "Relations", sheet.GM))
		assert.Empty(t, rowsOf(t, saga, name, "Relations", sheet.Players))
	}
	ann, bo := sheet.Audience{Player: saga.ID("Ann")}, sheet.Audience{Player: saga.ID("Bo")}
	require.NoError(t, editing.Reveal(saga.Campaign, saga.ID(sentence), record.HiddenKey, ann, true))
	assert.Equal(t, []string{sentence}, rowsOf(t, saga, "Captain Rustam", "Relations", ann))
	assert.Empty(t, rowsOf(t, saga, "Captain Rustam", "Relations", bo))
}

func TestARelationFollowsItsRecords(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Umm Khalid", "name=Zaynab")
	assert.Contains(t, rowsOf(t, saga, "Nadira bint Hamid", "Relations", sheet.Players),
		"Zaynab is an aunt of Nadira bint Hamid")
	saga.Change("Zaynab", "hidden=yes")
	assert.Len(t, rowsOf(t, saga, "Nadira bint Hamid", "Relations", sheet.Players), 1)

	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Zaynab"), true))
	assert.Len(t, saga.Names(campaign.Query{Kinds: []string{world.RelationKey}}), 2)
	assert.Len(t, rowsOf(t, saga, "The port of Basra", "Map", sheet.GM), 3, "and her pin has gone")
	saga.Sound()

	_, err := editing.Add(saga.Campaign, world.RelationKind, campaigntest.Keys("from=Pell label=loves to=Pell")...)
	assert.ErrorContains(t, err, "two different records")
}

func TestPlayersGetNoSecretPins(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("The Customs Quay", "hidden=yes")
	page, err := pages.Of(saga.Campaign, saga.ID("The port of Basra"), sheet.Players)
	require.NoError(t, err)
	var pins []string
	for _, pin := range page.Take("Map")[0].(sheet.Figure).Pins {
		pins = append(pins, pin.Text)
	}
	assert.Equal(t, []string{"The House of the Two Wells", "The caravanserai"}, pins)
}

func TestNothingGoesInsideItself(t *testing.T) {
	for _, kind := range []string{"place", "note"} {
		saga := campaigntest.Empty(t)
		top := saga.Put(kind, "name=A")
		saga.Put(kind, "name=B within=A")
		saga.Put(kind, "name=C within=B")
		assert.ErrorContains(t, editing.Set(saga.Campaign, top, campaigntest.Keys("within=C")...),
			"C is inside A already")
		assert.ErrorContains(t, editing.Set(saga.Campaign, top, campaigntest.Keys("within=A")...), "inside itself")
	}
}

func TestTheTreeOfPlayersSkipsAHiddenNote(t *testing.T) {
	saga := campaigntest.Empty(t)
	open := map[record.ID]bool{saga.Put("note", "name=Plots"): true}
	open[saga.Put("note", "name=Coup within=Plots hidden=yes")] = true
	saga.Put("note", "name=Banquet within=Coup")
	for audience, want := range map[sheet.Audience][]string{
		sheet.GM: {"Plots", ".Coup", "..Banquet"}, sheet.Players: {"Banquet", "Plots"},
	} {
		tree, err := outline.Of(secrets.For(saga.Campaign, audience), rules.NoteKind)
		require.NoError(t, err)
		var lines []string
		for _, line := range tree.Lines(open) {
			lines = append(lines, ".."[:line.Depth]+line.Name)
		}
		assert.Equal(t, want, lines)
	}
}

func TestAnAuraShowsOnlyInArsMagica(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("place", "name=Pavis aura=3")
	for systems, shown := range map[string]bool{"wizardry": false, "hermetic": true, "solomonic": true} {
		saga.Change("campaign", "systems="+systems)
		assert.Equal(t, shown, len(rowsOf(t, saga, "Pavis", "What its aura does", sheet.GM)) > 0, systems)
	}
}
