package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence/sandbox"
)

func TestRandomWorkUndoesAndRedoesExactlyAcrossRestarts(t *testing.T) {
	table, random := sandbox.Demo(t), rand.New(rand.NewPCG(1, 2))
	states := []string{table.Contents()}
	for i := 0; len(states) < 40; i++ {
		rows, err := table.List(campaign.Query{Kinds: table.Catalog.SystemKinds(), Except: []string{"season"}})
		require.NoError(t, err)
		id := rows[random.IntN(len(rows))].ID
		switch random.IntN(5) {
		case 0:
			_, _ = table.Duplicate(id) // a refusal must leave the campaign as it was, which is checked below
		case 1:
			_ = table.Delete(id, true)
		case 2:
			_, err = table.Advance(table.View().Today().Plus(1 + random.IntN(50)))
		default:
			err = table.Set(id, sandbox.Keys(fmt.Sprintf("name=Renamed %d", i))...)
		}
		require.NoError(t, err)
		if now := table.Contents(); now != states[len(states)-1] {
			states = append(states, now)
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		table.Reopen()
		_, err := table.Undo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, states[i], table.Contents())
	}
	table.Sound()
	for _, state := range states[1:] {
		_, err := table.Redo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, state, table.Contents())
	}
	table.Sound()
	_, err := table.Redo(campaign.Latest)
	require.ErrorIs(t, err, campaign.ErrNothingToRedo)
}

func TestUndoRefusesWhenAnotherProcessIsOnTop(t *testing.T) {
	table := sandbox.Empty(t)
	_, err := table.Undo(campaign.Latest)
	require.ErrorIs(t, err, campaign.ErrNothingToUndo)
	id := table.Put("binder", "name=Mae")
	mine, _, err := table.Ends()
	require.NoError(t, err)

	other, err := table.Library.Open(table.Path)
	require.NoError(t, err)
	require.NoError(t, other.Set(id, sandbox.Keys("level=2")...))
	require.NoError(t, other.Close())
	_, err = table.Undo(mine.ID)
	require.ErrorIs(t, err, campaign.ErrMovedOn)
}

func TestHistoryReadsInTheGamesWords(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("chamber", "name=Crypt")
	table.Put("binder", "name=Mae")
	table.Change("Mae", "level=9")
	_, err := table.Undo(campaign.Latest)
	require.NoError(t, err)
	table.Change("Mae", "level=2 chamber=Crypt rituals.E/L=4 battles.1.amount=0.5 battles.1.source=A dream")
	table.Change("Mae", "level=2")

	history, err := table.History(campaign.HistoryQuery{Record: table.ID("Mae")})
	require.NoError(t, err)
	require.Len(t, history, 2, "a new change drops the undone one, and an edit that changes nothing is no step")
	require.Equal(t, []string{"Edit Mae", "Add binder Mae"}, []string{history[0].Label, history[1].Label})
	accounts, err := table.Accounts(history[0].ID)
	require.NoError(t, err)
	require.Equal(t, "[Binder Level: 1 → 2 Usual chamber: none → Crypt Ritual Levels, E/L: none → 4 Battle experience: added +0.5, A dream]",
		fmt.Sprint(accounts[0].Differences))

	table.Change("Mae", "battles.1.amount=2")
	newest, _, err := table.Ends()
	require.NoError(t, err)
	accounts, err = table.Accounts(newest.ID)
	require.NoError(t, err)
	require.Equal(t, "[Battle experience: +0.5, A dream → +2, A dream]", fmt.Sprint(accounts[0].Differences))
}
