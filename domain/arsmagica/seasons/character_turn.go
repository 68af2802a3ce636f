package seasons

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// CharacterTurn is one character's season in play.
type CharacterTurn struct {
	*Turn
	Cell *Season
	Who  ars.Actor

	Objections, Warnings ritual.Findings
	// claims are what the stint will have the use of, if it goes ahead.
	claims map[record.ID]record.ID
	// SharedExposure gives the subject of an assistant's exposure. Lab work sets it.
	SharedExposure func(assistant record.ID) string
	// LevelsWritten is the levels of lab text written so far.
	LevelsWritten int

	// Secret says that every figure of the season would tell players a secret.
	Secret bool
	// Undecided says that the season was not booked.
	Undecided bool
	Result    Result
	reports   []Report
	steps     []ritual.Step
}

// Work is work that needs no lab total.
type Work struct {
	// Title replaces the task's own, and exposure is the subject that it gives some of.
	Title, Exposure string
	Do              func() Report
}

// Report is what came of one activity.
type Report struct {
	// Line fits in a cell, and text is the whole of it.
	Line, Text string
	Tone       sheet.Tone
	// Secret marks one whose figures would tell players a spirit's Might.
	Secret bool
	// Project is what the activity worked toward. Wanting is the seasons that it still needs at this rate.
	Project     record.ID
	SeasonsLeft int
}

func Done(line, format string, figures ...any) Report {
	return Report{Line: line, Text: fmt.Sprintf(format, figures...), Tone: sheet.Good}
}

func FallsShort(format string, figures ...any) Report {
	return Report{Line: "Falls short", Text: sheet.Capital(fmt.Sprintf(format, figures...)), Tone: sheet.Bad}
}

func (s *CharacterTurn) play() {
	// A replay can meet a season whose character did not exist yet.
	if s.Undecided = !s.Who.OnRecord(); s.Undecided {
		s.Objections.Add("The character of %s was not in the campaign then.", s.Cell.Name)
		return
	}
	missed := s.Missed(s.Cell.Who)
	away := !s.House.TakesPart(missed)
	if s.Undecided = len(s.Cell.Tasks) == 0 && !s.idleIfUnplanned && !away && s.Who.Worst() != ars.Fatal; s.Undecided {
		return
	}
	s.Result.Title = cmp.Or(s.Cell.title(s.Books), "Idle")
	s.Run.BeginPart(s.Who.Name + ", " + s.Season.SeasonName())
	switch {
	case s.Who.Worst() == ars.Fatal:
		s.Result.Title = "Dead"
		s.Report(Report{Text: s.Who.Name + " is dead.", Tone: sheet.Faint})
		return
	case away:
		s.absent(missed)
	case len(s.Cell.Tasks) > 0:
		s.doPlan()
	default:
		s.Report(Report{Tone: sheet.Faint})
	}
	s.Books.MoveTo(s.LastDay())
	if !s.Undecided && s.Season.Season() == calendar.Winter {
		s.winter()
	}
}

func (s *CharacterTurn) absent(missed calc.Total) {
	lost := Report{Text: "The season is lost.", Tone: sheet.Faint}
	s.Result.Title = missed.Terms[len(missed.Terms)-1].Label
	if len(s.Cell.Tasks) > 0 {
		lost = FallsShort("%s is %s for all but %s, so the plan is lost: %s.",
			s.Who.Name, strings.ToLower(s.Result.Title[:1])+s.Result.Title[1:],
			calc.Count(max(0, s.House.WorkDays-int(missed.Value)), "work day"), s.Cell.title(s.Books))
	}
	lost.Secret = true
	s.Report(lost)
}

func (s *CharacterTurn) doPlan() {
	first := ActivityOf(s.Cell.Activity())
	s.review(first)
	exposure, work := s.prepare(first)
	if !s.permitted() {
		return
	}
	maps.Copy(s.Users, s.claims)
	work()
	s.Books.MoveTo(s.LastDay())
	if first.Exposes {
		s.expose(exposure)
	}
}

// prepare names the rules that the plan breaks, and gives the work itself.
func (s *CharacterTurn) prepare(first *Activity) (exposure string, work func()) {
	var tasks []*Task
	for i := range s.Cell.Tasks {
		if task := &s.Cell.Tasks[i]; slices.ContainsFunc(tasks, task.repeats) {
			s.Objections.Add("“%s” is planned twice, and is done once.", task.Tell(s.Books))
		} else if i == 0 || (first.Family != "" && ActivityOf(task.Activity).Family == first.Family) {
			tasks = append(tasks, task)
		} else {
			s.Objections.Add("“%s” cannot share a season with “%s”.", task.Tell(s.Books), s.Cell.Tasks[0].Tell(s.Books))
		}
	}
	if first.PrepareTogether != nil {
		return first.PrepareTogether(s, tasks)
	}
	var works []Work
	for _, task := range tasks {
		works = append(works, ActivityOf(task.Activity).Prepare(s, task))
	}
	s.Result.Title = cmp.Or(works[0].Title, s.Result.Title)
	return works[0].Exposure, func() {
		for _, one := range works {
			s.Books.MoveTo(s.LastDay())
			if one.Do != nil {
				s.Report(one.Do())
			}
		}
	}
}

