package cli

import (
	"cmp"
	"fmt"

	"github.com/dustin/go-humanize"

	"khatam/domain/backup"
	"khatam/domain/campaign"
)

type fileReport struct {
	File string `json:"file"`
}

type copyCommand struct {
	File
	New string `arg:"" help:"The copy, NAME.khatam."`
}

func (k *copyCommand) Run(c *console) error {
	return c.withCampaign(k.Path, func(opened *campaign.Campaign) error {
		if err := c.SaveCopy(opened, k.New); err != nil {
			return err
		}
		return c.report(fileReport{k.New}, func(t *text) { t.line("Saved a copy in %s.", k.New) })
	})
}

type backupsCommand struct {
	File
	Now bool `help:"First make one, if anything has changed since the last."`
}

func (b *backupsCommand) Run(c *console) error {
	if b.Now {
		err := c.withCampaign(b.Path, func(opened *campaign.Campaign) error {
			_, err := backup.Make(c.Files, opened.Path(), campaign.OnRequest)
			return err
		})
		if err != nil {
			return err
		}
	}
	all, err := backup.Describe(c.Files, b.Path)
	if err != nil {
		return err
	}
	return c.report(all, func(t *text) {
		for i, info := range all {
			t.line("%3d  %s  %s, %s", i+1, info.At.Format(clockTime),
				info.Occasion, humanize.IBytes(uint64(info.Bytes)))
			t.line("     %s", info.Tally())
			if info.Last != "" {
				t.line("     Last change: %s", info.Last)
			}
		}
		if len(all) == 0 {
			t.line("%s has no backups.", b.Path)
		}
	})
}

type restoreCommand struct {
	File
	Backup int    `arg:"" optional:"" default:"1" help:"A number from the backups command. 1 is the newest."`
	Out    string `short:"o" required:"" help:"The new campaign, NAME.khatam." placeholder:"NEW"`
}

func (r *restoreCommand) Run(c *console) error {
	backups, err := c.FileStore.Backups(r.Path)
	if err != nil || r.Backup < 1 || r.Backup > len(backups) {
		return cmp.Or(err, fmt.Errorf("%s has no backup %d; it has %d", r.Path, r.Backup, len(backups)))
	}
	chosen := backups[r.Backup-1]
	if err := backup.Restore(c.Files, chosen, r.Out); err != nil {
		return err
	}
	return c.report(fileReport{r.Out}, func(t *text) {
		t.line("Restored the backup of %s as %s.", chosen.At.Format(clockTime), r.Out)
	})
}
