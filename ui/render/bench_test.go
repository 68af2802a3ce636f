package render_test

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"github.com/stretchr/testify/require"

	"khatam/assets/fonts"
	"khatam/domain/printing"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/pdf"
	"khatam/ui/render"
)

// timePrinting times a printout from reading the campaign to the PDF's last byte.
func timePrinting(b *testing.B, printout printing.Printout) {
	var pages int
	for b.Loop() {
		pages = proofOf(b, printout, sheet.GM, render.PDF, pdf.A4).Pages
	}
	b.ReportMetric(float64(pages), "pages")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*pages), "ms/page")
}

// BenchmarkSheet sets a sahir's two pages beside two pages of plain fpdf in the same three fonts.
func BenchmarkSheet(b *testing.B) {
	b.Run("sahir", func(b *testing.B) { timePrinting(b, sheetsOf(campaigntest.Demo(b), "Idris al-Tabib")) })
	b.Run("bare-fpdf", func(b *testing.B) {
		styles, line := []string{"", "B", "I"}, strings.Repeat("A plain line of text. ", 4)
		for b.Loop() {
			bare := fpdf.New("P", "pt", "A4", "")
			for i, ttf := range [][]byte{fonts.Serif, fonts.SerifBold, fonts.SerifItalic} {
				bare.AddUTF8FontFromBytes("serif", styles[i], ttf)
			}
			for range 2 {
				bare.AddPage()
				for i := range 50 {
					bare.SetFont("serif", styles[i%3], 9)
					bare.Text(42, float64(50+14*i), line)
				}
			}
			require.NoError(b, bare.Output(io.Discard))
		}
	})
}

// BenchmarkGrimoire shows whether the time for a page stays level as the book grows.
func BenchmarkGrimoire(b *testing.B) {
	for _, lords := range []int{74, 222, 666} {
		b.Run(strconv.Itoa(lords), func(b *testing.B) { timePrinting(b, grimoireOf(b, lords)) })
	}
}
