package model

import (
	"math"

	"khatam/domain/calc"
)

// KnowsOldSpeech is the points that it takes to know the language.
const KnowsOldSpeech = 20

// SpeechKnowledge is OSK.
func SpeechKnowledge(speech calc.Total) calc.Total {
	return calc.Formula("Old Speech knowledge (OSK)",
		min(1, speech.Value/KnowsOldSpeech), "points ÷ 20, at most 1", speech)
}

// fluency is OSF.
func fluency(speech calc.Total) calc.Total {
	return calc.Formula("Old Speech fluency (OSF)", speech.Value/10, "points ÷ 10", speech)
}

// fasting is FAST: the largest whole f with f(f+1)/2 within the days fasted.
func fasting(days int) calc.Total {
	factor := math.Floor((math.Sqrt(float64(8*days+1)) - 1) / 2)
	return calc.Formula("Fasting (FAST)", factor,
		"1, 3, 6, 10 … days give 1, 2, 3, 4 …", calc.Term("Days fasting", days))
}

// celibacy is CEL.
func celibacy(months int) calc.Total {
	return calc.Formula("Celibacy (CEL)", math.Sqrt(float64(months)),
		"√ months", calc.Term("Full lunar months", months))
}

// meditation is MED.
func meditation(minutes int) calc.Total {
	return calc.Formula("Meditation (MED)", math.Sqrt(float64(minutes)/20),
		"√ (minutes ÷ 20)", calc.Term("Minutes", minutes))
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

// Thrower is what someone brings to a throw, whichever demon it is for.
type Thrower struct {
	Level                      int
	WillMod                    float64
	Speech, Overlearning       calc.Total
	DaysFasted, MonthsCelibate int
}

// Throw is T, before experience of the demon and Inter Summoning Time.
func (t Thrower) Throw(name string, ritualLevels, minutesMeditated int, demon *Demon, house *House) calc.Total {
	return calc.Sum("Throw of "+name,
		calc.Product("Level × ritual", calc.Term("Binder Level", t.Level), calc.Term("Ritual Levels", ritualLevels)),
		calc.Term("ChMod(Wp)", t.WillMod),
		fluency(t.Speech),
		asSeenBy(fasting(t.DaysFasted), demon.Fasting, house),
		asSeenBy(celibacy(t.MonthsCelibate), demon.Celibacy, house),
		asSeenBy(meditation(minutesMeditated), demon.Meditation, house),
		t.Overlearning,
	)
}
