package rite

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/look"
	"khatam/ui/page"
	"khatam/ui/parts"
)

// watchedContent has the story and the dice, and none of the set-up, totals or chances.
func (s *Screen) watchedContent() fyne.CanvasObject {
	return parts.Frame(2, parts.Inset(14, 7, s.title), parts.Rule(), s.storyScroll, parts.Rule(), parts.On(look.Card, parts.Inset(14, 11, s.prompt)))
}

func (s *Screen) drawWatched() {
	shown, prompt := s.sitting.Spectacle(), s.sitting.Progress.Prompt
	s.title.Set(cmp.Or(shown.Title, "A ritual"))
	s.primary = nil
	parts.Fill(s.story)
	for _, step := range shown.Steps {
		s.story.Objects = append(s.story.Objects, page.Painter{}.Step(step, nil))
	}
	switch {
	case !shown.Open:
		parts.Fill(s.prompt, parts.Body("The next step is for the GM's eyes. Press F9 once the players look away.").In(sheet.Faint))
	case prompt == nil:
		finish := parts.NewButton("Write it in the books", theme.ConfirmIcon(), func() { s.finish(nil) }).Primary()
		s.primary = finish
		parts.Fill(s.prompt, parts.Title(sheet.Dotted(shown.Endings...)).Sized(19), parts.Wrap(0, finish))
	case prompt.Die != nil:
		parts.Fill(s.prompt, parts.Heading(prompt.Title).Sized(17), s.rollControls(prompt))
	default:
		parts.Fill(s.prompt, parts.Heading(prompt.Title).Sized(17), s.choiceControls(prompt))
	}
}
