package rite

import (
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// briefing is the plan's own page, with the drawing as the ritual now stands.
func (s *Screen) briefing() sheet.Page {
	var briefing sheet.Page
	if s.sitting.Plan.Briefing != nil {
		briefing = s.sitting.Plan.Briefing()
	} else if s.sitting.Begun() {
		briefing.AddWide("The set-up", sheet.Desk{View: s.sitting.View()}.Filled(s.sitting.Form))
	}
	for _, section := range briefing.Sections {
		i := slices.IndexFunc(section.Blocks, func(block sheet.Block) bool {
			_, isFigure := block.(sheet.Figure)
			return isFigure
		})
		if figure := s.sitting.Progress.Figure; i >= 0 && figure != nil {
			section.Blocks[i] = figure()
		}
	}
	if len(s.sitting.Problems()) > 0 && !s.sitting.Begun() {
		// Figures from a set-up that makes no sense yet would mislead; the drawing does not.
		briefing.Sections = slices.DeleteFunc(briefing.Sections, func(section sheet.Section) bool { return section.Title != "" })
	}
	return briefing
}

func (s *Screen) warnings() []fyne.CanvasObject {
	if len(s.sitting.Problems()) > 0 {
		return nil
	}
	var notices []fyne.CanvasObject
	if s.sitting.Progress.Script.Overruled && !s.sitting.Ended() && s.sitting.Plan.Briefing != nil {
		for _, objection := range s.sitting.Plan.Objections {
			notices = append(notices, parts.Notice(sheet.Faint, "Overruled: "+objection))
		}
	}
	for _, warning := range s.sitting.Plan.Warnings {
		notices = append(notices, parts.Notice(sheet.Caution, warning))
	}
	return notices
}

func (s *Screen) transcript() []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for _, step := range s.sitting.Progress.Steps {
		var change func()
		if step.Prompt != nil {
			change = func() { s.change(step) }
		}
		lines = append(lines, s.painter.Step(step.Step, change))
	}
	if s.sitting.Ended() {
		accounts, err := s.sitting.Preview()
		var changes fyne.CanvasObject = parts.Small("Only the chronicle: no record changes.")
		if err != nil {
			changes = parts.Notice(sheet.Bad, err.Error())
		} else if len(accounts) > 0 {
			changes = s.painter.Accounts(accounts)
		}
		if missing := s.sitting.Missing(); len(missing) > 0 {
			lines = append(lines, parts.Notice(sheet.Caution, "Deleted since this began, so nothing is booked to them: "+sheet.Listed(missing)+"."))
		}
		title := "What goes in the books"
		if s.sitting.Rehearsing() {
			title = "What would go in the books"
		}
		lines = append(lines, parts.Card(title, changes))
	}
	return lines
}
