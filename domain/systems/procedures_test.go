package systems_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/domain/systems"
	"khatam/persistence/sandbox"
)

// examples are set-ups in the demo campaign. Every procedure needs at least one.
var examples = map[string][]string{
	"demons.summon": {
		"dl=12 bl=1 rl=3 wp=16 sp=48 retries=1 refuse-dismissal=yes extras=1",
		`operator=Corvane Ashe demon=Halphoreth bind=yes familiar=Hinge assistants=Pell extras=4`,
		`operator=Corvane Ashe demon=Tallywick sp=14 bind=yes prep=0.6 battles=separate
			further=[{"demon":"Issachené","timing":"simultaneous","bind":true},{"dl":6,"sp":50,"waited":2}]`,
	},
	"demons.study": {"binder=Ysolde Marr teacher=The Tide Book levels=2 hours=50 advance=yes"},
}

func eachExample(t *testing.T, test func(*testing.T, *sandbox.Table, sandbox.Player)) {
	for _, procedure := range systems.Catalog().Procedures() {
		t.Run(procedure.Key, func(t *testing.T) {
			require.NotEmpty(t, examples[procedure.Key], "add an example")
			table := sandbox.Demo(t)
			for _, keys := range examples[procedure.Key] {
				player := table.Sitting(procedure.Key, keys)
				require.NoError(t, player.Ready(), keys)
				test(t, table, player)
			}
		})
	}
}

func TestOddsSumToOneAndAgreeWithSeededPlay(t *testing.T) {
	const plays = 1500
	eachExample(t, func(t *testing.T, _ *sandbox.Table, p sandbox.Player) {
		odds, seen := p.Odds(), ritual.Odds{}
		for seed := range uint64(plays) {
			progress, err := p.Procedure.Tell(p.Plan, ritual.Script{}, ritual.Telling{Hand: dice.Seeded(seed)})
			require.NoError(t, err)
			require.Contains(t, odds, progress.Outcome)
			seen[progress.Outcome]++
		}
		whole := 0.0
		for outcome, chance := range odds {
			whole += chance
			require.True(t, slices.ContainsFunc(p.Procedure.Endings, func(e ritual.Ending) bool { return e.Outcome == outcome }), outcome)
			require.InDelta(t, chance*plays, seen[outcome], 1+4*math.Sqrt(plays*chance*max(0, 1-chance)), "%s in %s", outcome, p.Plan.Title)
		}
		require.InDelta(t, 1, whole, 1e-9)
	})
}

// At every prompt, the odds must be those after each answer, weighted by the chance of that answer.
func TestOddsStayTrueThroughARitual(t *testing.T) {
	eachExample(t, func(t *testing.T, _ *sandbox.Table, p sandbox.Player) {
		hand := dice.Seeded(7)
		for p.Progress.Outcome == "" {
			prompt, odds, averaged := p.Progress.Prompt, p.Odds(), ritual.Odds{}
			weights := make([]float64, len(prompt.Options))
			if weights[prompt.Default] = 1; prompt.Die != nil {
				weights = prompt.Chances()
			}
			for i, weight := range weights {
				if weight > 0 {
					for outcome, chance := range p.Choose(prompt.Options[i].Key).Odds() {
						averaged[outcome] += weight * chance
					}
					require.NoError(t, p.StepBack())
				}
			}
			require.InDeltaMapValues(t, odds, averaged, 1e-9, prompt.Title)
			require.NoError(t, p.Throw(hand))
		}
	})
}

func TestReplayMatches(t *testing.T) {
	eachExample(t, func(t *testing.T, table *sandbox.Table, p sandbox.Player) {
		for seed := range uint64(12) {
			require.NoError(t, p.Rewind(0))
			require.NoError(t, p.RollTheRest(dice.Seeded(seed)))
			played := p.Progress

			require.NoError(t, p.Keep())
			resumed, err := table.ResumeRitual(p.DraftID())
			require.NoError(t, err)
			requireSamePlay(t, played, resumed.Progress)

			var faces []int
			for _, step := range played.Steps {
				faces = append(faces, step.Faces...)
			}
			require.NoError(t, p.Rewind(0))
			requireSamePlay(t, played, p.Rest(faces...).Progress)
		}
	})
}

func requireSamePlay(t *testing.T, want, got ritual.Progress) {
	t.Helper()
	require.Equal(t, want.Outcome, got.Outcome)
	require.Equal(t, want.Values, got.Values)
	require.Equal(t, want.Transcript(), got.Transcript())
}

func TestEveryRitualBooksAsOneStepAndUndoesExactly(t *testing.T) {
	eachExample(t, func(t *testing.T, table *sandbox.Table, p sandbox.Player) {
		before := table.Contents()
		for seed := range uint64(6) {
			require.NoError(t, p.Rewind(0))
			require.NoError(t, p.RollTheRest(dice.Seeded(seed)))
			previewed, err := p.Preview()
			require.NoError(t, err)
			require.Equal(t, before, table.Contents(), "a preview changes nothing")

			entry := p.Book()
			require.Len(t, entry.Booked, len(previewed))
			stored, err := table.Get(entry.ID)
			require.NoError(t, err)
			require.JSONEq(t, asJSON(t, p.Progress.Transcript()), asJSON(t, stored.(*campaign.Entry).Steps))
			table.Sound()

			_, err = table.Undo(campaign.Latest)
			require.NoError(t, err)
			require.Equal(t, before, table.Contents())
		}
	})
}

func asJSON[T any](t *testing.T, value T) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestTheGMCanReplaceTheOutcomeOfEveryProcedure(t *testing.T) {
	eachExample(t, func(t *testing.T, _ *sandbox.Table, p sandbox.Player) {
		for hand := dice.Seeded(1); !slices.Contains(p.Offered(), "verdict"); {
			require.NoError(t, p.Throw(hand))
		}
		last := p.Procedure.Endings[len(p.Procedure.Endings)-1]
		p.Accept("verdict", "outcome="+string(last.Outcome))
		require.Equal(t, ritual.Odds{last.Outcome: 1}, p.Odds())
		require.Contains(t, p.Story(), "The GM replaced the outcome")
	})
}
