package form

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// linkControl shows the linked record's name, and opens a search on a tap or the first letter typed.
func (f *Form) linkControl(path record.Path, field record.Field) fyne.CanvasObject {
	name := widgets.Body("").OneLine()
	draw := func() {
		if chosen := record.Words(f.field(path), f.input.View()); chosen != "" {
			name.In(sheet.Plain).Set(chosen)
		} else {
			name.Coloured(theme.ColorNamePlaceHolder).Set(cmp.Or(field.Placeholder, "choose…"))
		}
	}
	draw()
	control := widgets.DropDownField(string(path), name)
	search := func(start string) {
		(&picker{host: f.host, link: f.field(path).Value.(record.Link), pick: func(id record.ID) {
			f.set(path, string(id))
			draw()
		}}).open(control, start)
	}
	control.OnTap, control.OnRune = func() { search("") }, func(letter rune) { search(string(letter)) }
	return control
}
