package render_test

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/image/draw"

	"khatam/domain/printing"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/markup"
	"khatam/ui/pdf"
)

// blurred shrinks a page, so that two drawings of it differ only where their ink does.
func blurred(page image.Image) *image.Gray {
	small := image.NewGray(image.Rect(0, 0, 40, 56))
	draw.BiLinear.Scale(small, small.Bounds(), page, page.Bounds(), draw.Src, nil)
	return small
}

func TestThePreviewShowsWhatThePDFHas(t *testing.T) {
	const width, tolerance = 1190, 20
	saga := campaigntest.Demo(t)
	saga.Change("Pell", "notes=سليمان")
	document, err := printing.Sheets(saga.Campaign, selectionOf(saga, "Salim ibn Thabit", "Pell")).For(sheet.GM)
	require.NoError(t, err)
	var file bytes.Buffer
	written, err := pdf.Write(t.Context(), &file, document, pdf.Options{})
	require.NoError(t, err)
	preview, err := pdf.NewPreview(t.Context(), document, pdf.A4)
	require.NoError(t, err)
	require.Equal(t, written.Pages, preview.Pages())
	for number := 1; number <= written.Pages; number++ {
		poppler := exec.Command("pdftoppm", "-png", "-r", "144", "-singlefile", "-f", strconv.Itoa(number), "-")
		poppler.Stdin = bytes.NewReader(file.Bytes())
		drawn, err := poppler.Output()
		require.NoError(t, err)
		theirs, err := png.Decode(bytes.NewReader(drawn))
		require.NoError(t, err)
		want, got := blurred(theirs), blurred(preview.Page(number, width))
		require.InDeltaSlice(t, want.Pix, got.Pix, tolerance, "page %d", number)
	}
}

func TestASheetHasWhatAPlayerPlaysFrom(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Nadira bint Hamid", "armor=Full leather scale spirits=Zawbaʿa")
	saga.Change("Zawbaʿa", "powers=Whirl powers.1.effect=Lifts a camel")
	saga.Change("Move along, move along", "effect=The guard waves you on.")
	text := func() string {
		document, err := printing.Sheets(saga.Campaign, selectionOf(saga, "Nadira bint Hamid")).For(sheet.Players)
		require.NoError(t, err)
		return markup.Markdown(document)
	}
	for _, wanted := range []string{
		"played by Ann", "Soak", "Full leather scale", "Fist", "The guard waves you on", "not known yet", "Notes in play",
	} {
		require.Contains(t, text(), wanted)
	}
	require.NotContains(t, text(), "Lifts a camel")
	saga.Change("Zawbaʿa", "revealed=powers")
	require.Contains(t, text(), "Lifts a camel")
}

func BenchmarkPreview(b *testing.B) {
	saga := campaigntest.Demo(b)
	printout := printing.Sheets(saga.Campaign, selectionOf(saga, "Salim ibn Thabit"))
	for b.Loop() {
		document, err := printout.For(sheet.Players)
		require.NoError(b, err)
		preview, err := pdf.NewPreview(b.Context(), document, pdf.A4)
		require.NoError(b, err)
		preview.Page(1, 730)
	}
}
