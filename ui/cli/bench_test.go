package cli_test

import (
	"strconv"
	"testing"

	"khatam/persistence/sandbox"
)

// BenchmarkCommand times whole commands, from parsing to closing the file, without starting a process.
func BenchmarkCommand(b *testing.B) {
	sandbox.Sizes(b, func(b *testing.B, table *sandbox.Table) {
		timed := func(name string, line func(i int) string) {
			b.Run(name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					shell{b, table.Library}.run(line(i))
				}
			})
		}
		file := " " + table.Path + " "
		shell{b, table.Library}.run("backups" + file + "--now") // which one command an hour pays for, and BenchmarkBackup times
		timed("show", func(int) string { return "show" + file + "Pell" })
		timed("set", func(i int) string { return "set" + file + "Pell level=" + strconv.Itoa(2+i%2) })
		timed("undo", func(i int) string { return []string{"undo", "redo"}[i%2] + file })
		timed("search", func(int) string { return "search" + file + "idris summ" })
		timed("season", func(int) string { return "season" + file })
		timed("run", func(int) string { return "run solomonic.roll who=Captain~Rustam --campaign" + file })
		timed("show-sahir", func(int) string { return "show" + file + "Idris~al-Tabib" })
		timed("odds", func(int) string {
			return "odds demons.summon operator=Corvane~Ashe demon=Halphoreth bind=yes assistants=Pell --campaign" + file
		})
	})
}
