package vault_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/sheet"
	"khatam/domain/vault"
	"khatam/persistence/campaigntest"
	"khatam/ui/markup"
)

func BenchmarkVaultExport(b *testing.B) {
	campaigntest.Sizes(b, func(b *testing.B, saga *campaigntest.Saga) {
		for b.Loop() {
			_, err := vault.Write(saga.Campaign, campaigntest.Task(), sheet.GM, markup.Sections)
			require.NoError(b, err)
		}
	})
}

func BenchmarkVaultImport(b *testing.B) {
	const notes = 5000
	files := map[string]string{}
	for i := range notes {
		files[fmt.Sprintf("Part %d/Note %d.md", i%50, i)] = fmt.Sprintf("---\ntags: [lore]\n---\n%s[[Note %d]] #t%d",
			strings.Repeat("The road runs on past the mill. ", 60), (i+1)%notes, i%20)
	}
	source := folderOf(b, files, nil)
	for b.Loop() {
		campaigntest.Empty(b).Import(exchange.Keep, source)
	}
}
