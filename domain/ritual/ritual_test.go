package ritual_test

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/ritual"
)

var game = &ritual.Procedure{Endings: []ritual.Ending{{Outcome: "won", Label: "Won"}, {Outcome: "lost", Label: "Lost"}}}

func hits(r *ritual.Run, percent float64) bool {
	chance := r.Total(calc.Term("Chance", percent))
	band, _ := r.Roll(ritual.Prompt{
		Key: "hit", Title: "Hit", Die: dice.D100,
		Options: []ritual.Option{{Key: "hit"}, {Key: "miss"}}, Totals: []calc.Total{chance},
		Read: func(throw dice.Throw) int { return map[bool]int{false: 1}[float64(throw.Value) <= chance.Value] },
	})
	return band == 0
}

// ruin walks from 2 to 0 or 5. Its states form cycles, and half of its rounds change nothing.
var ruin = ritual.Plan{Play: func(r *ritual.Run) ritual.Outcome {
	purse := r.Repeat(2, func(purse int) (int, bool) {
		if hits(r, 50) {
			purse += map[bool]int{true: 1, false: -1}[hits(r, 60)]
		}
		return purse, purse == 0 || purse == 5
	})
	return map[int]ritual.Outcome{0: "lost", 5: "won"}[purse]
}}

func thrown(faces ...int) ritual.Script {
	var script ritual.Script
	for _, face := range faces {
		script.Answers = append(script.Answers, ritual.Answer{Key: "hit", Faces: []int{face}})
	}
	return script
}

func TestOddsOfALoopMatchTheClosedForm(t *testing.T) {
	from := func(purse float64) float64 { return (1 - math.Pow(2.0/3, purse)) / (1 - math.Pow(2.0/3, 5)) }
	for want, script := range map[float64]ritual.Script{
		from(2):                   {},
		0.6*from(3) + 0.4*from(1): thrown(1), // in the middle of a round
		from(4):                   thrown(1, 1, 1, 1),
		0:                         thrown(1, 99, 1, 99),
	} {
		odds, err := game.Odds(t.Context(), ruin, script)
		require.NoError(t, err)
		require.InDelta(t, want, odds["won"], 1e-11)
		require.InDelta(t, 1-want, odds["lost"], 1e-11)
	}
}

func TestAModifierCountsOnlyFromItsStep(t *testing.T) {
	script := thrown(55, 55)
	script.Modifiers = []ritual.Modifier{{Total: "Chance", From: 1, Label: "Luck", Amount: 10}}
	progress, err := game.Tell(ruin, script, ritual.Telling{})
	require.NoError(t, err)
	require.Equal(t, 50.0, progress.Steps[0].Totals[0].Value)
	require.Equal(t, 60.0, progress.Steps[1].Totals[0].Value)
	require.InDeltaSlice(t, []float64{0.7, 0.3}, progress.Prompt.Chances(), 1e-12)
}

func TestAnswersThatNoLongerFollowAreDropped(t *testing.T) {
	script := thrown(1, 1, 101, 1)
	progress, err := game.Tell(ruin, script, ritual.Telling{})
	require.NoError(t, err)
	require.Len(t, progress.Script.Answers, 2)
	require.Len(t, script.Answers, 4, "the caller's script is left alone")

	progress, err = game.Tell(ruin, thrown(1, 99, 1, 99, 1, 1), ritual.Telling{})
	require.NoError(t, err)
	require.Len(t, progress.Script.Answers, 4)
	require.Equal(t, ritual.Outcome("lost"), progress.Outcome)
}

func TestTheSolverGivesUpRatherThanHang(t *testing.T) {
	wide := ritual.Plan{Play: func(r *ritual.Run) ritual.Outcome {
		for range 40 {
			hits(r, 50)
		}
		return "won"
	}}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := game.Odds(ctx, wide, ritual.Script{})
	require.ErrorIs(t, err, context.Canceled)

	endless := ritual.Plan{Play: func(r *ritual.Run) ritual.Outcome {
		return r.Repeat(ritual.Outcome(""), func(o ritual.Outcome) (ritual.Outcome, bool) { return o, hits(r, 0) })
	}}
	_, err = game.Odds(t.Context(), endless, ritual.Script{})
	require.ErrorContains(t, err, "never end")
}
