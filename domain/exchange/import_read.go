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
	"khatam/domain/vault"
)

// ReadSources reads sources for an import. Kind says what a spreadsheet's rows are; with nil its headings must.
func ReadSources(
	f campaign.Files, task transfer.Task, kind *record.Kind, sources ...transfer.Source,
) (*transfer.Batch, error) {
	sr := sourceReader{
		Files:  f,
		batch:  &transfer.Batch{Pictures: map[record.Hash][]byte{}},
		sheets: transfer.NewSheets(f.Catalog.Kinds()),
	}
	sr.sheets.Kind = kind
	for _, system := range f.Catalog.Systems {
		if system.Seasons != nil && sr.sheets.Cell == nil {
			sr.sheets.Cell = system.Seasons.Cell
		}
		if system.Readers != nil {
			sr.readers = append(sr.readers, system.Readers)
		}
	}
	for i, source := range sources {
		name := filepath.Base(source.Name)
		if err := task.Report("Reading "+name, i, len(sources)); err != nil {
			return nil, err
		}
		contents, err := f.Formats.Open(task, source, sr.sheets.Headed)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if sr.batch.Title = name; len(sources) > 1 {
			sr.batch.Title = fmt.Sprintf("%d files", len(sources))
		}
		if contents.Folder != nil {
			vault.Read(f.Catalog, sr.batch, contents.Folder)
		}
		err = errors.Join(
			sr.tables(name, contents.Tables),
			sr.documents(task, name, contents.JSON),
			sr.text(name, contents.Text),
		)
		if err != nil {
			return nil, err
		}
	}
	return sr.batch, nil
}

type sourceReader struct {
	campaign.Files
	batch    *transfer.Batch
	sheets   *transfer.Sheets
	readers  []*transfer.Readers
	starters []record.Record
}

// tables passes over a workbook's sheets of other things, as long as one holds records.
func (sr *sourceReader) tables(name string, tables []transfer.Table) error {
	var headless []error
	for _, table := range tables {
		if err := sr.sheets.Read(sr.batch, name, table); errors.Is(err, transfer.ErrNoHeader) {
			headless, sr.batch.Skipped = append(headless, err), append(sr.batch.Skipped, err.Error()+".")
		} else if err != nil {
			return err
		}
	}
	if len(tables) == 1 && len(headless) == 1 {
		// Commas may have made a table of a message, and a list of plans reads as one.
		sr.batch.Skipped = sr.batch.Skipped[:len(sr.batch.Skipped)-1]
		return sr.message(transfer.Message{Where: name, Rows: tables[0].Rows, Failure: headless[0]})
	} else if len(headless) == len(tables) {
		return errors.Join(headless...)
	}
	return nil
}

func (sr *sourceReader) documents(task transfer.Task, name string, documents []jsontext.Value) error {
	for i, document := range documents {
		where := name
		if len(documents) > 1 {
			where = fmt.Sprintf("%s, document %d", name, i+1)
		}
		known, err := readExport(sr.Catalog, sr.batch, where, document)
		for _, reader := range sr.readers {
			if !known && err == nil {
				known, err = reader.JSON(sr.batch, where, document)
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

func (sr *sourceReader) text(name, text string) (err error) {
	if text == "" || sr.sheets.ReadPastedGrid(sr.batch, name, text) {
		return nil
	}
	if sr.starters == nil {
		sr.starters, err = library.Starters(sr.World, nil)
	}
	if err == nil && !slices.ContainsFunc(sr.readers, func(r *transfer.Readers) bool {
		return r.Text(sr.batch, name, text, sr.starters)
	}) {
		return sr.message(transfer.MessageOf(name, text, fmt.Errorf("%s: found no stat block, which needs a line such as "+
			"“Characteristics: Int +1, Per 0, Pre 0, …”, no table with a Name column, "+
			"and no plan such as “Salim, autumn: practise Latin”", name)))
	}
	return err
}

// message keeps text that nothing else can read, since only the campaign can tell whether it holds plans.
func (sr *sourceReader) message(message transfer.Message) error {
	if len(message.Rows) > transfer.MaxMessageLines {
		return message.Failure
	}
	sr.batch.Messages = append(sr.batch.Messages, message)
	return nil
}
