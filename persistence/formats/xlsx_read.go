package formats

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"khatam/domain/transfer"
)

func readWorkbook(ctx context.Context, data []byte) (tables []transfer.Table, err error) {
	// With both limits alike, nothing is unpacked to the disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: transfer.MaxUnpacked, UnzipXMLSizeLimit: transfer.MaxUnpacked,
	})
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") {
		return nil, tooLarge("a workbook once it is unpacked", transfer.MaxUnpacked)
	} else if err != nil {
		return nil, fmt.Errorf("this is no .xlsx workbook, or a damaged one: %w", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := simplifyFormats(book); err != nil {
		return nil, fmt.Errorf("this workbook's styles are damaged: %w", err)
	}
	var count tally
	merged := hasMerges(book)
	for _, name := range book.GetSheetList() {
		table, err := readSheet(ctx, book, name, &count)
		if err == nil && merged && len(table.Rows) > 0 {
			err = spreadMerges(book, table, &count)
		}
		if err != nil {
			return nil, fmt.Errorf("sheet %s: %w", name, err)
		}
		if len(table.Rows) > 0 {
			tables = append(tables, rejoined(table))
		}
	}
	if len(tables) == 0 {
		return nil, errors.New("this holds no sheet with anything in it; only .xlsx workbooks can be read")
	}
	return tables, nil
}

func readSheet(ctx context.Context, book *excelize.File, name string, count *tally) (transfer.Table, error) {
	table := transfer.Table{Name: name}
	rows, err := book.Rows(name)
	if err != nil {
		return table, err
	}
	for number := 1; err == nil && rows.Next(); number++ {
		if number > excelize.TotalRows {
			err = errors.New("it numbers a row beyond any spreadsheet's last")
			break
		}
		var cells []string
		if cells, err = rows.Columns(); err == nil {
			err = errors.Join(count.add(&table, number, cells), ctx.Err())
		}
	}
	return table, errors.Join(err, rows.Error(), rows.Close())
}

// rejoined puts back together the cells that were too long for one column.
func rejoined(table transfer.Table) transfer.Table {
	headings := table.Rows[0].Cells
	for column, heading := range headings {
		whole, continues := strings.CutSuffix(heading, continued)
		first := slices.Index(headings, whole)
		if !continues || first < 0 || first > column {
			continue
		}
		for _, row := range table.Rows[1:] {
			if column < len(row.Cells) {
				row.Cells[first], row.Cells[column] = row.Cells[first]+row.Cells[column], ""
			}
		}
		headings[column] = ""
	}
	return table
}
