package exchange

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"khatam/domain/transfer"
)

func separated(data []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return reader
}

// separatorOf gives the separator under which the first rows show the most known headings, and their count.
func separatorOf(data []byte, headed func([]string) int) (best rune, most int) {
	const sample = 256 << 10
	best, data = ',', mended(data[:min(len(data), sample)])
	for _, separator := range ",;\t|" {
		reader := separated(data, separator)
		for range transfer.HeaderWithin {
			cells, err := reader.Read()
			if err != nil {
				break
			}
			if count := headed(cells[:min(len(cells), transfer.MaxColumns)]); count > most || (count == most && most == 1 && len(cells) > 1 && best == ',') {
				best, most = separator, count
			}
		}
	}
	return best, most
}

// mended gives a file from an old Mac the line ends that the reader knows.
func mended(data []byte) []byte {
	if bytes.IndexByte(data, '\r') >= 0 && !bytes.Contains(data, []byte("\r\n")) && bytes.Count(data, []byte("\r")) > bytes.Count(data, []byte("\n")) {
		return bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data
}

func readSeparated(ctx context.Context, data []byte, separator rune) (transfer.Table, error) {
	table := transfer.Table{DecimalComma: separator == ';'}
	data = mended(data)
	reader := separated(data, separator)
	var count tally
	within := 0 // line ends inside cells, which start no row
	for ctx.Err() == nil {
		from := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table, nil
		} else if err != nil {
			return table, err
		}
		line, _ := reader.FieldPos(0)
		number := line - within
		if written := data[from:reader.InputOffset()]; bytes.IndexByte(written, '"') >= 0 && !wellQuoted(written, separator) {
			return table, fmt.Errorf("row %d: a cell opens a quote that does not close at its end; double any quote inside a cell", number)
		}
		for i, cell := range cells {
			within += strings.Count(cell, "\n")
			if strings.HasPrefix(cell, "'") && formula.MatchString(cell) {
				cells[i] = cell[1:]
			}
		}
		if err := count.add(&table, number, cells); err != nil {
			return table, err
		}
	}
	return table, ctx.Err()
}

// wellQuoted reports whether a row's quoted cells all close. Reading on from one that does not would swallow the rows below.
func wellQuoted(row []byte, separator rune) bool {
	strict := separated(row, separator)
	strict.LazyQuotes = false
	_, err := strict.Read()
	return !errors.Is(err, csv.ErrQuote)
}

var (
	// formula is text that a spreadsheet would run, behind any apostrophes. One more makes it text, and is dropped on the way back.
	formula  = regexp.MustCompile(`^'*[\s\p{Z}]*[-=+@＝＋－＠]|^'*[\t\r]`)
	negative = regexp.MustCompile(`^-\d+(?:\.\d+)?$`)
)

func writeSeparated(table transfer.Table, separator rune) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff") // without which Excel takes UTF-8 for its own code page
	writer := csv.NewWriter(file)
	writer.Comma = separator
	for _, row := range table.Rows {
		cells := make([]string, len(row.Cells))
		for i, cell := range row.Cells {
			if cells[i] = cell; formula.MatchString(cell) && !negative.MatchString(cell) {
				cells[i] = "'" + cell
			}
		}
		if err := writer.Write(cells); err != nil {
			return nil, err
		}
	}
	writer.Flush()
	return file.Bytes(), writer.Error()
}
