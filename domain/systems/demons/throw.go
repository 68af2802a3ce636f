package demons

import (
	"fmt"
	"math"

	"khatam/domain/reckon"
)

// knowsOldSpeech is the points that it takes to know the language.
const knowsOldSpeech = 20

// knowledge is OSK.
func knowledge(speech reckon.Total) reckon.Total {
	return reckon.Formula("Old Speech knowledge (OSK)", min(1, speech.Value/knowsOldSpeech), "points ÷ 20, at most 1", speech)
}

// fluency is OSF.
func fluency(speech reckon.Total) reckon.Total {
	return reckon.Formula("Old Speech fluency (OSF)", speech.Value/10, "points ÷ 10", speech)
}

// fasting is FAST: the largest whole f with f(f+1)/2 within the days fasted.
func fasting(days int) reckon.Total {
	factor := math.Floor((math.Sqrt(float64(8*days+1)) - 1) / 2)
	return reckon.Formula("Fasting (FAST)", factor, "1, 3, 6, 10 … days give 1, 2, 3, 4 …", reckon.Term("Days fasting", days))
}

// celibacy is CEL.
func celibacy(months int) reckon.Total {
	return reckon.Formula("Celibacy (CEL)", math.Sqrt(float64(months)), "√ months", reckon.Term("Full lunar months", months))
}

// meditation is MED.
func meditation(minutes int) reckon.Total {
	return reckon.Formula("Meditation (MED)", math.Sqrt(float64(minutes)/20), "√ (minutes ÷ 20)", reckon.Term("Minutes", minutes))
}

// asSeenBy applies a demon's disapproval of a practice to its factor.
func asSeenBy(factor reckon.Total, attitude Attitude, house *House) reckon.Total {
	if attitude != Disapproves || factor.Value == 0 {
		return factor
	}
	value := -factor.Value
	if house.Disapproval == ignored {
		value = 0
	}
	return reckon.Formula(factor.Label, value, "the demon disapproves", factor)
}

// throw is a participant's T for one demon, before Inter Summoning Time.
func (p *participant) throw(demon *quarry, house *House) reckon.Total {
	asOperator, asAssistant := p.earlier(demon.id)
	experience := reckon.Term("Experience (EXP)", p.typed.EXP.Or(float64(asOperator)*house.OperatorEXP+float64(asAssistant)*house.AssistantEXP)).
		Noted(fmt.Sprintf("summoned it %d× as Operator, %d× as Assistant", asOperator, asAssistant))
	throw := reckon.Sum("Throw of "+p.name,
		reckon.Product("Level × ritual", reckon.Term("Binder Level", p.level), reckon.Term("Ritual Levels", p.knows(demon.alignment))),
		reckon.Term("ChMod(Wp)", p.willMod),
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
