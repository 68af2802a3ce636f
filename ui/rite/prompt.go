package rite

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/parts"
)

// drawPrompt shows what the ritual waits for.
func (s *Screen) drawPrompt() {
	s.primary = nil
	progress := s.sitting.Progress
	err := s.sitting.Ready()
	if problems, invalid := errors.AsType[record.Problems](err); invalid {
		first := problems[0]
		parts.Fill(s.prompt, parts.Heading("Set it up"), parts.Body(first.Label+": "+first.Message+"."),
			parts.Wrap(0, parts.Link("Show me", func() { s.setup.Insist() })))
		return
	}
	if refusal, refused := errors.AsType[*campaign.RefusalError](err); refused {
		parts.Fill(s.prompt, parts.Heading("The rules forbid this").In(sheet.Bad))
		for _, objection := range refusal.Objections[:min(4, len(refusal.Objections))] {
			s.add(parts.Body(objection))
		}
		if more := refusal.Objections[min(4, len(refusal.Objections)):]; len(more) > 0 {
			s.add(parts.Small(strings.Join(more, " ")))
		}
		s.add(parts.Wrap(0, parts.NewButton("Do it anyway", nil, func() { s.did(s.sitting.Overrule()) })))
		return
	}
	// The main button comes last, so that it stays under the mouse however much stands above it.
	switch prompt := progress.Prompt; {
	case prompt == nil:
		endings := parts.Wrap(12)
		for _, ending := range s.sitting.Endings() {
			endings.Objects = append(endings.Objects, parts.Title(ending.Label).Sized(19).In(ending.Tone))
		}
		parts.Fill(s.prompt, endings, s.offers(), s.finishControls())
	case prompt.Die != nil:
		parts.Fill(s.prompt, s.heading(prompt), parts.Body(prompt.Text), s.offers(), s.rollControls(prompt))
	default:
		parts.Fill(s.prompt, s.heading(prompt), parts.Body(prompt.Text), s.offers(), s.choiceControls(prompt))
	}
	s.add(parts.Row(8, parts.Middle, 1,
		parts.NewButton("Step back", theme.NavigateBackIcon(), s.StepBack).As(widget.LowImportance).Allowed(s.sitting.Begun()), parts.Gap(0),
		parts.NewButton("Roll the rest", theme.MediaFastForwardIcon(), s.RollTheRest).As(widget.LowImportance).Allowed(progress.Prompt != nil),
	))
}

func (s *Screen) finishControls() fyne.CanvasObject {
	if s.sitting.Rehearsing() {
		return s.curtainControls()
	}
	finish := parts.NewButton("Write it in the books", theme.ConfirmIcon(), func() { s.finish(nil) })
	next := s.sitting.Progress.Next
	if next == nil {
		s.primary = finish.Primary()
		return parts.Wrap(8, finish)
	}
	onward := parts.NewButton("Write it, and "+strings.ToLower(next.Label[:1])+next.Label[1:], theme.NavigateNextIcon(), func() { s.finish(next) })
	s.primary = onward.Primary()
	return parts.Wrap(8, onward, finish)
}

func (s *Screen) add(object fyne.CanvasObject) { s.prompt.Objects = append(s.prompt.Objects, object) }

func (s *Screen) heading(prompt *ritual.Prompt) fyne.CanvasObject {
	title := prompt.Title
	if prompt.Secret {
		title += " (secret)"
	}
	line := parts.Wrap(10, parts.Heading(title).Sized(17))
	if part := s.sitting.Progress.Part; len(s.sitting.Procedure.Endings) == 1 && part != "" {
		line.Objects = slices.Insert(line.Objects, 0, fyne.CanvasObject(parts.Body(part+":")))
	}
	if prompt.Die != nil && !s.chancesFolded() {
		for i, chance := range prompt.Chances() {
			if option := prompt.Options[i]; chance > 0 {
				line.Objects = append(line.Objects, parts.Small(option.Label+" "+reckon.Percent(chance)).In(option.Tone))
			}
		}
	}
	return line
}

