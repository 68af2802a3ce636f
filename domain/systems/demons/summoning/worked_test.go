package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/ritual"
	"khatam/domain/systems/demons/model"
	"khatam/domain/systems/demons/summoning"
	"khatam/persistence/campaigntest"
)

const (
	marquis = "dl=28 demon-wp=28 bl=6 rl=7 wp=15 wp-mod=2 old-speech=25 " +
		"fast-days=6 celibate-months=4 meditation-minutes=80 celebrants=2 "
	novice = "dl=12 demon-wp=12 bl=1 rl=3 wp=16 old-speech=20 sp=48 "
)

func summon(t *testing.T, keys string) campaigntest.Player {
	t.Helper()
	return campaigntest.Rehearse(t, summoning.Procedure, keys)
}

func requireOdds(t *testing.T, want, got ritual.Odds) {
	t.Helper()
	require.InDeltaMapValues(t, want, got, 5e-7)
}

func TestWorkedBattleAtPlusTwo(t *testing.T) {
	p := summon(t, marquis+"sp=28")
	require.Equal(t, 53.5, p.Progress.Values["t"])
	require.Equal(t, 57.5, p.Progress.Values["total-t"])
	require.Equal(t, 230.0, p.Progress.Values["c"])
	require.InDeltaMapValues(t, ritual.Odds{
		"circle": 23.0 / 33, "dismissed": 8.0 / 33, "charm-lock": 2.0 / 33,
	}, p.Odds(), 1e-12)
	require.Contains(t, p.Roll(100).Progress.Prompt.Text, "is +2.")
}

func TestWorkedBinding(t *testing.T) {
	p := summon(t, marquis+"sp=60 bind=true")
	require.Equal(t, 492.857143, p.Progress.Values["c"])
	requireOdds(t, ritual.Odds{"triangle": 0.799427, "dismissed": 0.140401, "charm-lock": 0.060172}, p.Odds())
}

func TestWorkedNovice(t *testing.T) {
	p := summon(t, novice)
	require.Equal(t, 80.0, p.Progress.Values["c"])
	requireOdds(t, ritual.Odds{
		"circle": 0.270199, "dismissed": 0.483114, "loosed": 0.195025, "charm-lock": 0.051662,
	}, p.Odds())

	p.Roll(40)
	require.InDelta(t, 10.88, p.Figure("Attack Factor"), 1e-9)
	require.Equal(t, 12.0, p.Figure("Defence Factor"))
	p.Rest(5, 90)
	require.Contains(t, p.Story(), "Needs 9 or less. Rolled 5. Dominates.")
	require.Contains(t, p.Story(), "Needs 15 or less. Rolled 90. No Domination.")
	require.Equal(t, model.InCircle, p.Progress.Outcome)
	require.Equal(t, 34.0, p.Progress.Values["c-left"])
	require.Equal(t, 1.1, p.Progress.Values["wp-experience"])
}
