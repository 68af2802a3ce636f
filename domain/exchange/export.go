// Package exchange exports a campaign or part of it, and works out and commits imports.
package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/transfer"
)

// ExportOptions says what to export. With no kinds and no records it is the whole campaign.
type ExportOptions struct {
	Format  transfer.Format
	Kinds   []*record.Kind
	Records []record.ID
	// Seasons asks for the grid of past seasons in place of records.
	Seasons bool
	// NoSecrets leaves out what players may not see.
	NoSecrets bool
}

func (p ExportOptions) whole() bool { return len(p.Kinds)+len(p.Records) == 0 }

// ExportResult is an export, made and not yet written.
type ExportResult struct {
	Content []byte
	Records int
	// Warning is empty unless the file is too large to import again.
	Warning string
}

// ErrOneKind means that a format of one table was asked to hold several kinds.
var ErrOneKind = errors.New("CSV and TSV hold one kind of record; choose one, or export as .xlsx or .json")

// Export packs a parcel. JSON also takes whatever the chosen records link to, so that it stands alone.
func Export(c *campaign.Campaign, task transfer.Task, options ExportOptions) (result ExportResult, err error) {
	view := c.View()
	if options.Seasons {
		if options.Kinds = cellKinds(c.Catalog); options.Format == transfer.JSON || options.Format == transfer.Text {
			return result, errors.New("the grid of past seasons is a spreadsheet: .xlsx, .csv or .tsv")
		}
	}
	shown := disclosing(view, !options.NoSecrets)
	ids, err := choose(c, shown, options)
	if err != nil {
		return result, err
	}
	limit := transfer.MaxBytes
	if options.Format == transfer.JSON {
		limit = transfer.MaxJSONBytes
		result, err = shown.json(task, ids)
	} else {
		result, err = packWhole(c, task, shown, options, ids)
	}
	if len(result.Content) > limit || result.Records > transfer.MaxRows {
		result.Warning = "The file is larger than an import takes. Export it in parts if it is to come back."
	}
	return result, errors.Join(err, view.Err())
}

// packWhole writes the formats that need all of their records at hand.
func packWhole(c *campaign.Campaign, task transfer.Task, shown *disclosure, options ExportOptions, ids []record.ID) (ExportResult, error) {
	var records []record.Record
	err := campaign.InSteps(task, "Reading the records", ids, func(some []record.ID) error {
		records = append(records, shown.among(some)...)
		return nil
	})
	if err != nil {
		return ExportResult{}, err
	}
	result, tables := ExportResult{Records: len(records)}, make([]transfer.Table, 1)
	switch {
	case options.Format == transfer.Text:
		return statBlocks(records, shown)
	case options.Seasons:
		tables[0], result.Records = transfer.Chronology(records, shown)
	default:
		if tables, err = tabulate(c, task, shown, options, records); err != nil {
			return result, err
		}
	}
	result.Content, err = c.Formats.Write(task, options.Format, tables)
	return result, err
}

func cellKinds(c *rules.Catalog) (kinds []*record.Kind) {
	for _, system := range c.Systems {
		if system.Seasons != nil {
			kinds = append(kinds, system.Seasons.Cell)
		}
	}
	return kinds
}

// choose lists the records of a parcel, each once: those that it names, and then the rest by name.
func choose(c *campaign.Campaign, shown *disclosure, options ExportOptions) (ids []record.ID, err error) {
	taken := map[record.ID]bool{}
	take := func(id record.ID) {
		if !taken[id] {
			taken[id], ids = true, append(ids, id)
		}
	}
	for _, id := range options.Records {
		if _, err := shown.Require(id); err != nil {
			return nil, err
		}
		take(id)
	}
	if len(ids) == 0 || len(options.Kinds) > 0 {
		rows, err := c.List(campaign.Query{Kinds: rules.KeysOf(options.Kinds)})
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			take(row.ID)
		}
	}
	if len(options.Records) > 0 && options.NoSecrets && len(shown.among(ids)) == 0 {
		return nil, campaign.ErrHidden
	}
	for done := 0; options.Format == transfer.JSON && !options.whole() && done < len(ids); {
		unread := ids[done:]
		done = len(ids)
		for _, rec := range shown.among(unread) {
			targets, _ := record.Targets(rec)
			for _, target := range targets {
				take(target)
			}
		}
	}
	return ids, nil
}

func tabulate(c *campaign.Campaign, task transfer.Task, shown *disclosure, options ExportOptions, records []record.Record) (tables []transfer.Table, err error) {
	byKind, single := map[*record.Kind][]record.Record{}, options.Format != transfer.XLSX
	for _, rec := range records {
		// A campaign with one kind of record fits one table, without its settings.
		if kind := rec.Head().Kind; !single || !kind.Single || !options.whole() {
			byKind[kind] = append(byKind[kind], rec)
		}
	}
	for _, kind := range c.Catalog.Kinds() {
		if len(byKind[kind]) == 0 && !slices.Contains(options.Kinds, kind) {
			continue
		}
		table, err := transfer.Tabulate(task, kind, byKind[kind], shown, shown.withheld)
		if tables = append(tables, table); err != nil {
			return nil, err
		} else if single && len(tables) > 1 {
			break
		}
	}
	if len(tables) == 0 || (single && len(tables) > 1) {
		return nil, ErrOneKind
	}
	return tables, nil
}

func statBlocks(records []record.Record, shown *disclosure) (ExportResult, error) {
	var blocks [][]byte
	for _, rec := range records {
		if quotable, ok := rec.(transfer.Quotable); ok {
			blocks = append(blocks, []byte(quotable.StatBlock(shown, shown.withheld[rec.Head().ID])))
		}
	}
	if len(blocks) == 0 {
		return ExportResult{}, errors.New("none of these records has a stat block")
	}
	return ExportResult{Content: bytes.Join(blocks, []byte("\n\n")), Records: len(blocks)}, nil
}

// Summary tells in a sentence what an export holds.
func (p ExportResult) Summary(options ExportOptions) string {
	noun, secrets := "record", "with"
	if options.Seasons {
		noun = "season"
	}
	if options.NoSecrets {
		secrets = "without"
	}
	return strings.TrimSpace(fmt.Sprintf("%s, %s the secrets. %s", calc.Count(p.Records, noun), secrets, p.Warning))
}
