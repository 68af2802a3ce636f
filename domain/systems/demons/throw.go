package demons

import (
	"fmt"
	"math"

	"khatam/domain/calc"
)

// knowsOldSpeech is the points that it takes to know the language.
const knowsOldSpeech = 20

// knowledge is OSK.
func knowledge(speech calc.Total) calc.Total {
	return calc.Formula("Old Speech knowledge (OSK)", min(1, speech.Value/knowsOldSpeech), "points ÷ 20, at most 1", speech)
}

// fluency is OSF.
func fluency(speech calc.Total) calc.Total {
	return calc.Formula("Old Speech fluency (OSF)", speech.Value/10, "points ÷ 10", speech)
}

// fasting is FAST: the largest whole f with f(f+1)/2 within the days fasted.
func fasting(days int) calc.Total {
	factor := math.Floor((math.Sqrt(float64(8*days+1)) - 1) / 2)
	return calc.Formula("Fasting (FAST)", factor, "1, 3, 6, 10 … days give 1, 2, 3, 4 …", calc.Term("Days fasting", days))
}

// celibacy is CEL.
func celibacy(months int) calc.Total {
	return calc.Formula("Celibacy (CEL)", math.Sqrt(float64(months)), "√ months", calc.Term("Full lunar months", months))
}

// meditation is MED.
func meditation(minutes int) calc.Total {
	return calc.Formula("Meditation (MED)", math.Sqrt(float64(minutes)/20), "√ (minutes ÷ 20)", calc.Term("Minutes", minutes))
}

// asSeenBy applies a demon's disapproval of a practice to its factor.
func asSeenBy(factor calc.Total, attitude Attitude, house *House) calc.Total {
	if attitude != Disapproves || factor.Value == 0 {
		return factor
	}
	value := -factor.Value
	if house.Disapproval == ignored {
		value = 0
	}
	return calc.Formula(factor.Label, value, "the demon disapproves", factor)
}

// throw is a participant's T for one demon, before Inter Summoning Time.
func (p *participant) throw(demon *quarry, house *House) calc.Total {
	asOperator, asAssistant := p.earlier(demon.id)
	experience := calc.Term("Experience (EXP)", p.typed.EXP.Or(float64(asOperator)*house.OperatorEXP+float64(asAssistant)*house.AssistantEXP)).
		Noted(fmt.Sprintf("summoned it %d× as Operator, %d× as Assistant", asOperator, asAssistant))
	throw := calc.Sum("Throw of "+p.name,
		calc.Product("Level × ritual", calc.Term("Binder Level", p.level), calc.Term("Ritual Levels", p.knows(demon.alignment))),
		calc.Term("ChMod(Wp)", p.willMod),
		fluency(p.speech),
		asSeenBy(fasting(p.daysFasted), demon.entry.Fasting, house),
		asSeenBy(celibacy(p.monthsCelibate), demon.entry.Celibacy, house),
		asSeenBy(meditation(p.minutesMeditated(demon)), demon.entry.Meditation, house),
		p.overlearning,
	)
	if experience.Value != 0 || (p.id != "" && demon.id != "") {
		// The count of earlier summonings shows even where it earns nothing.
		throw = throw.Plus(experience)
	}
	return throw
}
