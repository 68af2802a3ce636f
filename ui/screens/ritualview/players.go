package ritualview

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

// playersContent has the story and the dice, and none of the set-up, totals or chances.
func (s *screen) playersContent() fyne.CanvasObject {
	return widgets.Frame(2, widgets.Inset(14, 7, s.title),
		widgets.Rule(), s.storyScroll, widgets.Rule(), s.promptPane())
}

func (s *screen) drawForPlayers() {
	shown, prompt := s.session.ForPlayers(), s.session.Progress.Prompt
	s.title.Set(cmp.Or(shown.Title, "A ritual"))
	s.primary = nil
	widgets.Fill(s.story)
	if shown.Figure != nil {
		widgets.Add(s.story, page.Painter{}.Block(*shown.Figure))
	}
	for _, step := range shown.Steps {
		widgets.Add(s.story, page.Painter{}.Step(step, nil))
	}
	switch {
	case !shown.Open:
		widgets.Fill(s.prompt,
			widgets.Body("The next step is for the GM's eyes. Press F9 once the players look away.").In(sheet.Faint))
	case prompt == nil:
		finish := widgets.NewButton("Save the result", theme.ConfirmIcon(), func() { s.finish(nil) }).Primary()
		s.primary = finish
		widgets.Fill(s.prompt, widgets.Subtitle(shown.Ending), widgets.Wrap(0, finish))
	case prompt.Die != nil:
		widgets.Fill(s.prompt, widgets.Heading(prompt.Title).Sized(promptTitleSize), s.rollControls(prompt))
	default:
		widgets.Fill(s.prompt, widgets.Heading(prompt.Title).Sized(promptTitleSize), s.choiceControls(prompt))
	}
}
