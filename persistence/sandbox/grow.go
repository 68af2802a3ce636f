package sandbox

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

// Sizes runs a benchmark on the demo, and on the demo grown to 50,000 records: ten times a long campaign.
func Sizes(b *testing.B, benchmark func(*testing.B, *Table)) {
	b.Run("demo", func(b *testing.B) { benchmark(b, Demo(b)) })
	b.Run("50000", func(b *testing.B) {
		table := Demo(b)
		table.Grow(50_000)
		benchmark(b, table)
	})
}

// Grow copies the campaign, links and chronicle and all, until it has so many records. The copies of
// the chronicle still mention the first records, which so gain a long past.
func (t *Table) Grow(records int) {
	rows, err := t.List(campaign.Query{Kinds: append(t.Catalog.SystemKinds(), campaign.EntryKind.Key)})
	require.NoError(t.tb, err)
	rows = slices.DeleteFunc(rows, func(row campaign.Row) bool { return row.Kind == "season" }) // which grow with the years, not the cast
	require.NoError(t.tb, t.Book("Grow", func(books *record.Books) error {
		for round := 1; round*len(rows) < records; round++ {
			copyOf := func(id record.ID) record.ID { return record.ID(fmt.Sprintf("%s-%d", id, round)) }
			var copies []record.Record
			for _, row := range rows {
				original, _ := books.Get(row.ID)
				rec, err := record.Clone(original)
				if err != nil {
					return err
				}
				rec.Head().ID, rec.Head().Name = copyOf(row.ID), fmt.Sprintf("%s %d", row.Name, round)
				if _, hasRow := record.Lookup(rec.Fields(), "seasons"); hasRow {
					require.NoError(t.tb, record.Assign(rec, books, Keys("seasons=no")...))
				}
				copies = append(copies, rec)
			}
			for _, rec := range copies {
				for _, link := range record.Links(rec) {
					if !link.Mention {
						require.NoError(t.tb, link.UnmarshalJSON(fmt.Appendf(nil, "%q", copyOf(link.Target()))))
					}
				}
				books.File(rec)
			}
		}
		return nil
	}))
}
