package pact_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/domain/systems/pact"
	"khatam/persistence/campaigntest"
)

func TestFiftyPushedCastings(t *testing.T) {
	worked := ritual.Odds{"9": 0.005957, "10": 0.279020, "11": 0.608581, "12": 0.104983, "13": 0.001456}
	odds := campaigntest.Rehearse(t, pact.Forecast, "presence=2 castings=50 push=true").Odds()
	for count, chance := range worked {
		require.InDelta(t, chance, odds[count], 5e-7, count)
		delete(odds, count)
	}
	for count, chance := range odds {
		require.Less(t, chance, 0.00001, count)
	}
}

func TestForecastsThatAreCertain(t *testing.T) {
	for keys, count := range map[string]ritual.Outcome{
		"": "0", "castings=50": "8", "castings=4 clock=5 magnitude=greater": "2",
		"castings=1000 magnitude=greater": "333",
	} {
		require.InDeltaMapValues(t, ritual.Odds{count: 1},
			campaigntest.Rehearse(t, pact.Forecast, keys).Odds(), 1e-9, keys)
	}
	fastest := campaigntest.Rehearse(t, pact.Forecast, "castings=1000 clock=5 magnitude=greater push=yes")
	require.NoError(t, fastest.Throw(dice.Always(3)))
	require.EqualValues(t, "500", fastest.Progress.Outcome)
}

func BenchmarkForecastOfFiftyCastings(b *testing.B) {
	forecast := campaigntest.Rehearse(b, pact.Forecast, "presence=2 castings=50 push=true")
	for b.Loop() {
		forecast.Odds()
	}
}
