package model_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/pages"
	"khatam/domain/party"
	"khatam/domain/play"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

// twins has two spirits serve Arkhaman on the same terms, each with the same ritual and the same duty.
func twins(t *testing.T) *campaigntest.Saga {
	saga := arstest.Pair(t)
	saga.Put("spirit", "name=Second")
	saga.Change("Arkhaman", `spirits=[{"spirit":"Kharrat","hold":"bargain","terms":"Aid","until":"9 Spring 1220"},
			{"spirit":"Second","hold":"bargain","terms":"Aid","until":"9 Spring 1220"}]
		effects=[{"name":"Sleep","spirit":"Kharrat"},{"name":"Sleep","spirit":"Second"}]
		duties=[{"what":"Sweep","spirit":"Kharrat","due":"20 Spring 1220"},{"what":"Sweep","spirit":"Second","due":"20 Spring 1220"}]`)
	return saga
}

// perform plays what a button opens.
func perform(t *testing.T, saga *campaigntest.Saga, button sheet.Action) {
	procedure, err := saga.Catalog.Procedure(button.Procedure)
	require.NoError(t, err)
	session, err := play.Start(saga.Campaign, procedure, button.Values...)
	require.NoError(t, err)
	saga.End(session)
}

// lastButton is the one that ends the last row of a table on Arkhaman's page.
func lastButton(t *testing.T, saga *campaigntest.Saga, title string) sheet.Action {
	page, err := pages.Of(saga.Campaign, saga.ID("Arkhaman"), sheet.GM)
	require.NoError(t, err)
	rows := page.Take(title)[0].(sheet.Table).Rows
	row := rows[len(rows)-1]
	return *row[len(row)-1].Action
}

func TestAButtonActsOnItsOwnRowAmongThoseOfOneName(t *testing.T) {
	saga := twins(t)
	perform(t, saga, lastButton(t, saga, "Active rituals and delayed spells"))
	require.Len(t, arstest.Arkhaman(saga).Effects, 1)
	require.Equal(t, saga.ID("Kharrat"), arstest.Arkhaman(saga).Effects[0].Spirit)

	perform(t, saga, lastButton(t, saga, "Duties"))
	require.Len(t, arstest.Arkhaman(saga).Duties, 1)
	require.Equal(t, saga.ID("Kharrat"), arstest.Arkhaman(saga).Duties[0].Spirit)
}

func TestMattersOfOneDayAndWordingEachNameTheirOwnSpirit(t *testing.T) {
	saga := twins(t)
	buttons := map[string]sheet.Action{}
	for _, item := range saga.DueSoon() {
		buttons[item.What] = item.Action
	}
	require.Contains(t, buttons, "A spirit's service ends: Aid (Kharrat)")
	require.Contains(t, buttons, "A spirit's service ends: Aid (Second)")
	perform(t, saga, buttons["A duty is owed: Sweep (Second)"])
	require.Equal(t, saga.ID("Kharrat"), arstest.Arkhaman(saga).Duties[0].Spirit)
}

func TestANumberIsNotGivenThatARowHasInItsOwnName(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Arkhaman",
		`duties=[{"what":"Sweep","spirit":"Kharrat"},{"what":"Sweep","spirit":"Kharrat"},{"what":"Sweep (2)","spirit":"Kharrat"}]`)
	perform(t, saga, lastButton(t, saga, "Duties"))
	require.Equal(t, "Sweep", arstest.Arkhaman(saga).Duties[1].What)
}

func TestAScenesEndTakesOnlyTheRitualThatWasTicked(t *testing.T) {
	saga := twins(t)
	saga.Change("Arkhaman", `effects=[{"name":"Sleep","spirit":"Kharrat"},{"name":"Sleep","spirit":"Kharrat"}]`)
	lapses := arstest.Arkhaman(saga).Seat(sheet.Builder{View: saga.View()}).Lapses
	require.NoError(t, party.NextScene(saga.Campaign, nil, lapses[1:]))
	require.Len(t, arstest.Arkhaman(saga).Effects, 1)
	require.Equal(t, "Sleep (2) ends", lapses[1].Label)
}
