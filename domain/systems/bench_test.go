package systems_test

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/advice"
	"khatam/domain/systems/demons/summoning"
	"khatam/persistence/campaigntest"
)

// timeExamples runs a benchmark for each example of each procedure that the work applies to.
func timeExamples(b *testing.B, work func(*testing.B, campaigntest.Player) func()) {
	saga := campaigntest.Demo(b)
	for _, key := range slices.Sorted(maps.Keys(examples)) {
		for i, keys := range examples[key] {
			if once := work(b, saga.Session(key, keys)); once != nil {
				b.Run(key+"/"+strconv.Itoa(i+1), func(b *testing.B) {
					for b.Loop() {
						once()
					}
				})
			}
		}
	}
}

// BenchmarkOdds solves each example of each procedure.
func BenchmarkOdds(b *testing.B) {
	timeExamples(b, func(_ *testing.B, p campaigntest.Player) func() { return func() { p.Odds() } })
}

// BenchmarkKeystroke is all that comes between a change to a set-up and its chances: reading the records,
// planning and solving. What can end only one way has no chances.
func BenchmarkKeystroke(b *testing.B) {
	timeExamples(b, func(b *testing.B, p campaigntest.Player) func() {
		if len(p.Procedure.Endings) < 2 {
			return nil
		}
		return func() {
			require.NoError(b, p.Replan())
			p.Odds()
		}
	})
}

// BenchmarkSafety tries every lever for a 95% chance of success.
func BenchmarkSafety(b *testing.B) {
	timeExamples(b, func(_ *testing.B, p campaigntest.Player) func() {
		if _, controlled := p.Form.(advice.Controlled); !controlled {
			return nil
		}
		return func() { p.Safety("success", advice.UsualTarget) }
	})
}

// BenchmarkLongView follows a peril over 50 rituals.
func BenchmarkLongView(b *testing.B) {
	timeExamples(b, func(b *testing.B, p campaigntest.Player) func() {
		if _, perilous := p.Form.(advice.Perilous); !perilous {
			return nil
		}
		return func() {
			_, err := p.Trial().LongView(b.Context(), 50)
			require.NoError(b, err)
		}
	})
}

// BenchmarkSweep solves a summoning and binding for 1,000 cells, a hundredth of the limit.
func BenchmarkSweep(b *testing.B) {
	trial := campaigntest.Rehearse(b, summoning.Procedure, "dl=28 bl=6 rl=7 bind=yes").Trial()
	for b.Loop() {
		_, err := trial.Sweep(b.Context(), advice.Range{Path: "sp", From: 28, To: 127, Step: 1},
			advice.Range{Path: "wp", From: 10, To: 19, Step: 1})
		require.NoError(b, err)
	}
}
