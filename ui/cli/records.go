package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"khatam/domain/agenda"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

type addCommand struct {
	File
	Kind string `arg:"" help:"The kind of record."`
	Values
}

func (a *addCommand) Run(c *console) error {
	kind, err := c.Catalog.Kind(a.Kind)
	if err != nil {
		return err
	}
	return c.withCampaign(a.Path, func(opened *campaign.Campaign) error {
		values, err := a.assignments()
		if err != nil {
			return err
		}
		id, err := pictureFiles.Add(opened, kind, values...)
		if err != nil {
			return err
		}
		return c.reportRecord(opened, id, "Added")
	})
}

// pictureFiles lets any picture's key name a file.
var pictureFiles editing.PictureFiles = func(name string) (fs.File, error) { return os.Open(name) }

func (c *console) reportRecord(opened *campaign.Campaign, id record.ID, verb string) error {
	flat, errFlat := pages.Flat(opened, id)
	rec, errGet := opened.Get(id)
	if err := errors.Join(errFlat, errGet); err != nil {
		return err
	}
	return c.report(flat, func(t *text) { t.line("%s %s (%s %s).", verb, rec.Head().Name, rec.Head().Kind.Key, id) })
}

type setCommand struct {
	Record
	Values
}

func (s *setCommand) Run(c *console) error {
	if len(s.Pairs) == 0 {
		return usageError{errors.New("set needs at least one key=value")}
	}
	return c.withRecord(s.Record, func(opened *campaign.Campaign, id record.ID) error {
		today := opened.View().Today()
		defer c.noteUnbooked(opened, today)
		values, err := s.assignments()
		if err == nil {
			err = pictureFiles.Set(opened, id, values...)
		}
		if err != nil {
			return err
		}
		return errors.Join(c.reportRecord(opened, id, "Saved"), c.noteTimeChanges(opened, today))
	})
}

// noteTimeChanges names what a move of the date has ended or restored. It keeps standard output for the record.
func (c *console) noteTimeChanges(opened *campaign.Campaign, earlier calendar.Date) error {
	diffs, err := agenda.TimeChanges(opened, earlier)
	if len(diffs) == 0 {
		return err
	}
	var t text
	t.line("%s", agenda.TimeHeading(earlier, opened.View().Today()))
	t.table("  ", sheet.DiffTable(diffs))
	_, err = io.WriteString(c.err, t.String())
	return err
}

type deleteCommand struct {
	Record
	Unlink bool `help:"Also clear the links to it from other records."`
}

func (d *deleteCommand) Run(c *console) error {
	return c.withRecord(d.Record, func(opened *campaign.Campaign, id record.ID) error {
		rec, err := opened.Get(id)
		if err == nil {
			err = editing.Delete(opened, id, d.Unlink)
		}
		if is[*campaign.LinkedError](err) {
			return fmt.Errorf("%w; add --unlink to delete it and clear those links", err)
		} else if err != nil {
			return err
		}
		deleted := campaign.Row{ID: id, Kind: rec.Head().Kind.Key, Name: rec.Head().Name}
		return c.report(deleted, func(t *text) { t.line("Deleted %s.", deleted.Name) })
	})
}
