package exchange_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
	"khatam/persistence/sandbox"
)

// BenchmarkWhole checks a campaign, exports it, and imports that into an empty one.
func BenchmarkWhole(b *testing.B) {
	sandbox.Sizes(b, func(b *testing.B, table *sandbox.Table) {
		b.Run("check", func(b *testing.B) {
			for b.Loop() {
				table.Sound()
			}
		})
		var packed transfer.Source
		b.Run("export", func(b *testing.B) {
			for b.Loop() {
				packed = table.Packed(campaign.Parcel{Format: transfer.JSON})
			}
		})
		b.Run("import", func(b *testing.B) {
			require.NotEmpty(b, packed.Data, "this follows the export")
			for b.Loop() {
				sandbox.Empty(b).Import(campaign.Decisions{}.All, packed)
			}
		})
	})
}
