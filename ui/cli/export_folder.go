package cli

import (
	"errors"
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/domain/vault"
	"khatam/ui/markup"
)

// writeFolder exports the campaign as Markdown. A script must give --replace to write into a folder that is in use.
func (e *exportCommand) writeFolder(c *console) error {
	if len(e.Records) > 0 {
		return usageError{errors.New("--markdown writes the whole campaign, and takes no records")}
	}
	usual, task := sheet.GM, c.task()
	if e.NoSecrets || e.Withheld {
		usual = sheet.Players
	}
	return c.withCampaign(e.Path, func(opened *campaign.Campaign) error {
		audience, err := e.audience(opened, usual)
		if err != nil {
			return err
		}
		export, err := vault.Write(opened, task, audience, markup.Sections)
		if err != nil {
			return err
		} else if e.Withheld {
			return c.listWithheld(export.Withheld)
		}
		err = c.Formats.WriteFolder(task, e.Out, export.Files, e.Replace)
		if is[*transfer.OccupiedError](err) {
			if c.terminal == nil || !c.agrees(err.Error()+". Write into it?") {
				return fmt.Errorf("%w; give -o another name, or add --replace", err)
			}
			err = c.Formats.WriteFolder(task, e.Out, export.Files, true)
		}
		if err != nil {
			return err
		}
		c.noteWithheldNames(export.Withheld)
		return c.report(struct {
			Folder  string `json:"folder"`
			Records int    `json:"records"`
			Files   int    `json:"files"`
		}{e.Out, export.Records, len(export.Files)}, func(t *text) {
			t.line("Wrote %s: %s", e.Out, export.Summary(audience))
		})
	})
}
