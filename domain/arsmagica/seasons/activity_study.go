package seasons

import (
	"cmp"
	"slices"
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Study is a chore that gives experience in one subject.
func (s *CharacterTurn) Study(t *Task, subject string, quality calc.Total, ceiling int, then func()) Work {
	s.Who.ReviewSubject(subject, &s.Objections, &s.Warnings)
	if s.Who.ScoreIn(subject) >= ceiling {
		s.Objections.Add("%s has %s %d, and this source teaches up to %d.",
			s.Who.Name, subject, s.Who.ScoreIn(subject), ceiling)
	}
	return Work{Do: func() Report {
		quality = s.Run.Total(quality.Named("Source Quality for " + s.Who.Name))
		s.Result.Total = new(quality.Named("Source Quality"))
		s.Run.Say(sheet.Step{
			Title: "The Source Quality is " + calc.Format(quality.Value), Totals: []calc.Total{quality},
		})
		if then != nil {
			then()
		}
		gained := ars.GainExperience(s.Books, s.Who.ID, subject,
			max(0, int(quality.Value)), ceiling, s.LedgerSource(t.Tell(s.Books)))
		return Report{Line: gained, Tone: sheet.Good}
	}}
}

// TeachesOnce objects to a source that has taught its subject already, and gives the way to note that it has now.
func (s *CharacterTurn) TeachesOnce(source *record.Header, subject string) func() {
	if slices.ContainsFunc(s.Who.Studied, func(l ars.StudiedSource) bool {
		return l.Source == source.ID && ars.PlainName(l.Subject) == ars.PlainName(subject)
	}) {
		s.Objections.Add("%s has learnt %s from %s already.", s.Who.Name, subject, source.Name)
	}
	return func() {
		p := ars.MustEdit[ars.Mortal](s.Books, s.Who.ID).AsPerson()
		p.Studied = append(p.Studied, ars.StudiedSource{Source: source.ID, Subject: subject})
	}
}

func readBook(s *CharacterTurn, t *Task) Work {
	book, found := record.Find[*ars.Book](s.Books, t.Book)
	if !found || book.Subject == "" {
		s.Objections.Add("The book has no subject.")
		return Work{}
	}
	s.Claim(&book.Header, s.Who.ID)
	if (book.Language != "" && s.Who.AbilityScore(book.Language) < 5) || s.Who.AbilityScore("Artes Liberales") < 1 {
		s.Objections.Add("Reading %s takes %s 5 and Artes Liberales 1.",
			book.Name, cmp.Or(book.Language, "its language"))
	}
	if book.Tractatus {
		return s.Study(t, book.Subject, calc.Term("", book.Quality),
			ars.NoCeiling, s.TeachesOnce(&book.Header, book.Subject))
	}
	return s.Study(t, book.Subject, calc.Term("", book.Quality), book.Level, nil)
}

func (s *CharacterTurn) reviewRange(what string, points, least, most int) {
	if points < least || points > most {
		s.Objections.Add("%s gives %d to %d experience, and not %d.", what, least, most, points)
	}
}

func practise(s *CharacterTurn, t *Task) Work {
	s.reviewRange("Practice", t.Points.OrInt(4), 4, 8)
	return s.Study(t, t.Subject, calc.Term("", t.Points.OrInt(4)), ars.NoCeiling, nil)
}

// NeedsTeacher objects to a teacher who has other plans. One with no row or no plan is taken to be free, and a
// master can train someone while earning a living.
func (s *CharacterTurn) NeedsTeacher(id record.ID, training bool) {
	teacher, cell := s.actor(id), s.CellFor(id)
	if cell != nil && len(cell.Tasks) > 0 && cell.Activity() != Teach &&
		(!training || !ActivityOf(cell.Activity()).Livelihood) {
		s.Objections.Add("%s has other plans this season: %s.", teacher.Name, cell.title(s.Books))
	}
	if !s.House.TakesPart(s.Missed(teacher.ID)) || teacher.Helpless() != "" {
		s.Objections.Add("%s is in no state to teach this season.", teacher.Name)
	}
}

// pupilsOf lists the seasons that are spent under a teacher.
func (s *CharacterTurn) pupilsOf(teacher record.ID) []*Season {
	return slices.DeleteFunc(slices.Clone(s.cells[s.Season]), func(cell *Season) bool {
		return !ActivityOf(cell.Activity()).Pupil || cell.Tasks[0].With != teacher
	})
}

func beTutored(s *CharacterTurn, t *Task) Work {
	teacher := s.actor(t.With)
	class := slices.DeleteFunc(s.pupilsOf(t.With), func(cell *Season) bool { return cell.Activity() != BeTaught })
	s.NeedsTeacher(t.With, false)
	if len(class) > 0 && ars.PlainName(class[0].Tasks[0].Subject) != ars.PlainName(t.Subject) {
		s.Objections.Add("%s teaches %s this season.", teacher.Name, class[0].Tasks[0].Subject)
	}
	var few calc.Total
	if len(class) <= 2 {
		few = []calc.Total{calc.Term("One pupil", 6), calc.Term("Two pupils", 3)}[max(0, len(class)-1)]
	}
	return s.Study(t, t.Subject, calc.Sum("", teacher.Characteristics.Term(ars.Communication), teacher.Skill("Teaching",
		ars.Occasion{AtHand: []string{t.Subject}}),
		calc.Term("Any teaching", 3), few, teacher.SocialTerm()), teacher.ScoreIn(t.Subject), nil)
}

func beTrained(s *CharacterTurn, t *Task) Work {
	master := s.actor(t.With)
	s.NeedsTeacher(t.With, true)
	score := master.ScoreIn(t.Subject)
	return s.Study(t, t.Subject,
		calc.Sum("", calc.Term("The score of "+master.Name, score), calc.Term("Any training", 3)), score, nil)
}

func teachPupils(s *CharacterTurn, _ *Task) Work {
	var names []string
	for _, cell := range s.pupilsOf(s.Who.ID) {
		names = append(names, record.NameOf(s.Books, cell.Who))
	}
	return Work{Title: strings.TrimSpace("Teach " + sheet.Listed(names)), Exposure: "Teaching"}
}
