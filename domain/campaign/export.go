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

func (p Parcel) whole() bool { return len(p.Kinds)+len(p.Records) == 0 }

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
	ids, err := c.choose(shown, parcel)
	if err != nil {
		return packed, err
	}
	limit := transfer.MaxBytes
	if parcel.Format == transfer.JSON {
		limit = transfer.MaxJSONBytes
		packed, err = shown.json(errand, ids)
	} else {
		packed, err = c.packWhole(errand, shown, parcel, ids)
	}
	if len(packed.Content) > limit || packed.Records > transfer.MaxRows {
		packed.Warning = "The file is larger than an import takes. Export it in parts if it is to come back."
	}
	return packed, errors.Join(err, view.Err())
}

// packWhole writes the formats that need all of their records at hand.
func (c *Campaign) packWhole(errand transfer.Errand, shown *disclosure, parcel Parcel, ids []record.ID) (Packed, error) {
	var records []record.Record
	err := inSteps(errand, "Reading the records", ids, func(some []record.ID) error {
		records = append(records, shown.among(some)...)
		return nil
	})
	if err != nil {
		return Packed{}, err
	}
	packed, tables := Packed{Records: len(records)}, make([]transfer.Table, 1)
	switch {
	case parcel.Format == transfer.Text:
		return statBlocks(records, shown)
	case parcel.Seasons:
		tables[0], packed.Records = transfer.Chronology(records, shown)
	default:
		if tables, err = c.tabulate(errand, shown, parcel, records); err != nil {
			return packed, err
		}
	}
	packed.Content, err = c.Formats.Write(errand, parcel.Format, tables)
	return packed, err
}

func (c *Catalog) cellKinds() (kinds []*record.Kind) {
	for _, system := range c.Systems {
		if system.Seasons != nil {
			kinds = append(kinds, system.Seasons.Cell)
		}
	}
	return kinds
}

// choose lists the records of a parcel, each once: those that it names, and then the rest by name.
func (c *Campaign) choose(shown *disclosure, parcel Parcel) (ids []record.ID, err error) {
	taken := map[record.ID]bool{}
	take := func(id record.ID) {
		if !taken[id] {
			taken[id], ids = true, append(ids, id)
		}
	}
	for _, id := range parcel.Records {
		if _, err := shown.need(id); err != nil {
			return nil, err
		}
		take(id)
	}
	if len(ids) == 0 || len(parcel.Kinds) > 0 {
		rows, err := c.store.List(Query{Kinds: keysOf(parcel.Kinds)})
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			take(row.ID)
		}
	}
	if len(parcel.Records) > 0 && parcel.NoSecrets && len(shown.among(ids)) == 0 {
		return nil, ErrHidden
	}
	for done := 0; parcel.Format == transfer.JSON && !parcel.whole() && done < len(ids); {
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

func (c *Campaign) tabulate(errand transfer.Errand, shown *disclosure, parcel Parcel, records []record.Record) (tables []transfer.Table, err error) {
	byKind, single := map[*record.Kind][]record.Record{}, parcel.Format != transfer.XLSX
	for _, rec := range records {
		// A campaign with one kind of record fits one table, without its settings.
		if kind := rec.Head().Kind; !single || !kind.Single || !parcel.whole() {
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
