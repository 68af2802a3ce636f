package lab

import (
	"cmp"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/systems/solomonic/model"
)

// learnFromJinni is a season of study under the season's spirit.
func learnFromJinni(ct *turn, t *task) seasons.Work {
	jinni := model.SpiritOf(ct.Books, cmp.Or(ct.plan.Spirit, ct.usualSpirit(ct.who)))
	if jinni.ID == "" {
		ct.Objections.Add("Choose the jinni that teaches, as the season's spirit.")
		return seasons.Work{}
	}
	engaged := ct.engageSpirit(ct.who, jinni, "", nil, 0)
	ct.Secret = model.SecretMight(jinni)
	quality := calc.Product("", calc.Term("The magnitude of "+jinni.Name, ars.Magnitude(jinni.Might)),
		calc.Term("For each", 3))
	lesson := ct.Study(t.Task, t.Subject, quality, ars.NoCeiling, ct.TeachesOnce(&jinni.Header, t.Subject))
	return seasons.Work{Do: func() seasons.Report {
		if _, served := engaged.begin(); !served {
			return seasons.Report{}
		}
		ct.Books.MoveTo(ct.LastDay())
		return lesson.Do()
	}}
}
