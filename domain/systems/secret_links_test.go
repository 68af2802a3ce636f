package systems_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

func TestASecretLinkIsNotSeenFromItsFarEnd(t *testing.T) {
	table := sandbox.Empty(t)
	maker, being := table.Put("circle-maker", "name=Orsk"), table.Put("being", "name=Baal fate=lurking grudge=Orsk")
	linked := func(audience sheet.Audience) []sheet.Block {
		page, err := table.Page(maker, audience)
		require.NoError(t, err)
		return page.Take("Linked from")
	}
	require.NotEmpty(t, linked(sheet.GM))
	require.Empty(t, linked(sheet.Players))
	require.NoError(t, table.Reveal(being, "grudge", true))
	require.NotEmpty(t, linked(sheet.Players))
}
