package lab

import (
	"cmp"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/systems/solomonic/model"
)

// learnFromJinni is a season of study under the season's spirit.
func learnFromJinni(s *turn, t *task) seasons.Work {
	jinni := model.SpiritOf(s.Books, cmp.Or(s.plan.Spirit, s.usualSpirit(s.who)))
	if jinni.ID == "" {
		s.Objections.Add("Choose the jinni that teaches, as the season's spirit.")
		return seasons.Work{}
	}
	hired := s.engageSpirit(s.who, jinni, "", nil, 0)
	s.Secret = model.SecretMight(jinni)
	quality := calc.Product("", calc.Term("The magnitude of "+jinni.Name, ars.Magnitude(jinni.Might)),
		calc.Term("For each", 3))
	lesson := s.Study(t.Task, t.Subject, quality, ars.NoCeiling, s.TeachesOnce(&jinni.Header, t.Subject))
	return seasons.Work{Do: func() seasons.Report {
		if _, served := hired.begin(); !served {
			return seasons.Report{}
		}
		s.Books.MoveTo(s.LastDay())
		return lesson.Do()
	}}
}
