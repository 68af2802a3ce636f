package render_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/pdf"
	"khatam/ui/render"
)

var papers = []pdf.Paper{pdf.A4, pdf.Letter}

func numbered(format string, count int) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = fmt.Sprintf(format, i+1)
	}
	return all
}

func jsonList(names []string) string { return `["` + strings.Join(names, `","`) + `"]` }

func handout(saga *campaigntest.Saga, page sheet.Page) printing.Printout {
	return printing.Handout(saga.Campaign, func(sheet.Builder) (sheet.Page, error) { return page, nil })
}

func TestAVeteranSahirPrintsWhole(t *testing.T) {
	saga := campaigntest.Demo(t)
	spirits := numbered("Jinni %d of the wells", 12)
	naranjs := numbered("Naranj %d of the sands", 60)
	note := numbered("word%d.", 5000)
	for _, name := range spirits {
		saga.Put("spirit", "name="+name)
	}
	for _, name := range naranjs {
		saga.Put("naranj", "name="+name)
	}
	saga.Change("Nadira bint Hamid",
		"spirits="+jsonList(spirits)+" naranjs="+jsonList(naranjs)+" notes="+strings.Join(note, " "))
	for _, paper := range papers {
		p := printOn(t, paper, sheetsOf(saga, "Nadira bint Hamid"), sheet.Players)
		p.sound()
		found := p.poppler("pdftotext", p.path, "-")
		for _, text := range append(append(spirits, naranjs...), note...) {
			require.Contains(t, found, text)
		}
		require.Contains(t, p.text(), "Naranjs, continued Naranj Art and level")
		for i, page := range p.pages() {
			require.Contains(t, page, fmt.Sprintf("page %d of %d", i+1, p.Pages))
		}
		require.Contains(t, strings.ToLower(p.metadata()), "("+paper+")")
	}
}

func TestEveryRecordAndBlankSheetIsSoundOnBothPapers(t *testing.T) {
	saga := campaigntest.Demo(t)
	var all printing.Selection
	for _, kind := range saga.Catalog.Kinds() {
		if kind.Single {
			all.Records = append(all.Records, record.ID(kind.Key))
		} else {
			all.Kinds = append(all.Kinds, kind.Key)
			printOn(t, pdf.Letter, printing.BlankSheet(saga.Campaign, kind), sheet.GM).sound()
		}
	}
	for _, paper := range papers {
		for _, printout := range []printing.Printout{
			printing.Sheets(saga.Campaign, all),
			printing.Chronicle(saga.Campaign, 0, 0),
			printing.Cards(saga.Campaign, printing.Selection{Kinds: []string{"naranj", "sahir"}}),
		} {
			p := printOn(t, paper, printout, sheet.GM)
			p.sound()
			require.Empty(t, p.Missing)
			for _, page := range p.pages() {
				require.Contains(t, page, "GM copy · not for players")
			}
		}
	}
}

func TestAPrintedSheetKeepsEverySectionOfTheScreenOnce(t *testing.T) {
	saga := campaigntest.Demo(t)
	for _, name := range []string{"Nadira bint Hamid", "Idris al-Tabib", "Captain Rustam", "Zawbaʿa", "Corvane Ashe"} {
		rec := saga.Read[record.Record](name)
		builder, printed := sheet.Builder{View: saga.View()}, map[string]int{}
		for _, section := range builder.PrintOf(rec).Sections {
			printed[section.Title]++
		}
		for _, section := range builder.PageOf(rec).Sections {
			require.Equal(t, 1, printed[section.Title], "%s: %q", name, section.Title)
		}
	}
}

func TestASahirsTotalsAreWorkedOut(t *testing.T) {
	saga := campaigntest.Demo(t)
	text := printOn(t, pdf.A4, sheetsOf(saga, "Idris al-Tabib"), sheet.Players).text()
	// Presence +1 and Physic 12, through a spirit of Strength +5, against a level of 25.
	require.Contains(t, text, "Umm al-Biʾr +5 +18")
	require.Contains(t, text, "Physic 25 +13 12")
	require.Contains(t, text, "He spent an afternoon")
	require.NotContains(t, text, "Dismiss", "paper has no buttons")
}

