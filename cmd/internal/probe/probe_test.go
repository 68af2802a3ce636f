package probe_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/cmd/internal/probe"
	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
)

// launch gives how long a program takes to its first report, and each report in MiB.
func launch(b *testing.B, program string, args ...string) (painted time.Duration, mebibytes []float64) {
	command, home := exec.Command(program, args...), b.TempDir()
	command.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home,
		"XDG_CACHE_HOME="+filepath.Dir(program), "LC_ALL=C.UTF-8")
	out, err := command.StdoutPipe()
	require.NoError(b, err)
	var complaints strings.Builder
	command.Stderr = &complaints
	began := time.Now()
	require.NoError(b, command.Start())
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if painted == 0 {
			painted = time.Since(began)
		}
		kibibytes, err := strconv.ParseFloat(lines.Text(), 64)
		require.NoError(b, err)
		mebibytes = append(mebibytes, kibibytes/1024)
	}
	require.NoError(b, command.Wait(), &complaints)
	return painted, mebibytes
}

// BenchmarkRealWindow needs a display. It sets Khatam beside an empty Fyne window, in turns.
func BenchmarkRealWindow(b *testing.B) {
	const starts, pages = 21, 1300
	built := b.TempDir()
	out, err := exec.Command("go", "build", "-tags", "probe", "-o", built, "./empty", "./full").CombinedOutput()
	require.NoError(b, err, string(out))
	empty, full := filepath.Join(built, "empty"), filepath.Join(built, "full")
	b.Run("tenfold", func(b *testing.B) {
		saga := campaigntest.Grown(b, 10)
		var times [2][]time.Duration
		var bare, resident []float64
		for range starts {
			var painted time.Duration
			painted, bare = launch(b, empty)
			times[0] = append(times[0], painted)
			painted, _ = launch(b, full, saga.Path)
			times[1] = append(times[1], painted)
		}
		rows, err := saga.List(campaign.Query{})
		require.NoError(b, err)
		args := []string{saga.Path}
		for i := range pages {
			args = append(args, string(rows[i*7919%len(rows)].ID))
		}
		_, resident = launch(b, full, args...)
		for i, name := range []string{"start-empty-ms", "start-khatam-ms"} {
			slices.Sort(times[i])
			b.ReportMetric(float64(times[i][starts/2].Milliseconds()), name)
		}
		b.ReportMetric(bare[0], "empty-MiB")
		b.ReportMetric(resident[0], "today-MiB")
		for i, stage := range probe.Stages {
			b.ReportMetric(resident[i+1], stage.Name+"-MiB")
		}
		b.ReportMetric(0, "ns/op")
	})
}
