package render_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/bidi"

	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/pdf"
	"khatam/ui/render"
)

func TestNamesInOtherScriptsCanBeSearchedFor(t *testing.T) {
	saga := campaigntest.Empty(t)
	for _, name := range []string{"Południca", "ʿAbd al-Ḥaqq", "Данаил", "خادم الجن", "אשמדאי"} {
		saga.Put("spirit", "name="+name+" mark="+name+" notes=Ask for "+name+" (twice) at the gate.")
		p := printOn(t, pdf.A4, sheetsOf(saga, name), sheet.Players)
		require.Empty(t, p.Missing)
		// It is in the title, a fact, the notes and the foot.
		require.Equal(t, 4, strings.Count(p.poppler("pdftotext", p.path, "-"), name), name)
		top, _ := p.bookmarks()
		require.Equal(t, []bookmark{{Page: 1, Title: name}}, top)
		require.Contains(t, p.metadata(), name)
	}
}

func TestArabicAmongOtherWordsKeepsItsPlace(t *testing.T) {
	page := sheet.Page{Title: "Call خادم 12 الجن · 3 times"}
	p := printOn(t, pdf.A4, handout(campaigntest.Empty(t), page), sheet.Players)
	words := p.words()[0].Words
	slices.SortStableFunc(words, func(a, b word) int { return cmp.Compare(a.Left, b.Left) })
	var leftToRight []string
	for _, word := range words {
		if word.Top < 100 {
			leftToRight = append(leftToRight, word.Text)
		}
	}
	require.Equal(t, []string{
		"Call", bidi.ReverseString("الجن"), "12", bidi.ReverseString("خادم"), "·", "3", "times",
	}, leftToRight)
}

func TestACharacterWithNoFontIsNamed(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Red 龍 king 🐉 notes=龍 again, e\u0301\u200b (\\) \x1b")
	printout := sheetsOf(saga, "Red 龍 king 🐉")
	p := printOn(t, pdf.A4, printout, sheet.Players)
	require.Contains(t, p.Warning(), "龍 (U+9F8D) and 🐉 (U+1F409),")
	require.Contains(t, p.text(), "Red \uFFFD king \uFFFD")
	require.Contains(t, p.text(), `again, é (\)`)
	require.Contains(t, string(proofOf(t, printout, sheet.Players, render.Markdown, "").Content), "Red 龍 king 🐉")
}

func FuzzAnyTextPrints(f *testing.F) {
	for _, text := range []string{
		"", " \n ", "\u200c", "ً", "😀\ufe0f", "خَادِم (١٢) 12 الجن.",
		"a\u202eb\u2067", "\uffff\U0010ffff", "שָׁלוֹם abc", "\xff",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		page := sheet.Page{Title: text, Subtitle: text, Notices: []sheet.Notice{{Text: text}}}
		page.Add(text, sheet.Prose{Text: text}, sheet.Facts{{Label: text, Value: sheet.Words(text)}},
			sheet.Tracks{{Label: text, Note: text}})
		page.Add(text, sheet.Prose{Text: text, Spans: []sheet.Span{{Text: text, Bold: true}, {Text: text}}})
		page.Add(text, sheet.Table{
			Head: []string{text}, Rows: [][]sheet.Cell{{sheet.Words(text)}},
		}, sheet.Scores{{Label: text}})
		document := sheet.Document{Title: text, Chapters: []sheet.Chapter{{
			Page: page, Entries: []sheet.Page{page}, Booklet: true,
		}}, Cards: []sheet.Page{page}}
		document.ForPaper()
		require.GreaterOrEqual(t, run(t, document, render.PDF, pdf.A4).Pages, 4)
	})
}
