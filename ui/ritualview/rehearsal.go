package ritualview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (s *Screen) beginRehearsal() {
	if !s.host.Fail(s.session.BeginRehearsal()) {
		s.redraw()
	}
}

func (s *Screen) endRehearsal() {
	if !s.host.Fail(s.session.EndRehearsal()) {
		s.redraw()
	}
}

// drawRehearsal says that nothing is at stake, where that is so.
func (s *Screen) drawRehearsal() {
	s.rehearse.Allowed(!s.session.Begun() && !s.session.Rehearsing())
	if widgets.Fill(s.banner); s.session.Rehearsing() {
		words := "A rehearsal. Its dice are not kept, and nothing goes in the books."
		widgets.Fill(s.banner, widgets.Inset(8, 2, widgets.Notice(sheet.Accent, words, widgets.Link("End the rehearsal", s.endRehearsal))))
	}
}

// curtainControls end a rehearsal, in place of the button that books a ritual.
func (s *Screen) curtainControls() fyne.CanvasObject {
	again := widgets.NewButton("Rehearse again", theme.MediaReplayIcon(), func() { s.did(s.session.Rewind(0)) })
	s.primary = again.Primary()
	return widgets.Wrap(8, again, widgets.NewButton("Back to the real thing", nil, s.endRehearsal))
}
