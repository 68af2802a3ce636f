package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkProcess times the program from its start to its exit. The two odds are those that were measured
// in Icepool, and the version is what merely starting costs.
func BenchmarkProcess(b *testing.B) {
	program := filepath.Join(b.TempDir(), "khatam-cli")
	build := exec.Command("go", "build", "-o", program, "khatam/cmd/khatam-cli")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	require.NoError(b, err, string(output))
	for _, timed := range [][2]string{
		{"version", "--version"},
		{"battle-sweep", "odds circles.battle me=3..30 bonus=0..16 --json"},
		{"pact-forecast", "odds pact.forecast presence=2 castings=50 push=true --json"},
	} {
		b.Run(timed[0], func(b *testing.B) {
			var busy time.Duration
			for b.Loop() {
				run := exec.Command(program, strings.Fields(timed[1])...)
				require.NoError(b, run.Run())
				busy += run.ProcessState.UserTime() + run.ProcessState.SystemTime()
			}
			b.ReportMetric(float64(busy)/float64(b.N), "cpu-ns/op")
		})
	}
}
