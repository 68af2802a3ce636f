package editor

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/page"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// showNotes gives one field of notes the whole screen, beside how it will look.
func (s *screen) showNotes(key string) {
	const previewWidth = 480
	field, _ := record.Lookup(record.FieldsOf(s.editor.Form), key)
	drawn := widgets.Inset(14, 14)
	s.fields = form.NewNotes(s.Host, s.editor.Input, key)
	s.fields.OnChange = s.changed
	s.preview = func() {
		var shown sheet.Page
		shown.AddWide(field.Label, sheet.Builder{View: s.editor.View()}.Read(s.editor.Record()).Notes(key)...)
		widgets.Fill(drawn, widgets.Column(6, widgets.Small("Preview"), page.Painter{Open: s.Nav.Open}.Body(shown)))
	}
	s.preview()
	heading := widgets.Row(8, widgets.Middle, 0, widgets.Heading(field.Label),
		widgets.SmallLink("Show the whole form", func() { s.turnTo(s.showForm) }))
	widgets.Fill(s.stage, widgets.Row(0, widgets.Stretch, 0,
		widgets.Inset(20, 10, widgets.Frame(2, heading, widgets.Gap(6), s.fields.Content)),
		widgets.Pane(s.Canvas(), "preview", previewWidth, widgets.LeftEdge, widgets.On(style.Panel, widgets.NewScroll(drawn)))))
}
