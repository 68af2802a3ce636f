package window

import (
	"bytes"
	"errors"
	"slices"

	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/transfer"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// What an export can hold, besides all of one kind.
const (
	wholeCampaign = "the whole campaign"
	chosenRecords = "chosen records"
	pastSeasons   = "past seasons"
)

// exporting is the question of what to export, and how.
type exporting struct {
	*desk
	what    string
	chosen  []chosenRecord
	format  transfer.Format
	secrets bool
	name    string
}

type chosenRecord struct {
	id    record.ID
	kinds []string
}

// Fields describes the choices.
func (e *exporting) Fields() []record.Field {
	whats := []record.Option{{Key: wholeCampaign, Label: "The whole campaign"}, {Key: chosenRecords, Label: "Chosen records"}}
	if e.seasons() != nil {
		whats = append(whats, record.Option{Key: pastSeasons, Label: "The grid of past seasons"})
	}
	for _, kind := range e.kindsInUse() {
		whats = append(whats, record.Option{Key: kind.Key, Label: kind.Plural})
	}
	return []record.Field{
		record.OneOf("what", "What", &e.what, whats),
		record.OneOf("format", "As", &e.format, []record.Option{
			{Key: string(transfer.JSON), Label: "Khatam's JSON"},
			{Key: string(transfer.XLSX), Label: "A workbook (xlsx)"},
			{Key: string(transfer.CSV), Label: "CSV"},
			{Key: string(transfer.TSV), Label: "TSV"},
			{Key: string(transfer.Text), Label: "Stat blocks"},
		}).Offering(func(key string) bool { return slices.Contains(e.formats(), transfer.Format(key)) }),
		record.Rows("records", "Records", "record", &e.chosen).When(e.what == chosenRecords).Hinted("JSON also takes whatever they link to."),
		record.Flag("secrets", "With the secrets, the GM notes and the hidden records", &e.secrets),
		record.Line("name", "File name", &e.name).Needed(),
	}
}

// Fields describes the link.
func (c *chosenRecord) Fields() []record.Field {
	return []record.Field{record.LinkTo("record", "Record", &c.id, c.kinds...).Needed()}
}

// formats are those that can hold what is chosen.
func (e *exporting) formats() []transfer.Format {
	sheets := []transfer.Format{transfer.XLSX, transfer.CSV, transfer.TSV}
	switch kind, _ := e.Campaign.Catalog.Kind(e.what); {
	case e.what == pastSeasons:
		return sheets
	case e.what == wholeCampaign:
		return []transfer.Format{transfer.JSON, transfer.XLSX}
	case kind == nil || isQuotable(kind.New()):
		sheets = append(sheets, transfer.Text)
	}
	return append(sheets, transfer.JSON)
}

func isQuotable(rec record.Record) bool {
	_, quotable := rec.(transfer.Quotable)
	return quotable
}

// Adapt keeps the format to one that fits.
func (e *exporting) Adapt(record.View) {
	if !slices.Contains(e.formats(), e.format) {
		e.format = e.formats()[0]
	}
	for i := range e.chosen {
		e.chosen[i].kinds = e.Campaign.Catalog.SystemKinds()
	}
}

func (e *exporting) parcel() (exchange.ExportOptions, error) {
	options := exchange.ExportOptions{Format: e.format, Seasons: e.what == pastSeasons, NoSecrets: !e.secrets}
	if kind, err := e.Campaign.Catalog.Kind(e.what); err == nil {
		options.Kinds = []*record.Kind{kind}
	} else if e.what == chosenRecords {
		for _, chosen := range e.chosen {
			options.Records = append(options.Records, chosen.id)
		}
		if len(e.chosen) == 0 {
			return options, errors.New("choose at least one record")
		}
	}
	return options, nil
}

func (d *desk) askExport() { (&exporting{desk: d, what: wholeCampaign, name: d.settings.Name}).ask() }

// waysToExport are a record's lines in its More menu.
func (d *desk) waysToExport(rec record.Record) (ways []widgets.Item) {
	head := rec.Head()
	if quotable, ok := rec.(transfer.Quotable); ok {
		ways = append(ways, widgets.Item{Label: "Copy as stat block", Do: func() {
			d.window.app.Clipboard().SetContent(quotable.StatBlock(d.Campaign.View(), nil))
			d.status.Set("Copied the stat block of " + head.Name + ", as the GM sees it.")
		}})
	}
	if !slices.Contains(d.Campaign.Catalog.SystemKinds(), head.Kind.Key) {
		return ways
	}
	return append(ways, widgets.Item{Label: "Export…", Do: func() {
		(&exporting{desk: d, what: chosenRecords, chosen: []chosenRecord{{id: head.ID}}, name: record.Clip(head.Name, 50)}).ask()
	}})
}

func (e *exporting) ask() {
	e.format, e.secrets = transfer.JSON, true
	e.Adapt(nil)
	where := e.window.chooseFolder()
	var path string
	var options exchange.ExportOptions
	e.Ask(form.Question{
		Title: "Export", Action: "Export", Form: e, Below: where.content,
		Do: func() (err error) {
			if options, err = e.parcel(); err == nil {
				path, err = where.pathFor(e.name, string(e.format))
			}
			return err
		},
		Then: func() { e.unlessTaken(path, func() { e.export(options, path) }) },
	})
}

func (d *desk) export(options exchange.ExportOptions, path string) {
	var result exchange.ExportResult
	d.runTask("Exporting", func(task transfer.Task) (err error) {
		result, err = exchange.Export(d.Campaign, task, options)
		if err := errors.Join(err, task.Err()); err != nil {
			return err
		}
		return d.window.Files.FileStore.Publish(path, bytes.NewReader(result.Content))
	}, func(err error) {
		if d.Fail(err) {
			d.status.Set("Nothing was exported.")
			return
		}
		if d.status.Set("Exported to " + path + ": " + result.Summary(options)); result.Warning != "" {
			widgets.Tell(d.canvas(), "The export is written", widgets.Body(result.Warning))
		}
	})
}