func (s *CharacterTurn) review(first *Activity) {
	who := s.Who
	if who.Worst() == ars.Incapacitating && first.Key != Idle {
		s.Objections.Add("%s is incapacitated.", who.Name)
	}
	var year []*Season
	taken := 0
	for season := s.House.YearOf(s.Season); season <= s.Season; season = season.NextSeason() {
		if cell := cellOf(s.cells[season], who.ID); cell != nil && len(cell.Tasks) > 0 {
			if year = append(year, cell); cell.free() {
				taken++
			}
		}
	}
	if free := who.FreeSeasons.OrInt(who.Means().FreeSeasons); taken > free && s.Cell.free() {
		s.Warnings.Add("%s has %s a year, and this makes %d.", who.Name, calc.Count(free, "free season"), taken)
	}
	for _, tradition := range seasonTraditions {
		tradition.Review(s, year)
	}
}

// Claim asks for the use of a laboratory, a spirit or a book.
func (s *CharacterTurn) Claim(thing *record.Header, user record.ID) {
	if other, taken := s.Users[thing.ID]; taken && other != user {
		s.Objections.Add("%s is with %s this season.", thing.Name, record.NameOf(s.Books, other))
	}
	if s.claims == nil {
		s.claims = map[record.ID]record.ID{}
	}
	s.claims[thing.ID] = user
}

// permitted puts the broken rules to the GM, and reports whether the work goes ahead.
func (s *CharacterTurn) permitted() bool {
	if len(s.Objections) == 0 {
		return true
	}
	broken := strings.Join(s.Objections, " ")
	if s.Cell.Overrule {
		s.Run.Say(sheet.Step{Title: "A rule is set aside", Ruling: "Overruled: " + broken})
		s.Objections = nil
		return true
	}
	switch s.Run.Choose(ritual.Prompt{Key: "objection", Title: "The rules forbid the season of " +
		s.Who.Name, Text: broken, Secret: true, Options: []ritual.Option{
		{Key: "leave", Label: "Leave it undecided"},
		{Key: "waste", Label: "Let it go to waste"},
		{Key: "anyway", Label: "Do it anyway", Breaks: broken},
	}}) {
	case "anyway":
		return true
	case "waste":
		s.Report(Report{Line: "Wasted", Text: "The season comes to nothing.", Tone: sheet.Bad})
	default:
		s.Undecided = true
	}
	return false
}

// Report puts a report in the transcript and the cell.
func (s *CharacterTurn) Report(told Report) {
	if told == (Report{}) {
		return
	}
	s.reports = append(s.reports, told)
	s.Run.Say(sheet.Step{
		Title: s.Result.Title, Result: cmp.Or(told.Line, "Done"), Text: told.Text, Tone: told.Tone, Secret: told.Secret,
	})
	s.Result.Line = sheet.Dotted(s.Result.Line, told.Line)
	if s.Result.Tone != sheet.Bad {
		s.Result.Tone = told.Tone
	}
	s.note(told.Text)
}

// aside notes something that the season brought besides its work.
func (s *CharacterTurn) aside(title, text string) {
	s.Run.Say(sheet.Step{Title: title, Text: text})
	s.note(title + ": " + text)
}

func (s *CharacterTurn) note(text string) {
	if text != "" {
		s.Result.Notes = append(s.Result.Notes, text)
	}
}

// LedgerSource is what the season's ledger entries are put down to.
func (s *CharacterTurn) LedgerSource(what string) string { return what + ", " + s.Season.SeasonName() }

// exposureExperience is what a season of using a subject teaches of it.
const exposureExperience = 2

func (s *CharacterTurn) expose(usual string) {
	subject := cmp.Or(s.Cell.Exposure, usual, s.Who.Trade())
	if subject == "" {
		s.Warnings.Add("Name a subject for the exposure of %s, or it is lost.", s.Who.Name)
		return
	}
	gained := ars.GainExperience(s.Books, s.Who.ID, subject,
		exposureExperience, ars.NoCeiling, s.LedgerSource("Exposure"))
	if s.Result.Line == "" {
		s.Result.Line, s.Result.Tone = gained, sheet.Faint
	}
	s.aside("Exposure", gained+".")
}

// Create adds a record that the season brings into being.
func (s *CharacterTurn) Create(rec record.Record, name string) {
	s.recordsMade++
	head := rec.Head()
	head.ID, head.Name = record.ID(fmt.Sprintf("%s-%s-%d", s.cellID, head.Kind.Key, s.recordsMade)), ars.ClipLine(name)
	s.Books.File(rec)
}

// Resolve plays a scene's rolls as the table's procedures do, and books what they cost at once.
func (s *CharacterTurn) Resolve(scene *checks.Scene, play func()) {
	scene.Confidence = 0 // a roll that stands for a whole season cannot take any
	s.Run.Inner(innerProcedure, func(*ritual.Run) ritual.Outcome {
		play()
		return Booked
	})
	s.Run.Flush(s.Books)
}

func (s *CharacterTurn) SimpleDie(key, title, text string) int {
	return s.Run.Measure(ritual.Prompt{Key: key, Title: title, Text: text, Die: dice.Simple}, strconv.Itoa)
}

// Receive puts vis in the worker's own purse, or in the one that the plan names.
func (s *CharacterTurn) Receive(some ars.Pawns, object string, realm ars.Realm, what string) {
	owner := ars.MustEdit[ars.VisOwner](s.Books, cmp.Or(s.Books.Existing(s.Cell.VisFrom), s.Who.ID))
	if some.Pawns > 0 {
		owner.VisLedger().Gain(s.Books, some, object, realm, s.LedgerSource(what))
	}
}
