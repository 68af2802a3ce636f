package solomonic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

// twins has two spirits serve Arkhaman on the same terms, each with the same ritual and the same duty.
func twins(t *testing.T) *sandbox.Table {
	table := pair(t)
	table.Put("spirit", "name=Second")
	table.Change("Arkhaman", `spirits=[{"spirit":"Kharrat","hold":"bargain","terms":"Aid","until":"9 Spring 1220"},
			{"spirit":"Second","hold":"bargain","terms":"Aid","until":"9 Spring 1220"}]
		effects=[{"name":"Sleep","spirit":"Kharrat"},{"name":"Sleep","spirit":"Second"}]
		duties=[{"what":"Sweep","spirit":"Kharrat","due":"20 Spring 1220"},{"what":"Sweep","spirit":"Second","due":"20 Spring 1220"}]`)
	return table
}

// perform plays what a button opens.
func perform(t *testing.T, table *sandbox.Table, button sheet.Action) {
	procedure, err := table.Catalog.Procedure(button.Procedure)
	require.NoError(t, err)
	sitting, err := table.Sit(procedure, button.Values...)
	require.NoError(t, err)
	table.End(sitting)
}

// lastButton is the one that ends the last row of a table on Arkhaman's page.
func lastButton(t *testing.T, table *sandbox.Table, title string) sheet.Action {
	page, err := table.Page(table.ID("Arkhaman"), sheet.GM)
	require.NoError(t, err)
	rows := page.Take(title)[0].(sheet.Table).Rows
	row := rows[len(rows)-1]
	return *row[len(row)-1].Action
}

func TestAButtonActsOnItsOwnRowAmongThoseOfOneName(t *testing.T) {
	table := twins(t)
	perform(t, table, lastButton(t, table, "Active rituals and delayed spells"))
	require.Len(t, arkhaman(table).Effects, 1)
	require.Equal(t, table.ID("Kharrat"), arkhaman(table).Effects[0].Spirit)

	perform(t, table, lastButton(t, table, "Duties"))
	require.Len(t, arkhaman(table).Duties, 1)
	require.Equal(t, table.ID("Kharrat"), arkhaman(table).Duties[0].Spirit)
}

func TestMattersOfOneDayAndWordingEachNameTheirOwnSpirit(t *testing.T) {
	table := twins(t)
	buttons := map[string]sheet.Action{}
	for _, matter := range table.Matters() {
		buttons[matter.What] = matter.Action
	}
	require.Contains(t, buttons, "A spirit's service ends: Aid (Kharrat)")
	require.Contains(t, buttons, "A spirit's service ends: Aid (Second)")
	perform(t, table, buttons["A duty is owed: Sweep (Second)"])
	require.Equal(t, table.ID("Kharrat"), arkhaman(table).Duties[0].Spirit)
}

func TestANumberIsNotGivenThatARowHasInItsOwnName(t *testing.T) {
	table := pair(t)
	table.Change("Arkhaman", `duties=[{"what":"Sweep","spirit":"Kharrat"},{"what":"Sweep","spirit":"Kharrat"},{"what":"Sweep (2)","spirit":"Kharrat"}]`)
	perform(t, table, lastButton(t, table, "Duties"))
	require.Equal(t, "Sweep", arkhaman(table).Duties[1].What)
}

func TestAScenesEndTakesOnlyTheRitualThatWasTicked(t *testing.T) {
	table := twins(t)
	table.Change("Arkhaman", `effects=[{"name":"Sleep","spirit":"Kharrat"},{"name":"Sleep","spirit":"Kharrat"}]`)
	lapses := arkhaman(table).Seat(sheet.Desk{View: table.View()}).Lapses
	require.NoError(t, table.NextScene(nil, lapses[1:]))
	require.Len(t, arkhaman(table).Effects, 1)
	require.Equal(t, "Sleep (2) ends", lapses[1].Label)
}
