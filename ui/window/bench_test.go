package window_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"khatam/persistence/sandbox"
)

// BenchmarkWindow times each action from the tap to a laid-out screen, on Fyne's headless driver.
func BenchmarkWindow(b *testing.B) {
	sandbox.Sizes(b, func(b *testing.B, table *sandbox.Table) {
		g := at(b, table)
		timed := func(name string, prepare func(), action func(i int)) {
			b.Run(name, func(b *testing.B) {
				g.tb = b
				prepare()
				for i := 0; b.Loop(); i++ {
					action(i)
				}
			})
		}
		pell := func() { g.show("Binders", "Pell") }
		timed("start-up", func() {}, func(int) {
			g.restart()
			g.window.Open(table.Path)
		})
		timed("open-page", pell, func(i int) { g.tap([]string{"A Leech's Hours", "Back"}[i%2]) })
		timed("filter-keystroke", func() { g.menu("Chronicle") }, func(i int) { g.fill("Filter", []string{"y", "e"}[i%2]) })
		timed("edit-and-save", pell, func(i int) {
			g.tap("Edit")
			g.fill("level", strconv.Itoa(2+i%2))
			g.tap("Done")
		})
		timed("undo", func() {}, func(i int) { g.tap([]string{"Undo", "Redo"}[i%2]) })
		timed("set-up-keystroke", func() { g.tap("Today", "Continue Corvane Ashe summons Halphoreth") }, func(i int) {
			g.fill("celebrants", strconv.Itoa(i%9))
		})
		timed("ritual-step", func() { g.canvas().Focus(g.find("Dice").(fyne.Focusable)) }, func(i int) {
			if i%2 == 0 {
				g.press(fyne.KeyReturn)
			} else {
				g.menu("Step back")
			}
		})
		nadira := func() { g.show("Sahirs", "Nadira bint Hamid") }
		timed("open-sahir", nadira, func(i int) { g.tap([]string{"The House of the Two Wells", "Back"}[i%2]) })
		timed("open-sahir-form", nadira, func(i int) { g.tap([]string{"Edit", "Back"}[i%2]) })
		timed("sahir-form-keystroke", func() { g.tap("Edit") }, func(i int) { g.fill("age", strconv.Itoa(i%9)) })
		timed("summon-and-book", func() { g.tap("Done") }, func(int) { g.tap("Summon", "Set the result", "Summoned", "Write it in the books") })
		g.tb = b
	})
}
