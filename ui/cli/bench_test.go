package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
)

// BenchmarkCommand times whole commands, from parsing to closing the file, without starting a process.
func BenchmarkCommand(b *testing.B) {
	campaigntest.Sizes(b, func(b *testing.B, saga *campaigntest.Saga) {
		timed := func(name string, line func(i int) string) {
			b.Run(name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					shell{tb: b, files: saga.Files}.run(line(i))
				}
			})
		}
		file := " " + saga.Path + " "
		// Which one command an hour pays for, and BenchmarkBackup times.
		shell{tb: b, files: saga.Files}.run("backups" + file + "--now")
		timed("show", func(int) string { return "show" + file + "Pell" })
		timed("set", func(i int) string { return "set" + file + "Pell level=" + strconv.Itoa(2+i%2) })
		timed("undo", func(i int) string { return []string{"undo", "redo"}[i%2] + file })
		timed("search", func(int) string { return "search" + file + "idris summ" })
		timed("season", func(int) string { return "season" + file })
		timed("run", func(int) string { return "run solomonic.roll who=Captain~Rustam --campaign" + file })
		timed("show-sahir", func(int) string { return "show" + file + "Idris~al-Tabib" })
		timed("odds", func(int) string {
			return "odds demons.summon operator=Corvane~Ashe demon=Halphoreth bind=yes assistants=Pell --campaign" +
				file
		})
	})
}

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
