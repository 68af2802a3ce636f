package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

// console is what every command works with.
type console struct {
	campaign.Files
	out, err io.Writer
	terminal io.Reader
	json     bool
}

// withCampaign opens a campaign for some work, and closes it again.
func (c *console) withCampaign(path string, work func(*campaign.Campaign) error) error {
	opened, err := c.Open(path)
	if err != nil {
		return c.withRemedy(path, false, err)
	}
	defer opened.Close() //nolint:errcheck // for a panic alone: closing has done it otherwise
	err = work(opened)
	err = cmp.Or(err, opened.UncheckedError())
	return errors.Join(c.withRemedy(path, true, err), c.closing(opened))
}

func (c *console) withRecord(target Record, work func(*campaign.Campaign, record.ID) error) error {
	return c.withCampaign(target.Path, func(opened *campaign.Campaign) error {
		id, err := opened.View().Resolve(target.Name)
		if err != nil {
			return err
		}
		return work(opened, id)
	})
}

// closing backs up a campaign that a command has changed. The change stands even if that fails.
func (c *console) closing(opened *campaign.Campaign) error {
	if err := backup.MakeHourly(c.Files, opened); err != nil {
		c.warn("warning", "no backup was made: "+err.Error())
	}
	if opened.SetAside() != "" {
		c.warn("warning",
			fmt.Sprintf("%s To list them: khatam-cli backups %q", campaign.LostChanges(opened.Path()), opened.Path()))
	}
	if opened.MetDamage() {
		c.warn("warning", "a record is damaged; the check command names it, and mend makes it again")
	}
	return opened.Close()
}

// withRemedy adds what to do to an error that a campaign's file is at fault for.
func (c *console) withRemedy(path string, opened bool, err error) error {
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	if troubled && trouble.Kept != "" {
		return fmt.Errorf("%w\nNothing was changed. Your version is kept as %s", err, trouble.Kept)
	}
	if troubled && opened && trouble.Trouble != campaign.Corrupt && sameFile(path, trouble.Path) {
		return fmt.Errorf("%w\nNothing was changed. To go on elsewhere: khatam-cli copy %q NEW.khatam", err, path)
	}
	if opened && (!troubled || trouble.Trouble != campaign.Corrupt) {
		return err
	}
	if backups, _ := c.FileStore.Backups(path); len(backups) > 0 { // those that cannot be listed cannot be offered
		return fmt.Errorf("%w\nIt has backups: khatam-cli backups %q", err, path)
	}
	return err
}

// warn prints each line to standard error, after what sort of line it is.
func (c *console) warn(sort string, lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintf(c.err, "%s: %s\n", sort, printable(line))
	}
}

// report prints the value for scripts, or what describe writes for people.
func (c *console) report[T any](value T, describe func(*text)) error {
	if c.json {
		encoder := json.NewEncoder(c.out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
	var written text
	describe(&written)
	_, err := io.WriteString(c.out, written.String())
	return err
}
