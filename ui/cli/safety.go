package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"

	"khatam/domain/campaign"
	"khatam/ui/mishap"
)

// Guarded runs a command, and turns a panic into a failure with a log file.
func Guarded(log mishap.Log, stderr io.Writer, run func() int) (code int) {
	defer func() {
		if cause := recover(); cause != nil {
			_, _ = fmt.Fprintf(stderr, "khatam-cli: Khatam met a fault of its own. The change is whole or absent, and nothing else is touched.\n%s\n", log.Report(cause))
			code = exitFailure
		}
	}()
	return run()
}

// closing backs up a campaign that a command has changed. The change stands even if that fails.
func (c *console) closing(opened *campaign.Campaign) error {
	if err := c.BackUpHourly(opened); err != nil {
		c.warn("warning", []string{"no backup was made: " + err.Error()})
	}
	if opened.MetDamage() {
		c.warn("warning", []string{"a record is damaged; the check command names it, and mend makes it again"})
	}
	return opened.Close()
}

// advised adds what to do to an error that a campaign's file is at fault for.
func (c *console) advised(path string, opened bool, err error) error {
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	if troubled && opened && trouble.Trouble != campaign.Corrupt && sameFile(path, trouble.Path) {
		return fmt.Errorf("%w\nNothing was changed. To go on elsewhere: khatam-cli copy %q NEW.khatam", err, path)
	}
	if opened && (!troubled || trouble.Trouble != campaign.Corrupt) {
		return err
	}
	if backups, _ := c.Shelf.Backups(path); len(backups) > 0 { // those that cannot be listed cannot be offered
		return fmt.Errorf("%w\nIt has backups: khatam-cli backups %q", err, path)
	}
	return err
}

type written struct {
	File string `json:"file"`
}

type copyCommand struct {
	File
	New string `arg:"" help:"The copy, NAME.khatam."`
}

func (k *copyCommand) Run(c *console) error {
	return c.within(k.File.File, func(opened *campaign.Campaign) error {
		if err := c.SaveCopy(opened, k.New); err != nil {
			return err
		}
		return report(c, written{k.New}, func(t *text) { t.line("Saved a copy in %s.", k.New) })
	})
}

type backupsCommand struct {
	File
	Now bool `help:"First make one, if anything has changed since the last."`
}

func (b *backupsCommand) Run(c *console) error {
	if b.Now {
		err := c.within(b.File.File, func(opened *campaign.Campaign) error {
			_, err := c.BackUp(opened.Path(), campaign.OnRequest)
			return err
		})
		if err != nil {
			return err
		}
	}
	all, err := c.Survey(b.File.File)
	if err != nil {
		return err
	}
	return report(c, all, func(t *text) {
		for i, h := range all {
			t.line("%3d  %s  %s, %s", i+1, h.At.Format(clockTime), h.Occasion, humanize.IBytes(uint64(h.Bytes)))
			if t.line("     %s", h.Tally()); h.Last != "" {
				t.line("     Last change: %s", h.Last)
			}
		}
		if len(all) == 0 {
			t.line("%s has no backups.", b.File.File)
		}
	})
}

type restoreCommand struct {
	File
	Backup int    `arg:"" optional:"" default:"1" help:"A number from the backups command. 1 is the newest."`
	Out    string `short:"o" required:"" help:"The new campaign, NAME.khatam." placeholder:"NEW"`
}

func (r *restoreCommand) Run(c *console) error {
	backups, err := c.Shelf.Backups(r.File.File)
	if err != nil || r.Backup < 1 || r.Backup > len(backups) {
		return cmp.Or(err, fmt.Errorf("%s has no backup %d; it has %d", r.File.File, r.Backup, len(backups)))
	}
	backup := backups[r.Backup-1]
	if err := c.Restore(backup, r.Out); err != nil {
		return err
	}
	return report(c, written{r.Out}, func(t *text) { t.line("Restored the backup of %s as %s.", backup.At.Format(clockTime), r.Out) })
}

type mendCommand struct{ File }

func (m *mendCommand) Run(c *console) error {
	return c.within(m.File.File, func(opened *campaign.Campaign) error {
		mended, err := c.Mend(opened)
		if err != nil {
			return err
		}
		return report(c, append([]campaign.Mending{}, mended...), func(t *text) {
			for _, mending := range mended {
				t.line("%s", mending)
			}
			if len(mended) == 0 {
				t.line(campaign.NothingMended)
			}
		})
	})
}
