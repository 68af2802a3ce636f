package exchange

import (
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/transfer"
)

// ReadSources reads sources for an import. Kind says what a spreadsheet's rows are; with nil its headings must.
func ReadSources(
	f campaign.Files, task transfer.Task, kind *record.Kind, sources ...transfer.Source,
) (*transfer.Batch, error) {
	g := sourceReader{
		Files:  f,
		batch:  &transfer.Batch{Pictures: map[record.Hash][]byte{}},
		sheets: transfer.NewSheets(f.Catalog.Kinds()),
	}
	g.sheets.Kind = kind
	for _, system := range f.Catalog.Systems {
		if system.Seasons != nil && g.sheets.Cell == nil {
			g.sheets.Cell = system.Seasons.Cell
		}
		if system.Readers != nil {
			g.readers = append(g.readers, system.Readers)
		}
	}
	for i, source := range sources {
		name := filepath.Base(source.Name)
		if err := task.Report("Reading "+name, i, len(sources)); err != nil {
			return nil, err
		}
		contents, err := f.Formats.Open(task, source, g.sheets.Headed)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if g.batch.Title = name; len(sources) > 1 {
			g.batch.Title = fmt.Sprintf("%d files", len(sources))
		}
		if err := errors.Join(g.tables(name, contents.Tables),
			g.documents(task, name, contents.JSON), g.text(name, contents.Text)); err != nil {
			return nil, err
		}
	}
	return g.batch, nil
}

type sourceReader struct {
	campaign.Files
	batch   *transfer.Batch
	sheets  *transfer.Sheets
	readers []*transfer.Readers
	stock   []record.Record
}

// tables passes over a workbook's sheets of other things, as long as one holds records.
func (g *sourceReader) tables(name string, tables []transfer.Table) error {
	var headless []error
	for _, table := range tables {
		if err := g.sheets.Read(g.batch, name, table); errors.Is(err, transfer.ErrNoHeader) {
			headless, g.batch.Skipped = append(headless, err), append(g.batch.Skipped, err.Error()+".")
		} else if err != nil {
			return err
		}
	}
	if len(headless) == len(tables) {
		return errors.Join(headless...)
	}
	return nil
}

func (g *sourceReader) documents(task transfer.Task, name string, documents []jsontext.Value) error {
	for i, document := range documents {
		where := name
		if len(documents) > 1 {
			where = fmt.Sprintf("%s, document %d", name, i+1)
		}
		known, err := readExport(g.Catalog, g.batch, where, document)
		for _, reader := range g.readers {
			if !known && err == nil {
				known, err = reader.JSON(g.batch, where, document)
			}
		}
		if err == nil && !known {
			err = errors.New("this JSON is neither an export from Khatam nor an actor from Foundry")
		}
		if err := errors.Join(err, task.Report("Reading "+name, i, len(documents))); err != nil {
			return fmt.Errorf("%s: %w", where, err)
		}
	}
	return nil
}

func (g *sourceReader) text(name, text string) (err error) {
	if text == "" {
		return nil
	}
	if g.stock == nil {
		g.stock, err = library.Starters(g.World, nil)
	}
	if err == nil && !slices.ContainsFunc(g.readers, func(r *transfer.Readers) bool {
		return r.Text(g.batch, name, text, g.stock)
	}) {
		err = fmt.Errorf("%s: found no stat block, which needs a line such as “Characteristics: "+
			"Int +1, Per 0, Pre 0, …”, and no table with a Name column", name)
	}
	return err
}
