package solomonic

import (
	"cmp"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// lesson is a chore that gives experience in one subject.
func (s *stint) lesson(t *Task, subject string, quality calc.Total, ceiling int, then func()) chore {
	if art, isArt := s.who.artNamed(subject); isArt && !s.who.opened(art) {
		s.objections.Add("%s does not have %s.", s.who.Name, s.who.artName(art))
	}
	s.who.doubtSubject(subject, &s.warnings)
	if s.who.scoreIn(subject) >= ceiling {
		s.objections.Add("%s has %s %d, and this source teaches up to %d.", s.who.Name, subject, s.who.scoreIn(subject), ceiling)
	}
	return chore{do: func() report {
		quality = s.r.Total(quality.Named("Source Quality for " + s.who.Name))
		s.result.Total = new(quality.Named("Source Quality"))
		s.r.Say(sheet.Step{Title: "The Source Quality is " + calc.Format(quality.Value), Totals: []calc.Total{quality}})
		if then != nil {
			then()
		}
		gained := gain(s.books, s.who.ID, subject, max(0, int(quality.Value)), ceiling, s.source(t.Tell(s.books)))
		return report{line: gained, tone: sheet.Good}
	}}
}

// once objects to a source that has taught its subject already, and gives the way to note that it has now.
func (s *stint) once(source *record.Header, subject string) func() {
	if slices.ContainsFunc(s.who.Studied, func(l Lesson) bool { return l.Source == source.ID && plain(l.Subject) == plain(subject) }) {
		s.objections.Add("%s has learnt %s from %s already.", s.who.Name, subject, source.Name)
	}
	return func() {
		p := edit[mortal](s.books, s.who.ID).person()
		p.Studied = append(p.Studied, Lesson{source.ID, subject})
	}
}

func readBook(s *stint, t *Task) chore {
	book, found := record.Find[*Book](s.books, t.Book)
	if !found || book.Subject == "" {
		s.objections.Add("The book has no subject.")
		return chore{}
	}
	s.claim(&book.Header, s.who)
	if (book.Language != "" && s.who.abilityScore(book.Language) < 5) || s.who.abilityScore("Artes Liberales") < 1 {
		s.objections.Add("Reading %s takes %s 5 and Artes Liberales 1.", book.Name, cmp.Or(book.Language, "its language"))
	}
	if book.Tractatus {
		return s.lesson(t, book.Subject, calc.Term("", book.Quality), unlimited, s.once(&book.Header, book.Subject))
	}
	return s.lesson(t, book.Subject, calc.Term("", book.Quality), book.Level, nil)
}

func (s *stint) within(what string, points, least, most int) {
	if points < least || points > most {
		s.objections.Add("%s gives %d to %d experience, and not %d.", what, least, most, points)
	}
}

func practise(s *stint, t *Task) chore {
	s.within("Practice", t.Points.OrInt(4), 4, 8)
	return s.lesson(t, t.Subject, calc.Term("", t.Points.OrInt(4)), unlimited, nil)
}

// needsTeacher objects to a teacher who has other plans. One with no row or no plan is taken to be free.
func (s *stint) needsTeacher(teacher *actor, also ...Activity) {
	if cell := s.cellFor(teacher.ID); cell != nil && len(cell.Tasks) > 0 && cell.activity() != teach && !slices.Contains(also, cell.activity()) {
		s.objections.Add("%s has other plans this season: %s.", teacher.Name, cell.title(s.books))
	}
	if !s.house.takesPart(s.missed(teacher.ID)) || teacher.helpless() != "" {
		s.objections.Add("%s is in no state to teach this season.", teacher.Name)
	}
}

// pupilsOf lists the seasons that are spent under a teacher.
func (s *stint) pupilsOf(teacher record.ID, activities ...Activity) []*Season {
	return slices.DeleteFunc(slices.Clone(s.cells[s.season]), func(cell *Season) bool {
		return !slices.Contains(activities, cell.activity()) || cell.Tasks[0].With != teacher
	})
}

func beTutored(s *stint, t *Task) chore {
	teacher, class := s.actor(t.With), s.pupilsOf(t.With, taught)
	s.needsTeacher(teacher)
	if len(class) > 0 && plain(class[0].Tasks[0].Subject) != plain(t.Subject) {
		s.objections.Add("%s teaches %s this season.", teacher.Name, class[0].Tasks[0].Subject)
	}
	var few calc.Total
	if len(class) <= 2 {
		few = []calc.Total{calc.Term("One pupil", 6), calc.Term("Two pupils", 3)}[max(0, len(class)-1)]
	}
	return s.lesson(t, t.Subject, calc.Sum("", teacher.Characteristics.term(Communication), teacher.skill("Teaching", occasion{atHand: []string{t.Subject}}),
		calc.Term("Any teaching", 3), few, calc.Term("From Fatra Bayna", teacher.Social)), teacher.scoreIn(t.Subject), nil)
}

func beTrained(s *stint, t *Task) chore {
	master := s.actor(t.With)
	s.needsTeacher(master, work, serve)
	score := master.scoreIn(t.Subject)
	return s.lesson(t, t.Subject, calc.Sum("", calc.Term("The score of "+master.Name, score), calc.Term("Any training", 3)), score, nil)
}

func learnFromJinni(s *stint, t *Task) chore {
	jinni := spiritOf(s.books, cmp.Or(s.cell.Spirit, s.usualSpirit(s.who)))
	if jinni.ID == "" {
		s.objections.Add("Choose the jinni that teaches, as the season's spirit.")
		return chore{}
	}
	hired := s.hire(s.who, jinni, "", nil, 0)
	s.discreet = secretMight(jinni)
	quality := calc.Product("", calc.Term("The magnitude of "+jinni.Name, magnitude(jinni.Might)), calc.Term("For each", 3))
	lesson := s.lesson(t, t.Subject, quality, unlimited, s.once(&jinni.Header, t.Subject))
	return chore{do: func() report {
		if _, served := hired.begin(); !served {
			return report{}
		}
		s.books.MoveTo(s.lastDay())
		return lesson.do()
	}}
}

func teachPupils(s *stint, _ *Task) chore {
	var names []string
	for _, cell := range s.pupilsOf(s.who.ID, taught, trained, learning) {
		names = append(names, record.NameOf(s.books, cell.Who))
	}
	return chore{title: strings.TrimSpace("Teach " + sheet.Listed(names)), exposure: "Teaching"}
}
