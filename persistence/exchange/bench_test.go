package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
	"khatam/persistence"
	"khatam/persistence/sandbox"
)

// recorder is a store that remembers what is written to it.
type recorder struct {
	persistence.Shelf
	campaign.Store
	filings []campaign.Filing
	changes []campaign.Change
}

type recording struct {
	campaign.Writer
	into *recorder
}

func (r *recorder) Open(path string) (_ campaign.Store, err error) {
	r.Store, err = r.Shelf.Open(path)
	return r, err
}

func (r *recorder) Write(work func(campaign.Writer) error) error {
	return r.Store.Write(func(w campaign.Writer) error { return work(recording{w, r}) })
}

func (r recording) PutAll(filings []campaign.Filing) error {
	r.into.filings = append(r.into.filings, filings...)
	return nil
}

func (r recording) Log(_ campaign.Changeset, changes []campaign.Change) error {
	r.into.changes = changes
	return nil
}

// BenchmarkImport times a whole import of 5,000 and 50,000 rows of CSV, beside only inserting the rows that it ends with.
func BenchmarkImport(b *testing.B) {
	for size, rows := range map[string]int{"usual": 5_000, "tenfold": 50_000} {
		var text strings.Builder
		text.WriteString("Name,Rank,Alignment,DL,Domain,Notes\n")
		for i := range rows {
			fmt.Fprintf(&text, "Lord %d,Marquis,E/L,%d,Locks and oaths,\"Answers at dusk, never at noon\"\n", i, 1+i%40)
		}
		source := sandbox.File("lords.csv", text.String())
		timed := func(name string, work func(*sandbox.Table)) {
			b.Run("size="+size+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					table := sandbox.Empty(b)
					b.StartTimer()
					work(table)
				}
			})
		}
		timed("import", func(table *sandbox.Table) { table.Import(campaign.Keep, source) })

		written, table := &recorder{}, sandbox.Empty(b)
		table.Library.Shelf = written
		table.Reopen()
		table.Import(campaign.Keep, source)
		timed("inserts", func(table *sandbox.Table) {
			store, err := persistence.Shelf{}.Open(table.Path)
			require.NoError(b, err)
			require.NoError(b, store.Write(func(w campaign.Writer) error {
				require.NoError(b, w.PutAll(written.filings))
				return w.Log(campaign.Changeset{}, written.changes)
			}))
			require.NoError(b, store.Close())
		})
	}
}

// BenchmarkWhole checks a campaign, exports it, and imports that into an empty one.
func BenchmarkWhole(b *testing.B) {
	sandbox.Sizes(b, func(b *testing.B, table *sandbox.Table) {
		b.Run("check", func(b *testing.B) {
			for b.Loop() {
				table.Sound()
			}
		})
		var packed transfer.Source
		b.Run("export", func(b *testing.B) {
			for b.Loop() {
				packed = table.Packed(campaign.Parcel{Format: transfer.JSON})
			}
		})
		b.Run("import", func(b *testing.B) {
			require.NotEmpty(b, packed.Data, "this follows the export")
			for b.Loop() {
				sandbox.Empty(b).Import(campaign.Keep, packed)
			}
		})
	})
}
