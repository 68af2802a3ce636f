package systems_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/systems"
	"khatam/persistence/campaigntest"
)

var runs = flag.Int("runs", 2, "how many seeds the model-based test plays")

// stack is the model of a campaign: the contents that it has had, and which of them it has now.
type stack struct {
	states []string
	at     int
}

// follow checks a move's result against the model, and reports whether the move did anything.
func (s *stack) follow(t *testing.T, move string, refusal error, contents string) bool {
	t.Helper()
	was := s.at
	switch move {
	case "undo", "redo":
		s.at = min(s.at+1, len(s.states)-1)
		if move == "undo" {
			s.at = max(was-1, 0)
		}
		require.Equal(t, s.at == was, refusal != nil, "%s: %v", move, refusal)
	case "reopen":
	default:
		if refusal == nil && contents != s.states[s.at] {
			s.states, s.at = append(s.states[:s.at+1], contents), s.at+1
		}
	}
	require.Equal(t, s.states[s.at], contents, "after %s (refused: %v)", move, refusal)
	return s.at != was || move == "reopen"
}

// requireLinked reads the links from the records themselves, and not from the table that is derived from them.
func requireLinked(t *testing.T, saga *campaigntest.Saga) {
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
func undoable(t *testing.T, saga *campaigntest.Saga) (count int) {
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
	const steps = 60
	done := map[string]int{}
	for seed := range uint64(*runs) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			saga := campaigntest.Demo(t)
			model, floor := stack{states: []string{saga.Contents()}}, undoable(t, saga)
			for step := range steps {
				if moveAt(seed, step).name == "undo" && model.at == 0 {
					continue // the model knows nothing of the demo's own past
				}
				move, touched, refusal := playMove(saga, seed, step)
				if model.follow(t, move, refusal, saga.Contents()) {
					done[move]++
					done[touched]++
				}
				require.Equal(t, floor+model.at, undoable(t, saga), "step %d, %s", step, move)
				requireLinked(t, saga)
			}
			saga.Sound()
			for model.at > 0 {
				model.follow(t, "undo", second(saga.Undo(campaign.Latest)), saga.Contents())
			}
			saga.Sound()
			for range model.states[1:] {
				require.NoError(t, second(saga.Redo(campaign.Latest)))
			}
			require.Equal(t, model.states[len(model.states)-1], saga.Contents())
		})
	}
	delete(done, "")
	t.Log(done)
	for _, move := range moves {
		require.Positive(t, done[move.name], "no %s took effect; play more runs", move.name)
	}
	for _, system := range systems.Catalog().Systems {
		require.Positive(t, done[system.Key], "no ritual of %s was booked; play more runs", system.Name)
	}
}
