package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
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
	return c.within(a.File.File, func(opened *campaign.Campaign) error {
		values, err := a.withPictures(opened, kind)
		if err != nil {
			return err
		}
		id, err := opened.Add(kind, values...)
		if err != nil {
			return err
		}
		return c.reportRecord(opened, id, "Added")
	})
}

// withPictures stores the file that a picture's key names, and gives the field its hash.
func (v Values) withPictures(opened *campaign.Campaign, kind *record.Kind) ([]record.Assignment, error) {
	values, err := v.assignments()
	fields := kind.New().Fields()
	for i, value := range values {
		field, _ := record.Lookup(fields, string(value.Path))
		if _, isPicture := field.Value.(record.Image); !isPicture || value.Text == "" {
			continue
		}
		hash, err := opened.AttachFile(os.DirFS(filepath.Dir(value.Text)), filepath.Base(value.Text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", value.Text, err)
		}
		values[i].Text = string(hash)
	}
	return values, err
}

func (c *console) reportRecord(opened *campaign.Campaign, id record.ID, verb string) error {
	flat, errFlat := opened.Flat(id)
	rec, errGet := opened.Get(id)
	if err := errors.Join(errFlat, errGet); err != nil {
		return err
	}
	return report(c, flat, func(t *text) { t.line("%s %s (%s %s).", verb, rec.Head().Name, rec.Head().Kind.Key, id) })
}

type setCommand struct {
	Record
	Values
}

func (s *setCommand) Run(c *console) error {
	if len(s.Values.Values) == 0 {
		return usageError{errors.New("set needs at least one key=value")}
	}
	return c.upon(s.Record, func(opened *campaign.Campaign, id record.ID) error {
		rec, err := opened.Get(id)
		if err != nil {
			return err
		}
		defer c.noteUnbooked(opened, opened.View().Today())
		values, err := s.withPictures(opened, rec.Head().Kind)
		if err == nil {
			err = opened.Set(id, values...)
		}
		if err != nil {
			return err
		}
		return c.reportRecord(opened, id, "Saved")
	})
}

type deleteCommand struct {
	Record
	Unlink bool `help:"Also clear the links to it from other records."`
}

func (d *deleteCommand) Run(c *console) error {
	return c.upon(d.Record, func(opened *campaign.Campaign, id record.ID) error {
		rec, err := opened.Get(id)
		if err == nil {
			err = opened.Delete(id, d.Unlink)
		}
		if is[*campaign.LinkedError](err) {
			return fmt.Errorf("%w; add --unlink to delete it and clear those links", err)
		} else if err != nil {
			return err
		}
		head := rec.Head()
		return report(c, campaign.Row{ID: id, Kind: head.Kind.Key, Name: head.Name}, func(t *text) { t.line("Deleted %s.", head.Name) })
	})
}

type listCommand struct {
	File
	Kind    string `arg:"" optional:"" help:"Only this kind. The chronicle is listed only when named."`
	Filter  string `help:"Only rows with all of these words." placeholder:"WORDS"`
	Sort    string `help:"Sort a kind by this key." placeholder:"KEY"`
	Reverse bool   `help:"Reverse the order."`

	About     string `help:"In the chronicle, only entries that mention this record." placeholder:"RECORD"`
	Procedure string `help:"In the chronicle, only entries of this procedure." placeholder:"KEY"`
	From      string `help:"In the chronicle, only entries from this date on." placeholder:"DATE"`
	To        string `help:"In the chronicle, only entries up to this date." placeholder:"DATE"`
}

func (l *listCommand) sifted(opened *campaign.Campaign, query campaign.Query) (campaign.Query, error) {
	if l.About+l.Procedure+l.From+l.To == "" {
		return query, nil
	} else if query.SortBy != "date" || query.Kinds[0] != campaign.EntryKind.Key {
		return query, usageError{errors.New("--about, --procedure, --from and --to go with the chronicle, sorted by date")}
	}
	var sieve campaign.Sieve
	err := record.Assign(sieve.Form(opened.Catalog.Systems), opened.View(),
		record.Assignment{Path: "about", Text: l.About}, record.Assignment{Path: "procedure", Text: l.Procedure},
		record.Assignment{Path: "from", Text: l.From}, record.Assignment{Path: "to", Text: l.To})
	return sieve.Narrow(query), err
}

func (l *listCommand) Run(c *console) error {
	query := campaign.Query{Words: strings.Fields(record.Fold(l.Filter)), Descending: l.Reverse}
	var columns []string
	if l.Kind == "" {
		query.Kinds = c.Catalog.SystemKinds()
	} else if kind, err := c.Catalog.Kind(l.Kind); err != nil {
		return err
	} else if query.Kinds, columns = []string{kind.Key}, kind.Columns; kind == campaign.EntryKind {
		l.Sort = cmp.Or(l.Sort, "date")
	}
	if l.Sort != "" && l.Sort != "name" {
		if query.SortBy = l.Sort; !slices.Contains(columns, l.Sort) {
			return usageError{fmt.Errorf("this list sorts by %s", strings.Join(append([]string{"name"}, columns...), ", "))}
		}
	}
	return c.within(l.File.File, func(opened *campaign.Campaign) error {
		query, err := l.sifted(opened, query)
		if err != nil {
			return err
		}
		rows, err := opened.List(query)
		if err != nil {
			return err
		}
		return c.reportRows(rows)
	})
}

func (c *console) reportRows(rows []campaign.Row) error {
	return report(c, rows, func(t *text) {
		cells := make([][]string, len(rows))
		for i, row := range rows {
			cells[i] = []string{row.Name, row.Kind, row.Summary, string(row.ID)}
		}
		t.columns("", cells)
	})
}

type showCommand struct {
	Record
	Player  bool   `help:"Show the page as players may see it."`
	Explain bool   `help:"List the terms of every total."`
	Since   string `help:"Show what has changed since a date, as players may see it." placeholder:"DATE"`
}

func (s *showCommand) Run(c *console) error {
	audience := sheet.GM
	if s.Player || s.Since != "" {
		if audience = sheet.Players; c.json {
			return usageError{errors.New("--json gives the GM's whole record, so it cannot go with --player or --since")}
		}
	}
	return c.upon(s.Record, func(opened *campaign.Campaign, id record.ID) error {
		if c.json {
			return c.reportRecord(opened, id, "")
		}
		page, err := s.page(opened, id, audience)
		if err != nil {
			return err
		}
		return report(c, page, func(t *text) {
			t.explain = s.Explain
			t.page(page)
		})
	})
}

func (s *showCommand) page(opened *campaign.Campaign, id record.ID, audience sheet.Audience) (sheet.Page, error) {
	if s.Since == "" {
		return opened.Page(id, audience)
	}
	date, err := dateIn(opened, s.Since)
	if err != nil {
		return sheet.Page{}, err
	}
	return opened.Since(id, date, audience)
}

// dateIn reads a flag's date, which may count from the campaign's today.
func dateIn(opened *campaign.Campaign, text string) (calendar.Date, error) {
	date, err := calendar.Parse(text, opened.View().Today())
	if err != nil {
		return 0, usageError{err}
	}
	return date, nil
}
