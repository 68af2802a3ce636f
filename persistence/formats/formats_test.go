package formats_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

const clean = "Name,Realm,Might,Int,Per,Intelligent,Notes\nZéphir,Faerie,15,-1,3,no,\"Dust, " +
	"and\nmore dust\"\nSakhr,Magic,20,0,2,yes,\n"

func imported(t *testing.T, source transfer.Source) string {
	t.Helper()
	saga := campaigntest.Empty(t)
	saga.Import(exchange.Keep, source)
	return saga.Contents()
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	text, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return text
}

func workbook(t *testing.T) string {
	book := excelize.NewFile()
	require.NoError(t, book.SetCellValue("Sheet1", "A1", "Read me first"))
	_, err := book.NewSheet("Jinn")
	require.NoError(t, err)
	for at, row := range map[string][]any{
		"A1": {"The jinn of the wells"}, "B3": {"Name", "Realm", "Might", "Int", "Per", "Intelligent", "Notes"},
		"B4": {"Zéphir", "Faerie", 15.0, -1, "+3", false, "Dust, and\nmore dust"},
		"B6": {"Sakhr", "Magic", 20, 0, 2, true},
	} {
		require.NoError(t, book.SetSheetRow("Jinn", at, &row))
	}
	file, err := book.WriteToBuffer()
	require.NoError(t, err)
	return file.String()
}

func TestAFileAsPeopleSaveItGivesTheSameRecords(t *testing.T) {
	want := imported(t, campaigntest.File("a.csv", clean))
	require.Contains(t, want, `"int": -1`)
	const european = "Our jinn, 1220;;\r\n;;\r\n NAME " +
		";realm;MIGHT;Intelligence;characteristics.per;intelligent;notes;\r\n\r\n" +
		" Zéphir ;FAERIE ;15,0;–1;+3;FALSE;\"Dust, and\r\nmore dust\";\r\n;;;;\r\nSakhr;magic; " +
		"2.0E+01;0;+ 2;x\r\nTotal;;35\r\n"
	tabbed := strings.ReplaceAll(european, ";", "\t")
	for name, contents := range map[string]string{
		"bom.csv":      "\ufeff" + clean,
		"mac.csv":      strings.ReplaceAll(clean, "\n", "\r"),
		"hint.csv":     "sep=,\n" + clean,
		"fenced.md":    "```\n" + clean + "```\n",
		"european.csv": european, "windows.csv": encoded(t, charmap.Windows1252, european), "pasted": tabbed,
		"little.txt": encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabbed),
		"big.csv":    encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"late.csv":   strings.Repeat("-", 5000) + "\n" + clean, "book.xlsx": workbook(t),
	} {
		require.Equal(t, want, imported(t, campaigntest.File(name, contents)), name)
	}
}

func TestRowsMayEndInAnyWayAndCellsHoldQuotes(t *testing.T) {
	const rows = "Spirit,Might,Notes|A 5\" nail,1, \"a\nb\n\"\"c\"\"\nd\ne\"|B,2,|"
	want := imported(t, campaigntest.File("a.csv", strings.ReplaceAll(rows, "|", "\n")))
	require.Contains(t, want, `"a\nb\n\"c\"\nd\ne"`)
	for _, contents := range []string{
		strings.ReplaceAll(rows, "|", "\r"), strings.ReplaceAll(strings.Replace(rows, "|", "\r\n", 1), "|", "\r"),
	} {
		require.Equal(t, want, imported(t, campaigntest.File("a.csv", contents)), "%q", contents)
	}
}

