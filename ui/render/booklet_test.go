package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
	"khatam/ui/pdf"
	"khatam/ui/render"
)

// grimoireOf fills a book with copies of the demo's fullest lord.
func grimoireOf(tb testing.TB, lords int) printing.Printout {
	saga := campaigntest.Demo(tb)
	lord, book := saga.Read[*model.Demon]("Halphoreth"), model.GrimoireKind.New().(*model.Grimoire)
	require.NoError(tb, saga.Book("Copy", func(books *record.Books) error {
		for _, name := range numbered("Lord %d of the host", lords) {
			copied := *lord
			copied.ID, copied.Name = "", name
			book.Entries = append(book.Entries, model.GrimoireEntry{Demon: books.Put(&copied), TrueName: true})
		}
		book.Name = "The Whole Host"
		books.Put(book)
		return nil
	}))
	return sheetsOf(saga, book.Name)
}

func TestAGrimoiresContentsAndBookmarksLeadToItsEntries(t *testing.T) {
	p := printOn(t, pdf.Letter, grimoireOf(t, 50), sheet.Players)
	p.sound()
	top, inner := p.bookmarks()
	require.Equal(t, []bookmark{{Page: 1, Title: "The Whole Host"}}, top)
	require.Equal(t, bookmark{Page: 2, Title: "Contents"}, inner[0])
	require.Len(t, inner, 51)
	pages := p.pages()
	for _, mark := range inner[1:] {
		require.Contains(t, pages[1]+pages[2],
			fmt.Sprintf("%s E/L Marquis · Debts and drowned things %d ", mark.Title, mark.Page))
		require.Contains(t, pages[mark.Page-1], mark.Title)
		require.Contains(t, pages[mark.Page-1], "A ring of dry salt", "the entry ends where it began")
	}
}

func TestASelectionHasABookmarkForEachRecord(t *testing.T) {
	saga := campaigntest.Demo(t)
	selection := selectionOf(saga, "Zawbaʿa", "Pell")
	selection.Kinds = []string{"binder"}
	p := printOn(t, pdf.A4, printing.Sheets(saga.Campaign, selection), sheet.Players)
	top, _ := p.bookmarks()
	require.Equal(t, []bookmark{
		{Page: 1, Title: "Zawbaʿa"},
		{Page: 2, Title: "Pell"},
		{Page: 3, Title: "Corvane Ashe"},
		{Page: 4, Title: "Dunstan Reeve"},
		{Page: 5, Title: "Ysolde Marr"},
	}, top)
}

func TestTheChronicleKeepsToItsDates(t *testing.T) {
	saga := campaigntest.Empty(t)
	for _, day := range []int{4, 1, 3, 2} {
		saga.Put("chronicle", fmt.Sprintf("name=Day %d date=%d Spring 1220", day, day))
	}
	on := func(day int) calendar.Date { return calendar.On(day, calendar.Spring, 1220) }
	_, entries := printOn(t, pdf.A4, printing.Chronicle(saga.Campaign, on(2), on(3)), sheet.Players).bookmarks()
	require.Equal(t, []bookmark{{Page: 1, Title: "Day 2"}, {Page: 1, Title: "Day 3"}}, entries)
	_, err := printing.Chronicle(saga.Campaign, on(5), 0).For(sheet.GM)
	require.EqualError(t, err, "the chronicle has no entry to print from 5 Spring 1220 to the latest entry")
	_, err = printing.Chronicle(saga.Campaign, on(3), on(2)).For(sheet.GM)
	require.EqualError(t, err, "2 Spring 1220 comes before 3 Spring 1220")
}

func TestASealIsDrawnFromTheNameAlone(t *testing.T) {
	sealOf := func(keys string) string {
		saga := campaigntest.Empty(t)
		html := proofOf(t, printing.Sheets(saga.Campaign, printing.Selection{
			Records: []record.ID{saga.Put("demon-lord", keys)},
		}), sheet.GM, render.HTML, "").Content
		return string(html[bytes.Index(html, []byte("<polyline")):bytes.Index(html, []byte("</svg>"))])
	}
	require.Equal(t, sealOf("name=Orm dl=3"), sealOf("name=Orm dl=30"))
	require.NotEqual(t, sealOf("name=Orm"), sealOf("name=Urm"))
}

func TestASealOfAnySortOfPicturePrints(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 1400, 700))
	deep.Set(3, 3, color.Black)
	var sixteenBits, photograph bytes.Buffer
	require.NoError(t, png.Encode(&sixteenBits, deep))
	require.NoError(t, jpeg.Encode(&photograph, image.NewGray(image.Rect(0, 0, 1, 90)), nil))
	saga := campaigntest.Empty(t)
	for format, data := range map[string][]byte{"png": sixteenBits.Bytes(), "jpeg": photograph.Bytes()} {
		hash, err := saga.AttachFile(fstest.MapFS{"seal": {Data: data}}, "seal")
		require.NoError(t, err)
		saga.Put("demon-lord", "name="+format+" seal="+string(hash))
		p := printOn(t, pdf.A4, sheetsOf(saga, format), sheet.Players)
		require.Regexp(t, `\n +1 +0 image `, p.poppler("pdfimages", "-list", p.path))
		require.Contains(t, string(proofOf(t, sheetsOf(saga, format), sheet.Players, render.HTML, "").Content),
			`src="data:image/`+format+";base64,")
	}
}
