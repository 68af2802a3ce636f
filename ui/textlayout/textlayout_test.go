package textlayout_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"khatam/ui/textlayout"
)

// typewriter gives every letter a width of 1.
var typewriter = textlayout.Ruler{
	Width: func(text string) float64 { return float64(utf8.RuneCountInString(text)) }, Space: 1,
}

func TestLinesBreakBetweenWordsAndInsideOneThatIsTooLong(t *testing.T) {
	for paragraph, want := range map[string][]string{
		"":                       {""},
		"a seal  of brass":       {"a seal", "of", "brass"},
		"to Halphoreth now":      {"to", "Halphor", "eth now"},
		"Might 1\u00a0pawn":      {"Might", "1\u00a0pawn"},
		strings.Repeat("x", 994): strings.Fields(strings.Repeat("xxxxxxx ", 142)),
	} {
		var lines []string
		for _, line := range typewriter.Wrap(paragraph, 7) {
			require.Equal(t, typewriter.Width(line.Text), line.Width)
			lines = append(lines, line.Text)
		}
		require.Equal(t, want, lines)
	}
	require.Equal(t, "e\u0301", typewriter.Fit("e\u0301te\u0301", 0), "a letter keeps its accent")
}

func TestBracketsAndFiguresBesideAnArabicNameStayLeftToRight(t *testing.T) {
	require.Equal(t,
		[]textlayout.Run{{Text: "Call "}, {Text: "خادم الجن", RightToLeft: true}, {Text: " (Might 12)"}},
		textlayout.Runs("Call خادم الجن (Might 12)", false))
}
