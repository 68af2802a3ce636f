package systems_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/persistence/campaigntest"
)

// model is what a campaign should be: the contents that it has had, and which of them it has now.
type model struct {
	saga   *campaigntest.Saga
	states []string
	at     int
	// floor counts the demo's own changes, of which the model knows nothing.
	floor int
	// done counts the moves that took effect, by name.
	done map[string]int
}

// action makes a move with choices that rapid draws, and moves the model as the campaign should have moved.
func (m *model) action(move move) func(*rapid.T) {
	return func(t *rapid.T) {
		if move.name == "undo" && m.at == 0 {
			t.Skip("there is only the demo's own past to undo")
		}
		seed := rapid.Uint64().Draw(t, "seed")
		refusal := move.play(&whim{Saga: m.saga, Rand: rand.New(rand.NewPCG(seed, uint64(len(m.states))))})
		contents, was := m.saga.Contents(), m.at
		switch move.name {
		case "undo":
			m.at--
		case "redo":
			m.at = min(m.at+1, len(m.states)-1)
			require.Equal(t, m.at == was, refusal != nil, "%v", refusal)
		case "reopen":
			m.done[move.name]++
		default:
			if refusal == nil && contents != m.states[m.at] {
				m.states, m.at = append(m.states[:m.at+1], contents), m.at+1
			}
		}
		require.Equal(t, m.states[m.at], contents, "refused: %v", refusal)
		if m.at != was {
			m.done[move.name]++
		}
	}
}

func (m *model) check(t *rapid.T) {
	require.Equal(t, m.floor+m.at, undoable(t, m.saga))
	requireLinked(t, m.saga)
}

// requireLinked reads the links from the records themselves, and not from the table that is derived from them.
func requireLinked(t *rapid.T, saga *campaigntest.Saga) {
	t.Helper()
	rows, err := saga.List(campaign.Query{})
	require.NoError(t, err)
	view, ids := saga.View(), make([]record.ID, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	view.Expect(ids)
	for _, row := range rows {
		rec, _ := view.Get(row.ID)
		for _, link := range record.Links(rec) {
			_, found := view.Get(link.Target())
			require.True(t, found || link.Mention, "%s links to nothing", row.Name)
		}
	}
}

// undoable counts the changes that stand.
func undoable(t *rapid.T, saga *campaigntest.Saga) (count int) {
	history, err := saga.History(campaign.HistoryQuery{})
	require.NoError(t, err)
	for _, changeset := range history {
		if !changeset.Undone {
			count++
		}
	}
	return count
}

func TestRandomPlayFollowsTheModelAndUndoesToTheStart(t *testing.T) {
	t.Parallel()
	done := map[string]int{}
	campaigntest.Property(t, 4, func(t *rapid.T, tb testing.TB) {
		saga := campaigntest.Demo(tb)
		m := &model{saga: saga, states: []string{saga.Contents()}, floor: undoable(t, saga), done: done}
		actions := map[string]func(*rapid.T){"": m.check}
		for _, move := range moves {
			actions[move.name] = m.action(move)
		}
		// Redo has something to do only just after an undo, which chance alone seldom arranges.
		actions["change of mind"] = func(t *rapid.T) {
			actions["undo"](t)
			actions[rapid.SampledFrom([]string{"redo", "reopen", "edit"}).Draw(t, "then")](t)
		}
		// Each move first has a few tries to take effect, the rituals before the rest spoil their examples.
		for _, move := range slices.Concat(ritualMoves(), moves[:len(moves)-len(ritualMoves())]) {
			for tries, before := 0, done[move.name]; tries < 4 && done[move.name] == before; tries++ {
				actions[move.name](t)
			}
		}
		t.Repeat(actions)
		saga.Sound()

		for ; m.at > 0; m.at-- {
			require.NoError(t, second(saga.Undo(campaign.Latest)))
			require.Equal(t, m.states[m.at-1], saga.Contents())
		}
		saga.Sound()
		for range m.states[1:] {
			require.NoError(t, second(saga.Redo(campaign.Latest)))
		}
		require.Equal(t, m.states[len(m.states)-1], saga.Contents())
	})
	t.Log(done)
	for _, move := range moves {
		require.Positive(t, done[move.name], "no %s took effect; check more cases", move.name)
	}
}
