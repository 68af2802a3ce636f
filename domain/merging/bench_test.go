package merging_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
)

// BenchmarkMerge merges a week in which each copy has made 20 changes, and the two have one conflict.
func BenchmarkMerge(b *testing.B) {
	campaigntest.Sizes(b, func(b *testing.B, desk *saga) {
		laptop := desk.Copy("Laptop")
		for i := range 10 {
			for age, s := range []*saga{desk, laptop} {
				s.Change("Nadira bint Hamid", fmt.Sprint("age=", 40+i+20*age))
				s.Put("note", fmt.Sprint("name=Week ", i, age))
			}
		}
		b.Run("preview", func(b *testing.B) {
			for b.Loop() {
				merge, err := desk.PreviewMerge(laptop.Path, mine)
				require.NoError(b, err)
				require.Len(b, merge.Conflicts, 1)
			}
		})
		b.Run("merge", func(b *testing.B) {
			for b.Loop() {
				desk.Merge(laptop, theirs)
				b.StopTimer()
				undo(b, desk)
				b.StartTimer()
			}
		})
	})
}
