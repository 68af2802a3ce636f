package render_test

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/pdf"
	"khatam/ui/render"
)

// printed is a PDF, read back with Poppler as a viewer would read it.
type printed struct {
	render.Result
	tb   testing.TB
	path string
}

func proofOf(
	tb testing.TB, printout printing.Printout, audience sheet.Audience, format render.Format, paper pdf.Paper,
) render.Result {
	tb.Helper()
	document, err := printout.For(audience)
	require.NoError(tb, err)
	return run(tb, document, format, paper)
}

func run(tb testing.TB, document sheet.Document, format render.Format, paper pdf.Paper) render.Result {
	tb.Helper()
	result, err := render.Run(tb.Context(), document, format, pdf.Options{Paper: paper})
	require.NoError(tb, err)
	return result
}

func printOn(tb testing.TB, paper pdf.Paper, printout printing.Printout, audience sheet.Audience) printed {
	tb.Helper()
	return saved(tb, proofOf(tb, printout, audience, render.PDF, paper))
}

func saved(tb testing.TB, result render.Result) printed {
	p := printed{Result: result, tb: tb, path: filepath.Join(tb.TempDir(), "out.pdf")}
	require.NoError(tb, os.WriteFile(p.path, p.Content, 0o600))
	return p
}

func sheetsOf(saga *campaigntest.Saga, names ...string) printing.Printout {
	return printing.Sheets(saga.Campaign, selectionOf(saga, names...))
}

func selectionOf(saga *campaigntest.Saga, names ...string) printing.Selection {
	ids := make([]record.ID, len(names))
	for i, name := range names {
		ids[i] = saga.ID(name)
	}
	return printing.Selection{Records: ids}
}

func (p printed) poppler(program string, args ...string) string {
	p.tb.Helper()
	var complaints strings.Builder
	command := exec.Command(program, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	require.NoError(p.tb, err, "make test installs Poppler")
	require.Empty(p.tb, complaints.String())
	return string(out)
}

// pages gives each page's text in the order that it was drawn, with single spaces.
func (p printed) pages() []string {
	pages := strings.Split(strings.TrimSuffix(p.poppler("pdftotext", "-raw", p.path, "-"), "\f"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages
}

func (p printed) text() string     { return strings.Join(p.pages(), " ") }
func (p printed) metadata() string { return p.poppler("pdfinfo", p.path) }

type bookmark struct {
	Page  int    `xml:"page,attr"`
	Title string `xml:",chardata"`
}

func (p printed) bookmarks() (top, inner []bookmark) {
	var read struct {
		Top   []bookmark `xml:"outline>item"`
		Inner []bookmark `xml:"outline>outline>item"`
	}
	require.NoError(p.tb, xml.Unmarshal([]byte(p.poppler("pdftohtml", "-xml", "-i", "-stdout", p.path)), &read))
	return read.Top, read.Inner
}

type word struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

type wordsOnPage struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []word  `xml:"word"`
}

func (p printed) words() []wordsOnPage {
	var read struct {
		Pages []wordsOnPage `xml:"body>doc>page"`
	}
	require.NoError(p.tb, xml.Unmarshal([]byte(p.poppler("pdftotext", "-bbox", p.path, "-")), &read))
	require.Len(p.tb, read.Pages, p.Pages)
	return read.Pages
}

// sound fails the test if a word leaves the printable area or runs into another, or a page has only its margins.
func (p printed) sound() {
	p.tb.Helper()
	const unprintable, header, footer = 20, 40, 48
	for n, page := range p.words() {
		filled := false
		for i, a := range page.Words {
			if min(a.Left, a.Top, page.Width-a.Right, page.Height-a.Bottom) < unprintable {
				p.tb.Fatalf("page %d: %+v is off the paper", n+1, a)
			}
			filled = filled || (a.Top > header && a.Top < page.Height-footer)
			for _, b := range page.Words[:i] {
				if min(a.Right, b.Right)-max(a.Left, b.Left) > 1 && min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > 5 {
					p.tb.Fatalf("page %d: %+v runs into %+v", n+1, a, b)
				}
			}
		}
		require.True(p.tb, filled, "page %d is empty", n+1)
	}
}
