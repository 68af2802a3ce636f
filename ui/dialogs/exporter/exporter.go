// Package exporter asks what to export and in which format, and writes the file.
package exporter

import (
	"io"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/ui/dialogs/progress"
	"khatam/ui/dialogs/savefile"
	"khatam/ui/form"
	"khatam/ui/page"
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
	return append(items, widgets.Item{Label: "Export…", Do: func() { d.ShowFor(head.Name, head.ID) }})
}

// ShowFor opens the dialog on some records, with a name for the file.
func (d Dialog) ShowFor(name string, ids ...record.ID) {
	asked := &choices{what: chosenRecords, name: record.Clip(name, savefile.MaxName)}
	for _, id := range ids {
		asked.chosen = append(asked.chosen, chosenRecord{id: id})
	}
	d.ask(asked)
}

func (d Dialog) copy(name string, quotable transfer.Quotable) {
	view := d.Campaign.View()
	if block := quotable.StatBlock(view); !d.Fail(view.Err()) {
		fyne.CurrentApp().Clipboard().SetContent(block)
		d.Status.Set("Copied the stat block of " + name + ", as the GM sees it.")
	}
}

func (d Dialog) ask(asked *choices) {
	asked.settings, asked.format, asked.secrets = d.Settings, transfer.JSON, true
	asked.Adapt(nil)
	where := d.Saver.ChooseFolder()
	review := widgets.SmallLink("What players would not get…", func() { d.review(asked) })
	var path string
	var options exchange.ExportOptions
	d.Ask(form.Question{
		Title: "Export", Action: "Export", Form: asked,
		Below: widgets.Column(8, where.Content, widgets.Wrap(0, review)),
		Do: func() (err error) {
			if options, err = asked.options(); err == nil && asked.format == markdownFolder {
				path, err = savefile.PathIn(where.Folder, asked.name, "")
			} else if err == nil {
				path, err = savefile.PathIn(where.Folder, asked.name, string(asked.format))
			}
			return err
		},
		Then: func() {
			if asked.format == markdownFolder {
				d.exportFolder(asked.audience(), path, false)
			} else {
				savefile.ConfirmReplace(d.Host, path, func() { d.export(options, path) })
			}
		},
	})
}

// review makes the export without its secrets, only to list what it lacks.
func (d Dialog) review(asked *choices) {
	options, err := asked.options()
	if d.Fail(err) {
		return
	}
	if options.NoSecrets = true; options.Format == markdownFolder {
		options.Format = transfer.JSON // which lacks the same
	}
	var result exchange.ExportResult
	d.Runner.Run("Looking for secrets", func(task transfer.Task) (err error) {
		result, err = exchange.Export(d.Campaign, task, options, io.Discard)
		return err
	}, func(err error) {
		if !d.Fail(err) {
			page.ShowWithheld(d.Canvas(), result.Withheld)
		}
	})
}

func (d Dialog) export(options exchange.ExportOptions, path string) {
	var result exchange.ExportResult
	d.Runner.Run("Exporting", func(task transfer.Task) (err error) {
		result, err = exchange.Save(d.Campaign, task, options, func(content io.Reader) error {
			return d.FileStore.Publish(path, content)
		})
		return err
	}, func(err error) {
		if d.Fail(err) {
			d.Status.Set("Nothing was exported.")
			return
		}
		d.Status.Set("Exported to " + path + ": " +
			sheet.Joined(" ", result.Summary(options), result.Withheld.NamesRemark()))
		if result.Warning != "" {
			widgets.Tell(d.Canvas(), "The export is written", widgets.Body(result.Warning))
		}
	})
}