func TestTheLongestTextsAreNotClipped(t *testing.T) {
	saga := campaigntest.Empty(t)
	name, unbroken := strings.Repeat("Wide ", 98)+"Last", strings.Repeat("M", 497)+"end"
	effect := strings.Join(numbered("step%d.", 3000), " ")
	id := saga.Put("spirit", "name="+name+" order="+unbroken+" mark="+unbroken+
		" powers.1.name="+unbroken+" powers.1.effect="+effect+" might=500")
	naranj := saga.Put("naranj", "name="+name+" effect="+effect)
	for _, printout := range []printing.Printout{
		printing.Sheets(saga.Campaign, printing.Selection{Records: []record.ID{id}}),
		printing.Cards(saga.Campaign, printing.Selection{Records: []record.ID{naranj}}),
	} {
		p := printOn(t, pdf.Letter, printout, sheet.GM)
		p.sound()
		text := p.text()
		require.Contains(t, text, "Last")
		require.Equal(t, 3000, strings.Count(text, "step"))
	}
}

func TestSectionsOfEveryLengthFlowSoundly(t *testing.T) {
	document, table := sheet.Document{Audience: sheet.Players}, sheet.Table{Head: []string{"Item", "Count"}}
	rows := 0
	for length := 1; length < 130; length += 3 {
		page := sheet.Page{Title: strconv.Itoa(length)}
		for i, count := range []int{length, 3, length / 2, 130 - length, 5} {
			table.Rows = nil
			for range count {
				table.Row(sheet.Words("thing"), sheet.Words("1"))
			}
			page.Sections = append(page.Sections, sheet.Section{
				Title: "List", Wide: i == 2, Blocks: []sheet.Block{table},
			})
			rows = rows + count
		}
		document.Chapters = append(document.Chapters, sheet.Chapter{Page: page})
	}
	document.ForPaper()
	p := saved(t, run(t, document, render.PDF, pdf.A4))
	p.sound()
	text := p.text()
	require.Equal(t, rows, strings.Count(text, "thing"))
	require.Equal(t, strings.Count(text, "List"), strings.Count(text, "Item Count thing"),
		"every heading has its table's head and a row under it")
}

func TestAWideTableTurnsThePaperOnlyIfItMust(t *testing.T) {
	saga := campaigntest.Empty(t)
	for cell, size := range map[string]string{"Study": "595.28 x 841.89", "Invents a naranj": "841.89 x 595.28"} {
		plan := sheet.Table{Head: numbered("Column %d", 9)}
		for range 60 {
			row := make([]sheet.Cell, 9)
			for i := range row {
				row[i].Text = cell
			}
			plan.Row(row...)
		}
		page := sheet.Page{Title: "The plan"}
		page.AddWide("Who does what", plan)
		p := printOn(t, pdf.A4, handout(saga, page), sheet.Players)
		p.sound()
		require.Contains(t, p.metadata(), size)
		require.Equal(t, 540, strings.Count(p.text(), cell))
		require.Equal(t, p.Pages, strings.Count(p.text(), "Column 9"))
	}
}

func TestCancellingStopsThePress(t *testing.T) {
	saga := campaigntest.Demo(t)
	document, err := printing.Chronicle(saga.Campaign, 0, 0).For(sheet.GM)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err = render.Run(ctx, document, render.PDF, pdf.Options{Progress: func(int) {
		reports++
		cancel()
	}})
	require.ErrorIs(t, err, context.Canceled)
	require.Equal(t, 1, reports)
}

func TestNotesKeepTheirBoldAndItalicInEveryFormat(t *testing.T) {
	saga := campaigntest.Empty(t)
	id := saga.Put("note", "name=Plot")
	notes := "- Ask **the <b> *old* well**, at *dusk*\nthen go.\n\n" +
		strings.Repeat("**Heavy**, and *slanted* words. ", 60) + "**" + strings.Repeat("m", 300) + "**"
	require.NoError(t, editing.Set(saga.Campaign, id, record.Assignment{Path: "notes", Text: notes}))
	written := func(format render.Format) string {
		return string(proofOf(t, sheetsOf(saga, "Plot"), sheet.Players, format, pdf.A4).Content)
	}
	require.Contains(t, written(render.HTML), "Ask <strong>the &lt;b&gt; "+
		"</strong><strong><em>old</em></strong><strong> well</strong>, at <em>dusk</em>\nthen go.")
	require.Contains(t, written(render.Markdown), "Ask **the &lt;b&gt;** ***old*** **well**, at *dusk*  \nthen go.")

	paper := printOn(t, pdf.A4, sheetsOf(saga, "Plot"), sheet.Players)
	paper.sound()
	require.Equal(t, 60, strings.Count(paper.text(), "Heavy, and slanted words."))
	styled := paper.poppler("pdftohtml", "-xml", "-stdout", "-i", paper.path)
	require.Contains(t, styled, "<b>Heavy</b>")
	require.Contains(t, styled, "<i>slanted</i>")
}
