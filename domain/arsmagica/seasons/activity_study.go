package seasons

import (
	"cmp"
	"math"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Lesson is a season's source of experience in one subject.
type Lesson struct {
	// Source is the sphere of the Virtues and Flaws that bear on it. It may be empty.
	Source  catalogue.Sphere
	Subject string
	Quality calc.Total
	// Ceiling is the highest score that it teaches.
	Ceiling int
	// Then runs when it is done. It may be nil.
	Then func()
}

// firstScore is the experience that a first season in a Supernatural Ability must give.
const firstScore = 5

// Study is the work of a lesson.
func (ct *CharacterTurn) Study(t *Task, lesson Lesson) Work {
	who, subject := ct.Who, lesson.Subject
	who.ReviewSubject(subject, &ct.Objections, &ct.Warnings)
	if who.ScoreIn(subject) >= lesson.Ceiling {
		ct.Objections.Add("%s has %s %d, and this source teaches up to %d.",
			who.Name, subject, who.ScoreIn(subject), lesson.Ceiling)
	}
	first := ct.reviewSupernatural(&lesson)
	return Work{Do: func() Report {
		quality := who.Virtues.On(lesson.Source, who.StudyTags(subject)...).Apply(lesson.Quality)
		quality = ct.Run.Total(quality.Named("Source Quality for " + who.Name))
		ct.Run.Say(sheet.Step{Title: "The Source Quality is " + calc.Format(quality.Value), Totals: []calc.Total{quality}})
		total := ct.reduced(quality.Named("Source Quality"), "Advancement Total")
		if ct.Result.Total = &total; lesson.Then != nil {
			lesson.Then()
		}
		if points := who.WithAffinity(subject, int(total.Value)); first && points < firstScore {
			return FallsShort("A first season in %s must give %d experience, and this gives %d.", subject, firstScore, points)
		}
		return Report{Tone: sheet.Good, Line: ars.GainExperience(ct.Books, who.ID, subject, max(0, int(total.Value)),
			lesson.Ceiling, ct.LedgerSource(t.Tell(ct.Books)))}
	}}
}

// reduced takes off a total for study or writing what wounds and long absences cost, and then gives it a new label.
func (ct *CharacterTurn) reduced(total calc.Total, label string) calc.Total {
	const months = 3
	if ct.Cell.underFirstRules() {
		return total
	}
	if ct.hamperedDays >= calendar.Month {
		total = calc.Formula(label, math.Floor(total.Value/2), "halved by a month or more of wounds", total)
	}
	missed := ct.Missed(ct.Who.ID)
	if lost := min(months, months*int(missed.Value)/ct.House.WorkDays); lost > 0 {
		total = calc.Formula(label, math.Ceil(total.Value*float64(months-lost)/months),
			"a third off for each full month missed, rounded up", total, missed)
	}
	return total
}

// reviewSupernatural holds the first lesson in a Supernatural Ability to its rules, and reports whether this is one.
func (ct *CharacterTurn) reviewSupernatural(lesson *Lesson) (first bool) {
	who, subject := ct.Who, lesson.Subject
	begun := who.Trained(subject) || who.Virtues.Has(subject)
	switch {
	case !catalogue.FindAbility(subject).Is(catalogue.Supernatural) || ct.Cell.underFirstRules():
	case lesson.Source == catalogue.Reading && who.ScoreIn(subject) < 1:
		ct.Objections.Add("A book teaches %s only to someone who has a score in it.", subject)
	case begun:
	case lesson.Source != catalogue.BeingTaught && lesson.Source != catalogue.BeingTrained:
		ct.Objections.Add("A first score in %s takes The Gift and a teacher.", subject)
	case !who.Gifted():
		ct.Objections.Add("A first score in %s takes The Gift, and %s lacks it.", subject, who.Name)
	default:
		lesson.Quality = lesson.Quality.Plus(calc.Term("Other powers", -who.SupernaturalScores()-who.Ways().Hindrance))
		return true
	}
	return false
}

// TeachesOnce objects if the character has learnt the subject from the source before. The function that it returns
// records this lesson.
func (ct *CharacterTurn) TeachesOnce(source *record.Header, subject string) func() {
	if slices.ContainsFunc(ct.Who.Studied, func(l ars.StudiedSource) bool {
		return l.Source == source.ID && catalogue.Same(l.Subject, subject)
	}) {
		ct.Objections.Add("%s has learnt %s from %s already.", ct.Who.Name, subject, source.Name)
	}
	return func() {
		p := ars.MustEdit[ars.Mortal](ct.Books, ct.Who.ID).AsPerson()
		p.Studied = append(p.Studied, ars.StudiedSource{Source: source.ID, Subject: subject})
	}
}

func readBook(ct *CharacterTurn, t *Task) Work {
	book := ct.openBook(t, ct.Who.Ways().ReadsAt)
	if book == nil {
		return Work{}
	}
	lesson := Lesson{Source: catalogue.Reading, Subject: book.Subject, Quality: calc.Term("", book.Quality), Ceiling: book.Level}
	if book.Tractatus {
		lesson.Ceiling, lesson.Then = ars.NoCeiling, ct.TeachesOnce(&book.Header, book.Subject)
		if catalogue.Same(book.Author, ct.Who.Name) {
			ct.Objections.Add("%s wrote %s, and learns nothing from it.", ct.Who.Name, book.Name)
		}
	}
	return ct.Study(t, lesson)
}

// openBook claims a task's book for someone who needs so much of its language. It gives nil for a book with no subject.
func (ct *CharacterTurn) openBook(t *Task, language int) *ars.Book {
	book, found := record.Find[*ars.Book](ct.Books, t.Book)
	if !found || book.Subject == "" {
		ct.Objections.Add("The book has no subject.")
		return nil
	}
	ct.Claim(&book.Header, ct.Who.ID)
	if book.Unwritten > 0 {
		ct.Objections.Add("%s is not finished.", book.Name)
	}
	if (book.Language != "" && ct.Who.AbilityScore(book.Language) < language) || ct.Who.AbilityScore("Artes Liberales") < 1 {
		ct.Objections.Add("Reading %s takes %s %d and Artes Liberales 1.",
			book.Name, cmp.Or(book.Language, "its language"), language)
	}
	return book
}

func (ct *CharacterTurn) reviewRange(what string, points, least, most int) {
	if points < least || points > most {
		ct.Objections.Add("%s gives %d to %d experience, and not %d.", what, least, most, points)
	}
}

func practise(ct *CharacterTurn, t *Task) Work {
	ct.reviewRange("Practice", t.Points.OrInt(4), 4, 8)
	return ct.Study(t, Lesson{
		Source: catalogue.Practice, Subject: t.Subject, Quality: calc.Term("", t.Points.OrInt(4)), Ceiling: ars.NoCeiling,
	})
}
