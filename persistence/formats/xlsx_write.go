package formats

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"khatam/domain/record"
	"khatam/domain/transfer"
)

const (
	// longestCell is in bytes, and well inside what Excel holds. Longer text goes on in further columns.
	longestCell = 30_000
	continued   = " (continued)"
)

func writeWorkbook(ctx context.Context, tables []transfer.Table) (data []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, err
	}
	var names []string
	for i, table := range tables {
		name := record.Clip(strings.NewReplacer("/", "-", ":", "").Replace(table.Name), excelize.MaxSheetNameLength-4)
		if slices.Contains(names, strings.ToLower(name)) {
			name += fmt.Sprintf(" %d", i+1)
		}
		names = append(names, strings.ToLower(name))
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), name)
		} else {
			_, err = book.NewSheet(name)
		}
		if err == nil {
			err = writeSheet(ctx, book, name, spilled(table), bold)
		}
		if err != nil {
			return nil, err
		}
	}
	file, err := book.WriteToBuffer()
	return file.Bytes(), err
}

// writeSheet stores text as text, which a spreadsheet never runs.
func writeSheet(ctx context.Context, book *excelize.File, name string, table transfer.Table, bold int) error {
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	width := len(table.Rows[0].Cells)
	err = errors.Join(stream.SetColWidth(1, 1, 32), stream.SetColWidth(2, max(2, width), 18),
		stream.SetPanes(&excelize.Panes{
			Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight",
		}))
	for n, row := range table.Rows {
		cells := make([]any, len(row.Cells))
		for i, text := range row.Cells {
			switch number, notNumber := strconv.ParseFloat(text, 64); {
			case n == 0:
				cells[i] = excelize.Cell{StyleID: bold, Value: text}
			case i < len(table.Numeric) && table.Numeric[i] && notNumber == nil:
				cells[i] = number
			case text != "":
				cells[i] = text
			}
		}
		if err := errors.Join(err, stream.SetRow("A"+strconv.Itoa(n+1), cells), ctx.Err()); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// spilled moves the rest of each cell that is too long into columns at the end.
func spilled(table transfer.Table) transfer.Table {
	header := &table.Rows[0]
	for column := 0; column < len(header.Cells); column++ {
		spill := len(header.Cells)
		for n := range table.Rows {
			row := &table.Rows[n]
			if column >= len(row.Cells) || len(row.Cells[column]) <= longestCell {
				continue
			}
			if spill == len(header.Cells) {
				header.Cells = append(header.Cells, strings.TrimSuffix(header.Cells[column], continued)+continued)
			}
			text, cut := row.Cells[column], longestCell
			for !utf8.RuneStart(text[cut]) {
				cut--
			}
			row.Cells = append(row.Cells, make([]string, spill+1-len(row.Cells))...)
			row.Cells[column], row.Cells[spill] = text[:cut], text[cut:]
		}
	}
	return table
}
