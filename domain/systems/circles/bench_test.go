package circles_test

import (
	"testing"

	"khatam/domain/systems/circles"
	"khatam/persistence/sandbox"
)

func BenchmarkBattle(b *testing.B) {
	battle := sandbox.Rehearse(b, circles.Battle, "me=15 bonus=3")
	for b.Loop() {
		battle.Odds()
	}
}

func BenchmarkForecastOfAGreaterBeingsYear(b *testing.B) {
	forecast := sandbox.Rehearse(b, circles.Forecast, "me=19 order=greater being-me=24")
	for b.Loop() {
		forecast.Odds()
	}
}
