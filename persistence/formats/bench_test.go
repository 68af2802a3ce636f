package formats_test

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

// lords is a spreadsheet of so many demon lords.
func lords(rows int) transfer.Source {
	var text strings.Builder
	text.WriteString("Name,Rank,Alignment,DL,Domain,Notes\n")
	for i := range rows {
		fmt.Fprintf(&text, "Lord %d,Marquis,E/L,%d,Locks and oaths,\"Answers at dusk, never at noon\"\n", i, 1+i%40)
	}
	return campaigntest.File("lords.csv", text.String())
}

// plainLoad is the baseline: what C's SQLite takes to load an export into one table, with an index of names and one of text.
const plainLoad = `CREATE TABLE lords (id TEXT PRIMARY KEY, name TEXT, body TEXT);
CREATE INDEX by_name ON lords (name);
CREATE VIRTUAL TABLE words USING fts5 (name, notes);
BEGIN;
INSERT INTO lords SELECT value ->> 'id', value ->> 'name', value FROM json_each(CAST(readfile('lords.json') AS TEXT), '$.records');
INSERT INTO words SELECT name, body ->> 'notes' FROM lords;
COMMIT;`

// BenchmarkLords takes 5,000 and 50,000 lords in from CSV, out as JSON and in again, each beside plainLoad.
func BenchmarkLords(b *testing.B) {
	for size, rows := range map[string]int{"usual": 5_000, "tenfold": 50_000} {
		b.Run("size="+size, func(b *testing.B) {
			took := map[string]time.Duration{}
			timed := func(name string, work func()) {
				runtime.GC()
				began := time.Now()
				work()
				took[name] = time.Since(began)
			}
			first, second, source := campaigntest.Empty(b), campaigntest.Empty(b), lords(rows)
			folder := b.TempDir()
			path := filepath.Join(folder, "lords.json")
			timed("import-csv", func() { first.Import(exchange.Keep, source) })
			timed("export-json", func() {
				_, err := exchange.Save(first.Campaign, campaigntest.Task(), exchange.ExportOptions{Format: transfer.JSON},
					func(content io.Reader) error { return first.Files.FileStore.Publish(path, content) })
				require.NoError(b, err)
			})
			timed("import-json", func() { second.Import(exchange.Keep, transfer.Source{Name: path}) })
			timed("sqlite3", func() {
				load := exec.Command("sqlite3", "plain.db", plainLoad)
				load.Dir = folder
				output, err := load.CombinedOutput()
				require.NoError(b, err, string(output))
			})
			for name, spent := range took {
				if b.ReportMetric(spent.Seconds(), name+"-s"); name != "sqlite3" {
					b.ReportMetric(float64(spent)/float64(took["sqlite3"]), name+"/sqlite3")
				}
			}
			b.ReportMetric(0, "ns/op")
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
