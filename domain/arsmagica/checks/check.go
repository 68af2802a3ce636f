// Package checks makes Ars Magica's rolls in a ritual: stress and simple dice, Confidence, botches and aging.
package checks

import (
	"fmt"
	"math"
	"strconv"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// ConfidenceBonus is what a Confidence Point adds to a roll.
const ConfidenceBonus = 3

// Check is a die and its modifiers.
type Check struct {
	Key, Title   string
	Bonus, Botch calc.Total
	Simple       bool
	// Divisor halves a Deficient or spontaneous total. 0 is none.
	Divisor int
	// Guarded keeps what the roll needs from players, and exact is for the first die of a contest.
	Guarded, exact bool
	// Margin says that a higher total is worth Confidence even where the result stays the same.
	Margin func(total int) bool
}

// Total is what a throw comes to. A botched total is the lower of 0 and its modifiers.
func (t Check) Total(throw dice.Throw, confidence int) int {
	sum := float64(throw.Value+ConfidenceBonus*confidence) + t.Bonus.Value
	if throw.Botches > 0 {
		sum = min(0, t.Bonus.Value)
	}
	return int(math.Floor(sum / float64(max(1, t.Divisor))))
}

func StressDie(botchDice calc.Total) dice.Stress {
	return dice.Stress{BotchDice: max(0, min(ars.MaxBotchDice, int(botchDice.Value)))}
}

// Result is what came of a test.
type Result struct{ Band, Total, Botches int }

// Goal is how a test is judged.
type Goal struct {
	Needs   string
	Targets []calc.Total
	// Results ends with the botch. Read gives the index of any other.
	Results []ritual.Option
	Read    func(total int) int
}

// Roll rolls a test, and offers Confidence once the die is seen.
func (s *Scene) Roll(t Check, g Goal) Result {
	r, botch := s.Run, len(g.Results)-1
	t.Bonus = r.Total(t.Bonus)
	prompt := ritual.Prompt{
		Key: t.Key, Title: t.Title, Text: g.Needs, Die: dice.Simple,
		Options: g.Results, Guarded: t.Guarded, Exact: t.exact,
		Totals: append([]calc.Total{t.Bonus}, g.Targets...),
		Read: func(throw dice.Throw) int {
			if throw.Botches > 0 {
				return botch
			}
			return g.Read(t.Total(throw, 0))
		},
	}
	if !t.Simple {
		t.Botch = r.Total(t.Botch)
		prompt.Die, prompt.Totals = StressDie(t.Botch), append(prompt.Totals, t.Botch)
	}
	band, throw := rollCountingBotches(r, prompt)
	if band == botch {
		throw.Botches = max(1, throw.Botches) // where the GM has ruled a botch that no die could give
	}
	result, spent := Result{band, t.Total(throw, 0), throw.Botches}, 0
	for points := 1; band != botch && !r.Quiet() && spent == 0 &&
		points <= min(s.Confidence, s.Actor.Confidence); points++ {
		total := t.Total(throw, points)
		worthIt := g.Read(total) != g.Read(t.Total(throw, points-1)) ||
			(t.Margin != nil && t.Margin(t.Total(throw, points-1)))
		if worthIt && r.Offer(ritual.Offer{Key: t.Key + "-confidence-" +
			strconv.Itoa(points), Label: fmt.Sprintf("Spend %d Confidence (+%d)", points, ConfidenceBonus*points)}) {
			s.SpendConfidence(points)
			result.Band, result.Total, spent = g.Read(total), total, points
			r.Say(sheet.Step{
				Title:  "Confidence " + calc.Signed(ConfidenceBonus*points),
				Result: g.Results[result.Band].Label,
				Tone:   g.Results[result.Band].Tone,
			})
		}
	}
	if r.Told() {
		r.Say(sheet.Step{
			Title:  fmt.Sprint("The total is ", calc.Format(result.Total)),
			Totals: []calc.Total{t.explained(throw, spent)},
		})
	}
	return result
}

func (t Check) explained(throw dice.Throw, confidence int) calc.Total {
	value, modifiers := float64(t.Total(throw, confidence)), t.Bonus.Named("Modifiers")
	if throw.Botches > 0 {
		return calc.Formula("Botched total", value, "the lower of 0 and the modifiers", modifiers)
	}
	sum := calc.Sum("Total", calc.Term("The die", throw.Value),
		modifiers, calc.Term("Confidence", ConfidenceBonus*confidence))
	if t.Divisor > 1 {
		return calc.Formula("Total", value,
			fmt.Sprintf("divided by %d, rounded down", t.Divisor), sum.Named("Before dividing"))
	}
	return sum
}

// Needs says what a roll must reach.
func (t Check) Needs(r *ritual.Run, target calc.Total) string {
	if !r.Told() {
		return ""
	}
	sum := "Die " + calc.Signed(r.Total(t.Bonus).Value)
	if t.Divisor > 1 {
		sum = fmt.Sprintf("(%s) ÷ %d", sum, t.Divisor)
	}
	return fmt.Sprintf("%s against %s.", sum, calc.Format(target.Value))
}

// The results of a plain check.
const (
	Succeeded = iota
	Failed
	Botched
)

var checkResults = []ritual.Option{
	{Key: "success", Label: "Succeeds", Tone: sheet.Good},
	{Key: "failure", Label: "Fails", Tone: sheet.Caution},
	{Key: "botch", Label: "Botch", Tone: sheet.Bad},
}

// RollAgainst rolls a test against an Ease Factor, which it must equal or beat.
func (s *Scene) RollAgainst(t Check, ease calc.Total) Result {
	ease = s.Run.Total(ease)
	return s.Roll(t, Goal{t.Needs(s.Run, ease), []calc.Total{ease}, checkResults, func(total int) int {
		if float64(total) >= ease.Value {
			return Succeeded
		}
		return Failed
	}})
}

func (s *Scene) RollCheck(t Check, ease calc.Total) int { return s.RollAgainst(t, ease).Band }

var contestResults = []ritual.Option{{Key: "thrown", Label: "No botch"}, checkResults[Botched]}

// OpenContest rolls the first die of a contest.
func (s *Scene) OpenContest(t Check, needs string) Result {
	t.exact, t.Margin = true, func(int) bool { return true }
	return s.Roll(t, Goal{Needs: needs, Results: contestResults, Read: func(int) int { return 0 }})
}

// BandOf counts the limits that a total is over.
func BandOf(total int, limits ...int) (band int) {
	for _, limit := range limits {
		if total > limit {
			band++
		}
	}
	return band
}
