package formats_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/exchange"
	"khatam/domain/transfer"
	"khatam/persistence"
	"khatam/persistence/campaigntest"
)

// recorder is a store that remembers what is written to it.
type recorder struct {
	persistence.FileStore
	campaign.Store
	filings []campaign.IndexedRecord
	changes []campaign.Change
}

type recording struct {
	campaign.Writer
	into *recorder
}

func (r *recorder) Open(path string) (_ campaign.Store, err error) {
	r.Store, err = r.FileStore.Open(path)
	return r, err
}

func (r *recorder) Write(work func(campaign.Writer) error) error {
	return r.Store.Write(func(w campaign.Writer) error { return work(recording{Writer: w, into: r}) })
}

func (r recording) PutAll(filings []campaign.IndexedRecord) error {
	r.into.filings = append(r.into.filings, filings...)
	return nil
}

func (r recording) Log(_ campaign.Changeset, changes []campaign.Change) error {
	r.into.changes = changes
	return nil
}

// BenchmarkImport times a whole import of 5,000 and 50,000 rows of CSV, beside only inserting the rows
// that it ends with.
func BenchmarkImport(b *testing.B) {
	for size, rows := range map[string]int{"usual": 5_000, "tenfold": 50_000} {
		var text strings.Builder
		text.WriteString("Name,Rank,Alignment,DL,Domain,Notes\n")
		for i := range rows {
			fmt.Fprintf(&text, "Lord %d,Marquis,E/L,%d,Locks and oaths,\"Answers at dusk, never at noon\"\n", i, 1+i%40)
		}
		source := campaigntest.File("lords.csv", text.String())
		timed := func(name string, work func(*campaigntest.Saga)) {
			b.Run("size="+size+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					saga := campaigntest.Empty(b)
					b.StartTimer()
					work(saga)
				}
			})
		}
		timed("import", func(saga *campaigntest.Saga) { saga.Import(exchange.Keep, source) })

		written, saga := &recorder{}, campaigntest.Empty(b)
		saga.Files.FileStore = written
		saga.Reopen()
		saga.Import(exchange.Keep, source)
		timed("inserts", func(saga *campaigntest.Saga) {
			store, err := persistence.FileStore{}.Open(saga.Path)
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
	campaigntest.Sizes(b, func(b *testing.B, saga *campaigntest.Saga) {
		b.Run("check", func(b *testing.B) {
			for b.Loop() {
				saga.Sound()
			}
		})
		var packed transfer.Source
		b.Run("export", func(b *testing.B) {
			for b.Loop() {
				packed = saga.Exported(exchange.ExportOptions{Format: transfer.JSON})
			}
		})
		b.Run("import", func(b *testing.B) {
			require.NotEmpty(b, packed.Data, "this follows the export")
			for b.Loop() {
				campaigntest.Empty(b).Import(exchange.Keep, packed)
			}
		})
	})
}
