package systems_test

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"khatam/persistence/sandbox"
)

// BenchmarkOdds solves each example of each procedure.
func BenchmarkOdds(b *testing.B) {
	table := sandbox.Demo(b)
	for _, key := range slices.Sorted(maps.Keys(examples)) {
		for i, keys := range examples[key] {
			player := table.Sitting(key, keys)
			b.Run(key+"/"+strconv.Itoa(i+1), func(b *testing.B) {
				for b.Loop() {
					player.Odds()
				}
			})
		}
	}
}
