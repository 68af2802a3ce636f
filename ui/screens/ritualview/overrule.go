package ritualview

import (
	"cmp"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// askModifier asks for a labelled modifier to a total.
func (s *screen) askModifier(total calc.Total) {
	modifier := ritual.Modifier{Total: total.Label, From: total.At}
	const largest = 1e6
	var amount record.Optional
	s.Ask(form.Question{
		Title: "Modify " + total.Label, Action: "Add",
		Form: record.Listed{
			record.OptionalDecimal("amount", "Amount", &amount, -largest, largest).Needed().Or("+5 or −2"),
			record.Line("label", "What it is for", &modifier.Label).Or("the GM's word"),
		},
		Below: widgets.Small("It counts from this step to the end. Only the GM's chronicle shows it."),
		Do: func() error {
			modifier.Amount = amount.Value
			modifier.Label = cmp.Or(modifier.Label, "The GM's word")
			return s.session.Modify(modifier)
		},
		Then: func() { s.afterMove(nil) },
	})
}

// askChange lets the GM give an earlier step other dice or another result, or go back to it.
func (s *screen) askChange(step ritual.Step) {
	var popup *widgets.Popup
	closing := func(do func() error) func() {
		return func() {
			popup.Close()
			s.afterMove(do())
		}
	}
	results := widgets.Wrap(7)
	for _, option := range step.Prompt.Options {
		if option.Form == nil { // one with a form is chosen by stepping back to it
			replace := closing(func() error { return s.session.ReplaceResult(step, option.Key) })
			widgets.Add(results, widgets.Chip(option.Label, replace))
		}
	}
	others := widgets.Wrap(14, widgets.Link("Step back to here", closing(func() error {
		return s.session.Rewind(step.Answer)
	})))
	kept := widgets.Small("Later dice are kept for as long as they still follow.")
	if step.Prompt.Die == nil {
		popup = widgets.Cancellable(s.Canvas(), step.Title, widgets.Column(10, results, kept, others))
		return
	}
	others.Objects = append([]fyne.CanvasObject{
		widgets.Link("Roll it again", closing(func() error { return s.session.ReplaceDice(step, s.Campaign.Dice()) })),
	}, others.Objects...)
	faces := step.Thrown()
	popup = s.Ask(form.Question{
		Title: step.Title, Action: "Replace the dice",
		Form: record.Listed{
			record.Line("dice", "The "+step.Prompt.Die.String()+" shows", &faces).Needed().Hinted(step.Prompt.Text),
		},
		Below: widgets.Column(10, widgets.Small("Or set the result:"), results, kept, others),
		Do: func() error {
			hand, err := dice.ParseFaces(faces)
			if err != nil {
				return err
			}
			return s.session.ReplaceDice(step, hand)
		},
		Then: func() { s.afterMove(nil) },
	})
}
