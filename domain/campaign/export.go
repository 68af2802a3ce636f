package campaign

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/transfer"
)

// Parcel says what to export. With no kinds and no records it is the whole campaign.
type Parcel struct {
	Format  transfer.Format
	Kinds   []*record.Kind
	Records []record.ID
	// Seasons asks for the grid of past seasons in place of records.
	Seasons bool
	// NoSecrets leaves out what players may not see.
	NoSecrets bool
}

// Packed is an export, made and not yet written.
type Packed struct {
	Content []byte
	Records int
	// Warning is empty unless the file is too large to import again.
	Warning string
}

// ErrOneKind means that a format of one table was asked to hold several kinds.
var ErrOneKind = errors.New("CSV and TSV hold one kind of record; choose one, or export as .xlsx or .json")

// Export packs a parcel. JSON also takes whatever the chosen records link to, so that it stands alone.
func (c *Campaign) Export(errand transfer.Errand, parcel Parcel) (packed Packed, err error) {
	view := c.View()
	if parcel.Seasons {
		if parcel.Kinds = c.Catalog.cellKinds(); parcel.Format == transfer.JSON || parcel.Format == transfer.Text {
			return packed, errors.New("the grid of past seasons is a spreadsheet: .xlsx, .csv or .tsv")
		}
	}
	shown := disclosing(view, !parcel.NoSecrets)
	records, err := c.choose(errand, shown, parcel)
	if err != nil {
		return packed, err
	}
	packed.Records = len(records)
	limit := transfer.MaxBytes
	switch parcel.Format {
	case transfer.JSON:
		limit = transfer.MaxJSONBytes
		packed.Content, err = shown.json(errand, records)
	case transfer.Text:
		packed, err = statBlocks(records, shown)
	default:
		var tables []transfer.Table
		if parcel.Seasons {
			tables = make([]transfer.Table, 1)
			tables[0], packed.Records = transfer.Chronology(records, shown)
		} else if tables, err = c.tabulate(errand, shown, parcel, records); err != nil {
			return packed, err
		}
		packed.Content, err = c.Formats.Write(errand, parcel.Format, tables)
	}
	if len(packed.Content) > limit || packed.Records > transfer.MaxRows {
		packed.Warning = "The file is larger than an import takes. Export it in parts if it is to come back."
	}
	return packed, errors.Join(err, view.Err())
}

func (c *Catalog) cellKinds() (kinds []*record.Kind) {
	for _, system := range c.Systems {
		if system.Seasons != nil {
			kinds = append(kinds, system.Seasons.Cell)
		}
	}
	return kinds
}

// choose reads the records of a parcel, by name.
func (c *Campaign) choose(errand transfer.Errand, shown *disclosure, parcel Parcel) (records []record.Record, err error) {
	ids, query := slices.Clone(parcel.Records), Query{}
	for _, id := range ids {
		if _, err := shown.need(id); err != nil {
			return nil, err
		}
	}
	for _, kind := range parcel.Kinds {
		query.Kinds = append(query.Kinds, kind.Key)
	}
	if len(ids) == 0 || len(query.Kinds) > 0 {
		rows, err := c.store.List(query)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			ids = append(ids, row.ID)
		}
		if parcel.Format == transfer.JSON {
			slices.Sort(ids) // which is their order in the export, and in the file's index
		}
	}
	const atOnce = 500
	taken := map[record.ID]bool{}
	for i := 0; i < len(ids); i++ {
		if err := errand.At("Reading the records", i, len(ids)); err != nil {
			return nil, err
		} else if i%atOnce == 0 {
			shown.load(ids[i:min(i+atOnce, len(ids))])
		}
		rec, found := shown.Get(ids[i])
		if !found || taken[ids[i]] {
			continue
		}
		taken[ids[i]], records = true, append(records, rec)
		if parcel.Format == transfer.JSON && len(parcel.Kinds)+len(parcel.Records) > 0 {
			targets, _ := record.Targets(rec)
			ids = append(ids, targets...)
		}
	}
	if len(records) == 0 && len(parcel.Records) > 0 && parcel.NoSecrets {
		return nil, ErrHidden
	}
	return records, nil
}

func (c *Campaign) tabulate(errand transfer.Errand, shown *disclosure, parcel Parcel, records []record.Record) (tables []transfer.Table, err error) {
	byKind, single := map[*record.Kind][]record.Record{}, parcel.Format != transfer.XLSX
	for _, rec := range records {
		// A campaign with one kind of record fits one table, without its settings.
		if kind := rec.Head().Kind; !single || !kind.Single || len(parcel.Kinds)+len(parcel.Records) > 0 {
			byKind[kind] = append(byKind[kind], rec)
		}
	}
	for _, kind := range c.Catalog.Kinds() {
		if len(byKind[kind]) == 0 && !slices.Contains(parcel.Kinds, kind) {
			continue
		}
		table, err := transfer.Tabulate(errand, kind, byKind[kind], shown, shown.withheld)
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

func statBlocks(records []record.Record, shown *disclosure) (Packed, error) {
	var blocks [][]byte
	for _, rec := range records {
		if quotable, ok := rec.(transfer.Quotable); ok {
			blocks = append(blocks, []byte(quotable.StatBlock(shown, shown.withheld[rec.Head().ID])))
		}
	}
	if len(blocks) == 0 {
		return Packed{}, errors.New("none of these records has a stat block")
	}
	return Packed{Content: bytes.Join(blocks, []byte("\n\n")), Records: len(blocks)}, nil
}

// Says tells in a sentence what an export holds.
func (p Packed) Says(parcel Parcel) string {
	noun, secrets := "record", "with"
	if parcel.Seasons {
		noun = "season"
	}
	if parcel.NoSecrets {
		secrets = "without"
	}
	return strings.TrimSpace(fmt.Sprintf("%s, %s the secrets. %s", reckon.Count(p.Records, noun), secrets, p.Warning))
}
