package ritualview

import (
	"cmp"

	"khatam/domain/sheet"
	"khatam/ui/dialogs/help"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

// showRule explains the rule in play, with the figures of this set-up and the manual's rulings on it.
func (s *screen) showRule() {
	procedure := s.session.Procedure
	var rule sheet.Page
	if s.session.Ready() == nil && !s.forPlayers {
		rolls, totals, remark := procedure.DryRun(s.session.Plan, s.session.Progress.Script).Rolls()
		rule.AddWide("The rolls, if each goes well", rolls, remark)
		rule.AddWide("What goes into them", sheet.Builder{View: s.session.View()}.Workings(totals...))
	}
	rule.AddWide("How Khatam runs it", help.Passage(procedure.ManualPage(), cmp.Or(procedure.Rulings, "Rulings"))...)
	widgets.Choose(s.Canvas(), procedure.Name, widgets.Column(10, widgets.Body(procedure.About), page.Painter{}.Body(rule)),
		widgets.Item{Label: "Close"}, widgets.Item{Label: "Open the manual", Do: func() { s.ShowManual(procedure.ManualPage()) }},
	).Widen()
}
