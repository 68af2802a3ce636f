package window

import (
	"io/fs"
	"regexp"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/docs"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// contentsPage lists the manual's pages, in their order.
const contentsPage = "README.md"

var listedPage = regexp.MustCompile(`\[([^\]]+)\]\(([a-z]+\.md)\)`)

// showManual opens a page of the manual in a window of its own, so that it can stand beside a ritual.
func (w *Window) showManual(file string) {
	source, err := fs.ReadFile(docs.Pages, file)
	if w.host().Fail(err) {
		return
	}
	if w.manual == nil {
		w.manual = w.app.NewWindow("Khatam manual")
		w.manual.SetPadded(false)
		w.manual.SetContent(widgets.Root(fyne.NewSize(600, 400)))
		w.manual.SetOnClosed(func() { w.manual = nil })
		w.manual.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
			switch key.Name {
			case fyne.KeyEscape:
				w.manual.Close()
			case fyne.KeyF9:
				w.key(key)
			default:
				widgets.WindowKey(w.manual.Canvas(), key)
			}
		})
		w.manual.Resize(fyne.NewSize(1000, 680))
	}
	contents, _ := fs.ReadFile(docs.Pages, contentsPage) // which is embedded
	side := widgets.Column(2)
	for _, link := range listedPage.FindAllStringSubmatch(string(contents), -1) {
		item := widgets.NewTap(link[1], widgets.Inset(5, 3, widgets.Body(link[1])), func() { w.showManual(link[2]) })
		item.Select(link[2] == file)
		side.Objects = append(side.Objects, item)
	}
	painter, shown := page.Painter{Open: func(id record.ID) { w.showManual(string(id)) }}, sheet.Manual(source)
	w.manual.Canvas().Unfocus()
	widgets.Fill(w.manual.Content().(*fyne.Container), widgets.Row(0, widgets.Stretch, 2,
		widgets.Wide(200, widgets.On(style.Panel, widgets.NewScroll(widgets.Inset(11, 10, side)))), widgets.Rule(), pageScroll(painter.Header(shown), painter.Body(shown))))
	widgets.Reflow(w.manual.Canvas())
	w.manual.Show()
	w.manual.RequestFocus()
}

// help opens the manual at the page for what is on screen.
func (w *Window) help() {
	file := "using.md"
	if d := w.desk; d != nil {
		if own := d.screen.commands[showRules]; own != nil {
			own()
			return
		}
		for _, system := range d.systems() {
			if slices.Contains(system.Kinds, d.route().kind) || system.HouseRules == d.route().kind {
				file = system.Key + ".md"
			}
		}
		if d.route().place == tabled {
			file = "desk.md"
		}
		if d.route().place == planning || (d.route().kind != nil && d.route().kind.Minor) {
			file = "seasons.md"
		}
	}
	w.showManual(file)
}
