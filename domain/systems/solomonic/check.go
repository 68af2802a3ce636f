package solomonic

import (
	"fmt"
	"math"
	"strconv"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// confidenceBonus is what a Confidence Point adds to a roll.
const confidenceBonus = 3

// test is a die and its modifiers.
type test struct {
	key, title   string
	bonus, botch calc.Total
	simple       bool
	// divisor halves a Deficient or spontaneous total. 0 is none.
	divisor int
	// guarded keeps what the roll needs from players, and exact is for the first die of a contest.
	guarded, exact bool
	// margin says that a higher total is worth Confidence even where the result stays the same.
	margin func(total int) bool
}

// total is what a throw comes to. A botched total is the lower of 0 and its modifiers.
func (t test) total(throw dice.Throw, confidence int) int {
	sum := float64(throw.Value+confidenceBonus*confidence) + t.bonus.Value
	if throw.Botches > 0 {
		sum = min(0, t.bonus.Value)
	}
	return int(math.Floor(sum / float64(max(1, t.divisor))))
}

func stressDie(botchDice calc.Total) dice.Stress {
	return dice.Stress{BotchDice: max(0, min(maxBotchDice, int(botchDice.Value)))}
}

// thrown is what came of a test.
type thrown struct{ band, total, botches int }

// goal is how a test is judged.
type goal struct {
	needs   string
	targets []calc.Total
	// results ends with the botch. Read gives the index of any other.
	results []ritual.Option
	read    func(total int) int
}

// throw rolls a test, and offers Confidence once the die is seen.
func (s *scene) throw(t test, g goal) thrown {
	r, botch := s.r, len(g.results)-1
	t.bonus = r.Total(t.bonus)
	prompt := ritual.Prompt{
		Key: t.key, Title: t.title, Text: g.needs, Die: dice.Simple, Options: g.results, Guarded: t.guarded, Exact: t.exact,
		Totals: append([]calc.Total{t.bonus}, g.targets...),
		Read: func(throw dice.Throw) int {
			if throw.Botches > 0 {
				return botch
			}
			return g.read(t.total(throw, 0))
		},
	}
	if !t.simple {
		t.botch = r.Total(t.botch)
		prompt.Die, prompt.Totals = stressDie(t.botch), append(prompt.Totals, t.botch)
	}
	band, throw := rollCountingBotches(r, prompt)
	if band == botch {
		throw.Botches = max(1, throw.Botches) // where the GM has ruled a botch that no die could give
	}
	result, spent := thrown{band, t.total(throw, 0), throw.Botches}, 0
	for points := 1; band != botch && !r.Quiet() && spent == 0 && points <= min(s.confidence, s.who.Confidence); points++ {
		total := t.total(throw, points)
		worthIt := g.read(total) != g.read(t.total(throw, points-1)) || (t.margin != nil && t.margin(t.total(throw, points-1)))
		if worthIt && r.Offer(ritual.Offer{Key: t.key + "-confidence-" + strconv.Itoa(points), Label: fmt.Sprintf("Spend %d Confidence (+%d)", points, confidenceBonus*points)}) {
			s.spendConfidence(points)
			result.band, result.total, spent = g.read(total), total, points
			r.Say(sheet.Step{Title: "Confidence " + calc.Signed(confidenceBonus*points), Result: g.results[result.band].Label, Tone: g.results[result.band].Tone})
		}
	}
	if r.Told() {
		r.Say(sheet.Step{Title: fmt.Sprint("The total is ", calc.Format(result.total)), Totals: []calc.Total{t.explained(throw, spent)}})
	}
	return result
}

func (t test) explained(throw dice.Throw, confidence int) calc.Total {
	value, modifiers := float64(t.total(throw, confidence)), t.bonus.Named("Modifiers")
	if throw.Botches > 0 {
		return calc.Formula("Botched total", value, "the lower of 0 and the modifiers", modifiers)
	}
	sum := calc.Sum("Total", calc.Term("The die", throw.Value), modifiers, calc.Term("Confidence", confidenceBonus*confidence))
	if t.divisor > 1 {
		return calc.Formula("Total", value, fmt.Sprintf("divided by %d, rounded down", t.divisor), sum.Named("Before dividing"))
	}
	return sum
}

// needs says what a roll must reach.
func (t test) needs(r *ritual.Run, target calc.Total) string {
	if !r.Told() {
		return ""
	}
	sum := "Die " + calc.Signed(r.Total(t.bonus).Value)
	if t.divisor > 1 {
		sum = fmt.Sprintf("(%s) ÷ %d", sum, t.divisor)
	}
	return fmt.Sprintf("%s against %s.", sum, calc.Format(target.Value))
}

// The results of a plain check.
const (
	succeeded = iota
	failed
	botched
)

var checkResults = []ritual.Option{
	{Key: "success", Label: "Succeeds", Tone: sheet.Good}, {Key: "failure", Label: "Fails", Tone: sheet.Caution}, {Key: "botch", Label: "Botch", Tone: sheet.Bad},
}

// against rolls a test against an Ease Factor, which it must equal or beat.
func (s *scene) against(t test, ease calc.Total) thrown {
	ease = s.r.Total(ease)
	return s.throw(t, goal{t.needs(s.r, ease), []calc.Total{ease}, checkResults, func(total int) int {
		if float64(total) >= ease.Value {
			return succeeded
		}
		return failed
	}})
}

func (s *scene) check(t test, ease calc.Total) int { return s.against(t, ease).band }

var contestResults = []ritual.Option{{Key: "thrown", Label: "No botch"}, checkResults[botched]}

// open rolls the first die of a contest.
func (s *scene) open(t test, needs string) thrown {
	t.exact, t.margin = true, func(int) bool { return true }
	return s.throw(t, goal{needs: needs, results: contestResults, read: func(int) int { return 0 }})
}

// bandOf counts the limits that a total is over.
func bandOf(total int, limits ...int) (band int) {
	for _, limit := range limits {
		if total > limit {
			band++
		}
	}
	return band
}