func (s *Screen) rollControls(prompt *ritual.Prompt) fyne.CanvasObject {
	entry, failure := parts.NewEntry("Dice", "or type your dice"), parts.Small("").In(sheet.Bad)
	throw := func() {
		hand, err := s.handOf(entry.Text)
		if err == nil {
			err = s.sitting.Throw(hand)
		}
		if err != nil {
			failure.Set(sheet.Sentence(err.Error()))
			parts.Reflow(s.canvas())
			return
		}
		s.did(nil)
	}
	roll := parts.NewButton("Roll "+prompt.Die.String(), nil, throw).Primary()
	entry.OnSubmitted = func(string) { throw() }
	entry.OnChanged = func(text string) {
		if strings.TrimSpace(text) == "" {
			roll.SetText(roll.Label)
		} else {
			roll.SetText("Use my dice")
		}
		parts.Reflow(s.canvas())
	}
	var rule *parts.Tap
	rule = parts.SmallLink("Set the result", func() {
		items := make([]parts.Item, len(prompt.Options))
		for i, option := range prompt.Options {
			items[i] = parts.Item{Label: option.Label, Do: func() { s.answer(option) }}
		}
		parts.Menu(rule, items...)
	})
	parts.Show(rule, !s.host.Watched)
	s.primary = entry
	return parts.Column(3, failure, parts.Wrap(8, roll, parts.Wide(135, entry), rule))
}

// handOf gives the typed dice, or the app's own for no text.
func (s *Screen) handOf(text string) (dice.Hand, error) {
	if strings.TrimSpace(text) == "" {
		return s.host.Campaign.Dice(), nil
	}
	return dice.ParseFaces(text)
}

func (s *Screen) answer(option ritual.Option) {
	s.withForm(option.Label, option.Form, func() error { return s.sitting.Pick(option) })
}

// withForm makes a move, after asking for its form if it has one.
func (s *Screen) withForm(title string, fields record.Form, move func() error) {
	if fields == nil {
		s.did(move())
		return
	}
	s.host.Ask(form.Question{Title: title, Form: fields, Action: "Do it", Do: move, Then: func() { s.did(nil) }})
}

func (s *Screen) choiceControls(prompt *ritual.Prompt) fyne.CanvasObject {
	buttons := parts.Wrap(8)
	for i, option := range prompt.Options {
		button := parts.NewButton(option.Label, nil, func() {
			if option.Breaks == "" || i == prompt.Default {
				s.answer(option)
			} else {
				parts.Confirm(s.canvas(), "The rules forbid this", parts.Body(option.Breaks), "Do it anyway", func() { s.answer(option) })
			}
		})
		if i == prompt.Default {
			s.primary, buttons.Objects = button.Primary(), slices.Insert(buttons.Objects, 0, fyne.CanvasObject(button))
		} else {
			buttons.Objects = append(buttons.Objects, button)
		}
	}
	return buttons
}

// offers shows what else may be done now. Those that overrule the game come last, and quietly.
func (s *Screen) offers() fyne.CanvasObject {
	var moves, rulings []fyne.CanvasObject
	for _, offer := range s.sitting.Progress.Offers {
		label, take := offer.Label, func() { s.withForm(offer.Label, offer.Form, func() error { return s.sitting.Take(offer) }) }
		if offer.Form != nil {
			label += "…"
		}
		if offer.Overrules {
			rulings = append(rulings, parts.SmallLink(label, take))
		} else {
			moves = append(moves, parts.Chip(label, take))
		}
	}
	return parts.Wrap(7, append(moves, rulings...)...)
}

// Proceed does what the highlighted button does: it rolls, takes the default or finishes.
func (s *Screen) Proceed() {
	switch primary := s.primary.(type) {
	case *parts.Button:
		primary.OnTapped()
	case *parts.Entry:
		primary.OnSubmitted(primary.Text)
	default:
		s.setup.Insist()
	}
}

// RollTheRest plays to the end with the app's dice.
func (s *Screen) RollTheRest() {
	if s.sitting.Ready() == nil {
		s.did(s.sitting.RollTheRest(s.host.Campaign.Dice()))
	}
}

// StepBack takes back the last answer.
func (s *Screen) StepBack() {
	if s.sitting.Begun() {
		s.did(s.sitting.StepBack())
	}
}
