package record_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/record"
)

func TestANameIsFoundHoweverItIsSpelt(t *testing.T) {
	index := record.NewNameIndex([]record.Naming{
		{Name: "The King Beneath the Weir"},
		{Name: "Zawbaʿa (2)"},
		{Name: "Ash"},
		{Name: "Ash Tree"},
		{Name: "The Well"},
		{Name: "玉藻"},
	})
	for text, want := range map[string][]string{
		"We fear the king\nbeneath the WEIR.": {"the king\nbeneath the WEIR"},
		"A King Beneath the Weir":             {"King Beneath the Weir"},
		"Zawba'a, or *Zawbaa*":                {"Zawba'a", "Zawbaa"},
		"Ash's ash tree":                      {"Ash", "ash tree"},
		"Ashes and a washer":                  nil,
		"All is well at the well":             {"the well"},
		"彼は玉藻です":                              {"玉藻"},
	} {
		var got []string
		for _, match := range index.Find(text, func(record.Naming) bool { return true }) {
			got = append(got, text[match.From:match.To])
		}
		require.Equal(t, want, got, text)
	}
}
