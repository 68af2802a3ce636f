package saga_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/outline"
	"khatam/domain/pages"
	"khatam/domain/rules"
	"khatam/domain/saga"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

func BenchmarkWorld(b *testing.B) {
	campaigntest.Sizes(b, func(b *testing.B, s *campaigntest.Saga) {
		for _, request := range []saga.Request{
			{Chart: "timeline"}, {Chart: "ties", Of: s.ID("Nadira bint Hamid")}, {Chart: "vis"}, {Chart: "warping"},
		} {
			b.Run("chart="+request.Chart, func(b *testing.B) {
				for b.Loop() {
					draw(b, s, sheet.GM, request)
				}
			})
		}
		b.Run("tree", func(b *testing.B) {
			for b.Loop() {
				_, err := outline.Of(secrets.For(s.Campaign, sheet.GM), rules.NoteKind)
				require.NoError(b, err)
			}
		})
		b.Run("map", func(b *testing.B) {
			for town := s.ID("The port of Basra"); b.Loop(); {
				_, err := pages.Of(s.Campaign, town, sheet.GM)
				require.NoError(b, err)
			}
		})
	})
}
