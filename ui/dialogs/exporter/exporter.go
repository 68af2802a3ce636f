// Package exporter asks what to export and in which format, and writes the file.
package exporter

import (
	"bytes"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/transfer"
	"khatam/ui/dialogs/progress"
	"khatam/ui/dialogs/savefile"
	"khatam/ui/form"
	"khatam/ui/settings"
	"khatam/ui/widgets"
)

// Dialog exports from the open campaign.
type Dialog struct {
	form.Host
	Settings  *settings.Current
	Runner    *progress.Runner
	Saver     savefile.Dialog
	FileStore campaign.FileStore
	Status    *widgets.Text
}

// Show opens the dialog on the whole campaign.
func (d Dialog) Show() { d.ask(&choices{what: wholeCampaign, name: d.Settings.Name}) }

// ItemsFor are a record's lines in its More menu.
func (d Dialog) ItemsFor(rec record.Record) (items []widgets.Item) {
	head := rec.Head()
	if quotable, ok := rec.(transfer.Quotable); ok {
		items = append(items, widgets.Item{Label: "Copy as stat block", Do: func() { d.copy(head.Name, quotable) }})
	}
	if !slices.Contains(d.Campaign.Catalog.SystemKinds(), head.Kind.Key) {
		return items
	}
	return append(items, widgets.Item{Label: "Export…", Do: func() {
		name := record.Clip(head.Name, savefile.MaxName)
		d.ask(&choices{what: chosenRecords, chosen: []chosenRecord{{id: head.ID}}, name: name})
	}})
}

func (d Dialog) copy(name string, quotable transfer.Quotable) {
	view := d.Campaign.View()
	if block := quotable.StatBlock(view, nil); !d.Fail(view.Err()) {
		fyne.CurrentApp().Clipboard().SetContent(block)
		d.Status.Set("Copied the stat block of " + name + ", as the GM sees it.")
	}
}

func (d Dialog) ask(asked *choices) {
	asked.settings, asked.format, asked.secrets = d.Settings, transfer.JSON, true
	asked.Adapt(nil)
	where := d.Saver.ChooseFolder()
	var path string
	var options exchange.ExportOptions
	d.Ask(form.Question{
		Title: "Export", Action: "Export", Form: asked, Below: where.Content,
		Do: func() (err error) {
			if options, err = asked.options(); err == nil {
				path, err = savefile.PathIn(where.Folder, asked.name, string(asked.format))
			}
			return err
		},
		Then: func() { savefile.ConfirmReplace(d.Host, path, func() { d.export(options, path) }) },
	})
}

func (d Dialog) export(options exchange.ExportOptions, path string) {
	var result exchange.ExportResult
	d.Runner.Run("Exporting", func(task transfer.Task) (err error) {
		result, err = exchange.Export(d.Campaign, task, options)
		if err := errors.Join(err, task.Err()); err != nil {
			return err
		}
		return d.FileStore.Publish(path, bytes.NewReader(result.Content))
	}, func(err error) {
		if d.Fail(err) {
			d.Status.Set("Nothing was exported.")
			return
		}
		d.Status.Set("Exported to " + path + ": " + result.Summary(options))
		if result.Warning != "" {
			widgets.Tell(d.Canvas(), "The export is written", widgets.Body(result.Warning))
		}
	})
}
