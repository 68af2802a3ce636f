package exporter

import (
	"errors"

	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/domain/vault"
	"khatam/ui/markup"
	"khatam/ui/widgets"
)

// exportFolder writes the campaign as Markdown, and asks before it writes into a folder that has anything in it.
func (d Dialog) exportFolder(audience sheet.Audience, path string, replace bool) {
	var export vault.Export
	d.Runner.Run("Exporting", func(task transfer.Task) (err error) {
		if export, err = vault.Write(d.Campaign, task, audience, markup.Sections); err != nil {
			return err
		}
		return d.Campaign.Formats.WriteFolder(task, path, export.Files, replace)
	}, func(err error) {
		switch _, occupied := errors.AsType[*transfer.OccupiedError](err); {
		case occupied:
			widgets.Confirm(d.Canvas(), "Write into this folder?", widgets.Body(err.Error()+"."), "Write into it",
				func() { d.exportFolder(audience, path, true) })
		case d.Fail(err):
			d.Status.Set("The export did not finish.")
		default:
			d.Status.Set(sheet.Joined(" ", "Exported to "+path+":", export.Summary(audience),
				export.Withheld.NamesRemark()))
		}
	})
}
