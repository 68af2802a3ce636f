package statblock_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/statblock"
)

// FuzzRead holds that any text is read without a crash, into blocks that have a name and can be written and read again.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		markdownJinni, columnSahir,
		"Characteristics: Int 0 Per+1 Pre –2 (1) Com n/a\nPowers:\nA, 1 point, Init", "<h2>[b]*_\\*",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		blocks, _ := statblock.Read(text)
		for _, block := range blocks {
			require.NotEmpty(t, strings.TrimSpace(block.Name))
			written := block.Write(block.Leave(nil).Notes)
			require.True(t, utf8.ValidString(written))
			again, _ := statblock.Read(written)
			require.NotEmpty(t, again, written)
		}
	})
}
