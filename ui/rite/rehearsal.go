package rite

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/parts"
)

func (s *Screen) beginRehearsal() {
	if !s.host.Fail(s.sitting.BeginRehearsal()) {
		s.redraw()
	}
}

func (s *Screen) endRehearsal() {
	if !s.host.Fail(s.sitting.EndRehearsal()) {
		s.redraw()
	}
}

// drawRehearsal says that nothing is at stake, where that is so.
func (s *Screen) drawRehearsal() {
	s.rehearse.Allowed(!s.sitting.Begun() && !s.sitting.Rehearsing())
	if parts.Fill(s.banner); s.sitting.Rehearsing() {
		words := "A rehearsal. Its dice are not kept, and nothing goes in the books."
		parts.Fill(s.banner, parts.Inset(8, 2, parts.Notice(sheet.Accent, words, parts.Link("End the rehearsal", s.endRehearsal))))
	}
}

// curtainControls end a rehearsal, in place of the button that books a ritual.
func (s *Screen) curtainControls() fyne.CanvasObject {
	again := parts.NewButton("Rehearse again", theme.MediaReplayIcon(), func() { s.did(s.sitting.Rewind(0)) })
	s.primary = again.Primary()
	return parts.Wrap(8, again, parts.NewButton("Back to the real thing", nil, s.endRehearsal))
}
