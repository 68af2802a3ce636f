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

// Study is work that gives experience in one subject, up to a ceiling score. Then, if not nil, runs when it is done.
func (ct *CharacterTurn) Study(t *Task, subject string, quality calc.Total, ceiling int, then func()) Work {
	ct.Who.ReviewSubject(subject, &ct.Objections, &ct.Warnings)
	if ct.Who.ScoreIn(subject) >= ceiling {
		ct.Objections.Add("%s has %s %d, and this source teaches up to %d.",
			ct.Who.Name, subject, ct.Who.ScoreIn(subject), ceiling)
	}
	return Work{Do: func() Report {
		quality = ct.Run.Total(quality.Named("Source Quality for " + ct.Who.Name))
		ct.Result.Total = new(quality.Named("Source Quality"))
		ct.Run.Say(sheet.Step{
			Title: "The Source Quality is " + calc.Format(quality.Value), Totals: []calc.Total{quality},
		})
		if then != nil {
			then()
		}
		gained := ars.GainExperience(ct.Books, ct.Who.ID, subject,
			max(0, int(quality.Value)), ceiling, ct.LedgerSource(t.Tell(ct.Books)))
		return Report{Line: gained, Tone: sheet.Good}
	}}
}

// TeachesOnce objects if the character has learnt the subject from the source before. The function that it returns
// records this lesson.
func (ct *CharacterTurn) TeachesOnce(source *record.Header, subject string) func() {
	if slices.ContainsFunc(ct.Who.Studied, func(l ars.StudiedSource) bool {
		return l.Source == source.ID && ars.PlainName(l.Subject) == ars.PlainName(subject)
	}) {
		ct.Objections.Add("%s has learnt %s from %s already.", ct.Who.Name, subject, source.Name)
	}
	return func() {
		p := ars.MustEdit[ars.Mortal](ct.Books, ct.Who.ID).AsPerson()
		p.Studied = append(p.Studied, ars.StudiedSource{Source: source.ID, Subject: subject})
	}
}

func readBook(ct *CharacterTurn, t *Task) Work {
	book, found := record.Find[*ars.Book](ct.Books, t.Book)
	if !found || book.Subject == "" {
		ct.Objections.Add("The book has no subject.")
		return Work{}
	}
	ct.Claim(&book.Header, ct.Who.ID)
	if (book.Language != "" && ct.Who.AbilityScore(book.Language) < 5) || ct.Who.AbilityScore("Artes Liberales") < 1 {
		ct.Objections.Add("Reading %s takes %s 5 and Artes Liberales 1.",
			book.Name, cmp.Or(book.Language, "its language"))
	}
	if book.Tractatus {
		return ct.Study(t, book.Subject, calc.Term("", book.Quality),
			ars.NoCeiling, ct.TeachesOnce(&book.Header, book.Subject))
	}
	return ct.Study(t, book.Subject, calc.Term("", book.Quality), book.Level, nil)
}

func (ct *CharacterTurn) reviewRange(what string, points, least, most int) {
	if points < least || points > most {
		ct.Objections.Add("%s gives %d to %d experience, and not %d.", what, least, most, points)
	}
}

func practise(ct *CharacterTurn, t *Task) Work {
	ct.reviewRange("Practice", t.Points.OrInt(4), 4, 8)
	return ct.Study(t, t.Subject, calc.Term("", t.Points.OrInt(4)), ars.NoCeiling, nil)
}

// NeedsTeacher objects to a teacher who has other plans. One with no row or no plan is taken to be free, and a
// master can train someone while earning a living.
func (ct *CharacterTurn) NeedsTeacher(id record.ID, training bool) {
	teacher, cell := ct.actor(id), ct.CellFor(id)
	if cell != nil && len(cell.Tasks) > 0 && cell.Activity() != Teach &&
		(!training || !ActivityOf(cell.Activity()).Livelihood) {
		ct.Objections.Add("%s has other plans this season: %s.", teacher.Name, cell.title(ct.Books))
	}
	if !ct.House.TakesPart(ct.Missed(teacher.ID)) || teacher.Helpless() != "" {
		ct.Objections.Add("%s is in no state to teach this season.", teacher.Name)
	}
}

// pupilsOf lists the seasons that are spent under a teacher.
func (ct *CharacterTurn) pupilsOf(teacher record.ID) []*Season {
	return slices.DeleteFunc(slices.Clone(ct.cells[ct.Season]), func(cell *Season) bool {
		return !ActivityOf(cell.Activity()).Pupil || cell.Tasks[0].With != teacher
	})
}

func beTutored(ct *CharacterTurn, t *Task) Work {
	teacher := ct.actor(t.With)
	class := slices.DeleteFunc(ct.pupilsOf(t.With), func(cell *Season) bool { return cell.Activity() != BeTaught })
	ct.NeedsTeacher(t.With, false)
	if len(class) > 0 && ars.PlainName(class[0].Tasks[0].Subject) != ars.PlainName(t.Subject) {
		ct.Objections.Add("%s teaches %s this season.", teacher.Name, class[0].Tasks[0].Subject)
	}
	var few calc.Total
	if len(class) <= 2 {
		few = []calc.Total{calc.Term("One pupil", 6), calc.Term("Two pupils", 3)}[max(0, len(class)-1)]
	}
	return ct.Study(t, t.Subject,
		calc.Sum("",
			teacher.Characteristics.Term(ars.Communication),
			teacher.Skill("Teaching", ars.Occasion{AtHand: []string{t.Subject}}),
			calc.Term("Any teaching", 3),
			few,
			teacher.SocialTerm(),
		),
		teacher.ScoreIn(t.Subject),
		nil,
	)
}

func beTrained(ct *CharacterTurn, t *Task) Work {
	master := ct.actor(t.With)
	ct.NeedsTeacher(t.With, true)
	score := master.ScoreIn(t.Subject)
	return ct.Study(t, t.Subject,
		calc.Sum("", calc.Term("The score of "+master.Name, score), calc.Term("Any training", 3)), score, nil)
}

func teachPupils(ct *CharacterTurn, _ *Task) Work {
	var names []string
	for _, cell := range ct.pupilsOf(ct.Who.ID) {
		names = append(names, record.NameOf(ct.Books, cell.Who))
	}
	return Work{Title: strings.TrimSpace("Teach " + sheet.Listed(names)), Exposure: "Teaching"}
}
