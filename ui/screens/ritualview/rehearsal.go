package ritualview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (s *screen) beginRehearsal() {
	if !s.Fail(s.session.BeginRehearsal()) {
		s.redraw()
	}
}

func (s *screen) endRehearsal() {
	if !s.Fail(s.session.EndRehearsal()) {
		s.redraw()
	}
}

// drawRehearsal shows the banner that marks a rehearsal.
func (s *screen) drawRehearsal() {
	s.rehearse.EnabledIf(!s.session.Begun() && !s.session.Rehearsing())
	widgets.Fill(s.banner)
	if s.session.Rehearsing() {
		words := "A rehearsal. Its dice are not kept, and nothing is saved."
		widgets.Fill(s.banner,
			widgets.Inset(8, 2, widgets.Notice(sheet.Accent, words, widgets.Link("End the rehearsal", s.endRehearsal))))
	}
}

// rehearsalEndControls end a rehearsal, in place of the button that books a ritual.
func (s *screen) rehearsalEndControls() fyne.CanvasObject {
	again := widgets.NewButton("Rehearse again", theme.MediaReplayIcon(), func() { s.afterMove(s.session.Rewind(0)) })
	s.primary = again.Primary()
	return widgets.Wrap(8, again, widgets.NewButton("Back to the real thing", nil, s.endRehearsal))
}