func TestWhatIsAmbiguousOrBrokenNamesItsPlaceAndCause(t *testing.T) {
	saga := campaigntest.Empty(t)
	for contents, cause := range map[string]string{
		"Spirit,Might,Notes\nA,1,\"two\nlines\"\n\nB,1.000,\n": `row 4, column B (Might): "1.000" could be thousands or a fraction`,
		"Spirit;Might\nA;2,500\n":                              `row 2, column B (Might): "2,500" could be thousands`,
		"Spirit,Might\nA,2,5\n":                                `row 2, column C (no heading): "5" has no heading above it`,
		"Spirit,Might,might\nA,1,2\n":                          "row 1: column B (Might) and column C (might) are both Might",
		"Name,Might,Dwells at\nA,1,Nowhere\n":                  `row 2, column C (Dwells at): the campaign has no place named "Nowhere"`,
		"Spirit,Might\n,5\n":                                   "row 2, column A (Spirit): a new record needs a name",
		"Name,Might\n\"A,5\nB,6\n":                             "row 2: a cell opens a quote",
		"Spirit,Might,Notes\nA 5\" nail,1,\"open\nB,2,\n":      "row 2: a cell opens a quote",
		"Spirit,Might,Intelligent\nA,1,extra\n":                `"extra" is neither yes nor no`,
		"Name,Notes\nA,b\n":                                    "do not tell what kind",
		"a,b\n1,2\n":                                           "one column must be headed Name",
		"%PDF-1.7":                                             "copy the text out of it",
		"PK\x03\x04 and no more":                               "damaged",
		"{\"khatam\": 1, \"records\": [":                       "stops short",
	} {
		_, err := saga.Plan(exchange.Keep, campaigntest.File("a.csv", contents))
		assert.ErrorContains(t, err, cause)
	}
}

func TestInputBeyondTheLimitsIsRefused(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	part, err := archive.CreateRaw(&zip.FileHeader{
		Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate,
		UncompressedSize64: transfer.MaxUnpacked + 1, CompressedSize64: 2,
	})
	require.NoError(t, err)
	_, err = io.WriteString(part, "\x03\x00")
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	huge := filepath.Join(t.TempDir(), "huge.csv")
	require.NoError(t, os.WriteFile(huge, nil, 0o600))
	require.NoError(t, os.Truncate(huge, transfer.MaxBytes+1))

	saga := campaigntest.Empty(t)
	for cause, source := range map[string]transfer.Source{
		"limit of 64 MiB":        {Name: huge},
		"256 MiB for a workbook": campaigntest.File("a.xlsx", bomb.String()),
		"limit of 200000 rows": campaigntest.File("a.csv",
			"Name,Might\n"+strings.Repeat("a,1\n", transfer.MaxRows+1)),
		"limit of 1000 columns": campaigntest.File("a.csv", "Name"+strings.Repeat(",a", transfer.MaxColumns)),
	} {
		_, err := saga.Plan(exchange.Keep, source)
		require.ErrorContains(t, err, cause)
	}
}

func TestExportedTextIsNeverAFormulaAndReadsBackUnchanged(t *testing.T) {
	from := campaigntest.Empty(t)
	texts := []string{
		"=1+1", "+A1", "-2+3", "@SUM(A1)", "'=quoted", "'Arkhaman", "\t=tab", " =space", "(none)",
		"⟦x⟧", "ends\n", "-5", "007", `a "b"; c`, "_x000D_ <&>", "\x1b[0m", strings.Repeat("é", 40_000),
	}
	for i, text := range texts {
		_, err := editing.Add(from.Campaign, model.SpiritKind,
			record.Assignment{Path: "name", Text: texts[i%6]}, record.Assignment{Path: "notes", Text: text})
		require.NoError(t, err)
	}
	for _, format := range []transfer.Format{transfer.CSV, transfer.TSV, transfer.XLSX} {
		require.Equal(t, from.Contents(), imported(t, from.Exported(exchange.ExportOptions{Format: format})), format)
	}
	rows, err := csv.NewReader(bytes.NewReader(from.Exported(exchange.ExportOptions{Format: transfer.CSV}).Data[3:])).
		ReadAll()
	require.NoError(t, err)
	for _, row := range rows {
		for _, cell := range row {
			require.NotRegexp(t, `^\s*(?:[=+@]|-.*\D)`, cell)
		}
	}
}
