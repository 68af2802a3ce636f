package circles_test

import (
	"testing"

	"khatam/domain/systems/circles"
	"khatam/persistence/campaigntest"
)

func BenchmarkBattle(b *testing.B) {
	battle := campaigntest.Rehearse(b, circles.Battle, "me=15 bonus=3")
	for b.Loop() {
		battle.Odds()
	}
}

func BenchmarkForecastOfAGreaterBeingsYear(b *testing.B) {
	forecast := campaigntest.Rehearse(b, circles.Forecast, "me=19 order=greater being-me=24")
	for b.Loop() {
		forecast.Odds()
	}
}
