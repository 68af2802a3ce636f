package ritual

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Run is one pass of a rule over a script. It is either told, for people, or solved, for the odds.
type Run struct {
	procedure *Procedure
	script    Script
	cursor    int
	judged    bool
	inSequel  bool
	stretch   *stretch
	// recalled says that the last answer was a kept one, which is not in the script.
	recalled bool

	telling *telling
	solving *solving
}

// Told reports whether the run is narrated. It is not while odds are solved, and a rule then skips its narration.
func (r *Run) Told() bool { return r.telling != nil }

// Text formats narration, and costs nothing while odds are solved.
func (r *Run) Text(format string, names ...any) string {
	if !r.Told() {
		return ""
	}
	return fmt.Sprintf(format, names...)
}

// Overruled reports whether the GM has set the rules' objections aside.
func (r *Run) Overruled() bool { return r.script.Overruled }

// Total adds the GM's modifiers to a total and lets the GM add more.
func (r *Run) Total(total calc.Total) calc.Total {
	for _, modifier := range r.modifiers() {
		if modifier.Total == total.Label && modifier.From <= r.cursor {
			total = total.Replacing(calc.Term(modifier.Label, modifier.Amount).Noted("the GM's modifier"))
			r.stretch.noteModifier(modifier)
		}
	}
	total.Open, total.At = true, r.cursor
	return total
}

// Roll asks for a throw and gives the index of its result. While odds are solved, or where the GM has
// ruled the result, the throw is the first one that gives that result.
func (r *Run) Roll(prompt Prompt) (int, dice.Throw) {
	answer, answered := r.answerTo(&prompt)
	if !answered {
		return r.solving.roll(&prompt)
	}
	step := sheet.Step{Faces: answer.Faces}
	band := prompt.optionAt(answer.Option)
	var throw dice.Throw
	if band >= 0 {
		_, throws := prompt.bands()
		throw, step.Ruling = throws[band], "The GM set this result."
	} else {
		throw, _ = prompt.Die.Throw(&dice.Typed{Faces: answer.Faces}) // fits has thrown these faces already
		band = prompt.Read(throw)
	}
	if answer.Replaced {
		step.Ruling = "The GM replaced this die."
	}
	if r.Told() {
		step.Needs, step.Guarded = prompt.Text, prompt.Guarded
		r.tellAnswer(prompt, band, step)
	}
	return band, throw
}

// Choose asks for a decision and gives the key of the option. The odds assume the default.
func (r *Run) Choose(prompt Prompt) string {
	answer, answered := r.answerTo(&prompt)
	if !answered {
		r.solving.ahead = true
		return prompt.Options[prompt.Default].Key
	}
	if r.Told() {
		chosen := prompt.optionAt(answer.Option)
		step := sheet.Step{}
		if broken := prompt.Options[chosen].Breaks; broken != "" {
			step.Ruling = "Overruled: " + broken
		}
		r.tellAnswer(prompt, chosen, step)
	}
	return answer.Option
}

// Offer reports whether the GM took up an offer here, and fills its form if so.
func (r *Run) Offer(offer Offer) bool {
	if r.stretch.recallOffer(offer) {
		return true
	}
	if r.cursor < len(r.script.Answers) {
		answer := r.script.Answers[r.cursor]
		if answer.Key != offer.Key || !fills(offer.Form, answer) {
			return false
		}
		r.cursor++
		r.stretch.note(answer)
		if r.Told() {
			r.telling.Offers = nil
		}
		return true
	}
	if r.Told() && !slices.ContainsFunc(r.telling.Offers, func(o Offer) bool { return o.Key == offer.Key }) {
		r.telling.Offers = append(r.telling.Offers, offer)
	}
	return false
}

// Quiet reports that no offer can be taken up here, so that a rule need not build any.
func (r *Run) Quiet() bool { return !r.Told() && r.cursor == len(r.script.Answers) }

// Verdict lets the GM put another outcome in place of the one that the dice gave. A rule that never
// calls it has it called on its result.
func (r *Run) Verdict(outcome Outcome, among ...Outcome) Outcome {
	r.judged = true
	if r.Quiet() || len(r.procedure.Endings) < 2 {
		return outcome
	}
	var options []record.Option
	for _, ending := range r.procedure.Endings {
		if len(among) == 0 || slices.Contains(among, ending.Outcome) {
			options = append(options, record.Option{Key: string(ending.Outcome), Label: ending.Label})
		}
	}
	ruled := outcome
	form := record.Listed{record.OneOf("outcome", "Outcome", &ruled, options)}
	for r.Offer(Offer{Key: "verdict", Label: "Replace the outcome", Form: form, Overrules: true}) {
		if ruled == outcome {
			continue
		}
		r.Say(sheet.Step{
			Title: "The GM's word", Ruling: fmt.Sprintf("The GM replaced the outcome, which was %s, with %s.",
				r.procedure.Ending(outcome).Label, r.procedure.Ending(ruled).Label),
		})
		outcome = ruled
	}
	return outcome
}

// Settle fixes the outcome and reports whether to play on into what follows it. The odds stop here, and
// so does a ritual with no campaign behind it.
func (r *Run) Settle(outcome Outcome) bool {
	r.judged = true
	switch {
	case !r.Told():
		return r.solving.sequel && !r.inSequel
	case r.inSequel:
		r.telling.SequelOutcome = outcome
	default:
		r.telling.Outcome = outcome
	}
	return r.telling.how.Aftermath
}

// Sequel plays a further procedure that follows from the settled outcome, with odds of its own.
func (r *Run) Sequel(procedure *Procedure, play func(*Run) Outcome) {
	r.procedure, r.inSequel = procedure, true
	if !r.Told() {
		r.solving.sequelOutcome = play(r)
		return
	}
	r.telling.Sequel = procedure
	r.BeginPart(procedure.Name)
	r.telling.SequelOutcome = play(r)
}

// EndPart marks the end of one part of a long ritual. It reports true when only that part's odds are
// wanted, and the rule should then return the part's outcome.
func (r *Run) EndPart() bool { return r.solving != nil && r.solving.partOnly && r.solving.ahead }

// answerTo takes the script's next answer. With none that fits, a told run gets one or pauses, and a
// solved run reports false.
func (r *Run) answerTo(prompt *Prompt) (Answer, bool) {
	var kept Answer
	if kept, r.recalled = r.stretch.recall(prompt); r.recalled {
		return kept, true
	}
	if r.cursor < len(r.script.Answers) && !prompt.fits(r.script.Answers[r.cursor]) {
		r.script.Answers = slices.Clip(r.script.Answers[:r.cursor])
	}
	if r.cursor == len(r.script.Answers) {
		if !r.Told() {
			return Answer{}, false
		}
		r.script.Answers = append(r.script.Answers, r.telling.ask(*prompt))
	}
	r.stretch.note(r.script.Answers[r.cursor])
	r.cursor++
	return r.script.Answers[r.cursor-1], true
}

func (r *Run) play(plan Plan) Outcome {
	r.cursor, r.judged = 0, false
	outcome := plan.Play(r)
	if !r.judged {
		outcome = r.Verdict(outcome)
	}
	return outcome
}
