package solomonic

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// stint is one character's season in play.
type stint struct {
	*turn
	cell *Season
	who  *actor

	objections, warnings ritual.Findings
	// claims are what the stint will have the use of, if it goes ahead.
	claims map[record.ID]record.ID
	// art is that of its lab work.
	art Art
	// penned is the levels of lab text written so far.
	penned int

	// discreet says that every figure of the season would tell players a secret.
	discreet bool
	// left says that the season was not booked.
	left    bool
	result  Result
	reports []report
	steps   []ritual.Step
}

// chore is work that needs no lab total.
type chore struct {
	// title replaces the task's own, and exposure is the subject that it gives some of.
	title, exposure string
	do              func() report
}

// report is what came of one activity.
type report struct {
	// line fits in a cell, and text is the whole of it.
	line, text string
	tone       sheet.Tone
	// secret marks one whose figures would tell players a spirit's Might.
	secret bool
	// project is what the activity worked toward. Wanting is the seasons that it still needs at this rate.
	project record.ID
	wanting int
}

func done(line, format string, figures ...any) report {
	return report{line: line, text: fmt.Sprintf(format, figures...), tone: sheet.Good}
}

func fallsShort(format string, figures ...any) report {
	return report{line: "Falls short", text: sheet.Capital(fmt.Sprintf(format, figures...)), tone: sheet.Bad}
}

// leastDays is the work without which someone has taken no part in a season.
const leastDays = 10

func (s *stint) play() {
	if s.left = !s.who.real(); s.left { // a replay can meet a season whose character is not in that past
		s.objections.Add("The character of %s was not in the campaign then.", s.cell.Name)
		return
	}
	missed := s.missed(s.cell.Who)
	away := !s.house.takesPart(missed)
	if s.left = len(s.cell.Tasks) == 0 && !s.idling && !away && s.who.worst() != Fatal; s.left {
		return
	}
	s.result.Title = cmp.Or(s.cell.title(s.books), "Idle")
	s.r.BeginPart(s.who.Name + ", " + s.season.SeasonName())
	switch {
	case s.who.worst() == Fatal:
		s.result.Title = "Dead"
		s.tell(report{text: s.who.Name + " is dead.", tone: sheet.Faint})
		return
	case away:
		s.absent(missed)
	case len(s.cell.Tasks) > 0:
		s.undertake()
	default:
		s.tell(report{tone: sheet.Faint})
	}
	s.books.MoveTo(s.lastDay())
	if !s.left && s.season.Season() == calendar.Winter {
		s.winter()
	}
}

func (s *stint) absent(missed calc.Total) {
	lost := report{text: "The season is lost.", tone: sheet.Faint}
	s.result.Title = missed.Terms[len(missed.Terms)-1].Label
	if len(s.cell.Tasks) > 0 {
		lost = fallsShort("%s is %s for all but %s, so the plan is lost: %s.", s.who.Name, strings.Replace(strings.ToLower(s.result.Title), "bayna", "Bayna", 1),
			calc.Count(max(0, s.house.WorkDays-int(missed.Value)), "work day"), s.cell.title(s.books))
	}
	lost.secret = true
	s.tell(lost)
}

func (s *stint) undertake() {
	first := activityOf(s.cell.activity())
	s.review(first)
	exposure, work := s.prepare(first)
	if !s.permitted() {
		return
	}
	maps.Copy(s.users, s.claims)
	work()
	s.books.MoveTo(s.lastDay())
	if first.exposes {
		s.expose(exposure)
	}
}

// prepare names the rules that the plan breaks, and gives the work itself.
func (s *stint) prepare(first *activity) (exposure string, work func()) {
	var tasks []*Task
	for i := range s.cell.Tasks {
		if task := &s.cell.Tasks[i]; slices.ContainsFunc(tasks, task.repeats) {
			s.objections.Add("“%s” is planned twice, and is done once.", task.Tell(s.books))
		} else if i == 0 || (first.family != 0 && activityOf(task.Activity).family == first.family) {
			tasks = append(tasks, task)
		} else {
			s.objections.Add("“%s” cannot share a season with “%s”.", task.Tell(s.books), s.cell.Tasks[0].Tell(s.books))
		}
	}
	if first.job != nil {
		bench := s.bench(tasks)
		return bench.exposure(), bench.work
	}
	var chores []chore
	for _, task := range tasks {
		chores = append(chores, activityOf(task.Activity).chore(s, task))
	}
	s.result.Title = cmp.Or(chores[0].title, s.result.Title)
	return chores[0].exposure, func() {
		for _, chore := range chores {
			s.books.MoveTo(s.lastDay())
			if chore.do != nil {
				s.tell(chore.do())
			}
		}
	}
}

func (s *stint) review(first *activity) {
	who := s.who
	if who.worst() == Incapacitating && first.key != idle {
		s.objections.Add("%s is incapacitated.", who.Name)
	}
	if episode, away := record.Find[*Episode](s.books, sheetOf(s.books, who.ID).Bayna); away && episode.Returns <= s.lastDay() {
		s.warnings.Add("%s is in Bayna until %s, and the return is still to be played.", who.Name, episode.Returns)
	}
	taken, served, planned := 0, false, 0
	for season := s.house.yearOf(s.season); season <= s.season; season = season.NextSeason() {
		if cell := cellOf(s.cells[season], who.ID); cell != nil && len(cell.Tasks) > 0 {
			planned, served = planned+1, served || cell.activity() == serve
			if cell.free() {
				taken++
			}
		}
	}
	if free := who.FreeSeasons.OrInt(who.means().freeSeasons); taken > free && s.cell.free() {
		s.warnings.Add("%s has %s a year, and this makes %d.", who.Name, calc.Count(free, "free season"), taken)
	}
	if planned == 4 && !served && who.Virtues.has("Sahir") {
		s.warnings.Add("%s owes the Suhhar a season each year, and gives none in this one.", who.Name)
	}
}

// claim asks for the use of a laboratory, a spirit or a book.
func (s *stint) claim(thing *record.Header, user *actor) {
	if other, taken := s.users[thing.ID]; taken && other != user.ID {
		s.objections.Add("%s is with %s this season.", thing.Name, record.NameOf(s.books, other))
	}
	if s.claims == nil {
		s.claims = map[record.ID]record.ID{}
	}
	s.claims[thing.ID] = user.ID
}

// permitted puts the broken rules to the GM, and reports whether the work goes ahead.
func (s *stint) permitted() bool {
	if len(s.objections) == 0 {
		return true
	}
	broken := strings.Join(s.objections, " ")
	if s.cell.Overrule {
		s.r.Say(sheet.Step{Title: "A rule is set aside", Ruling: "Overruled: " + broken})
		s.objections = nil
		return true
	}
	switch s.r.Choose(ritual.Prompt{Key: "objection", Title: "The rules forbid the season of " + s.who.Name, Text: broken, Secret: true, Options: []ritual.Option{
		{Key: "leave", Label: "Leave it undecided"}, {Key: "waste", Label: "Let it go to waste"}, {Key: "anyway", Label: "Do it anyway", Breaks: broken},
	}}) {
	case "anyway":
		return true
	case "waste":
		s.tell(report{line: "Wasted", text: "The season comes to nothing.", tone: sheet.Bad})
	default:
		s.left = true
	}
	return false
}

// tell puts a report in the transcript and the cell.
func (s *stint) tell(told report) {
	if told == (report{}) {
		return
	}
	s.reports = append(s.reports, told)
	s.r.Say(sheet.Step{Title: s.result.Title, Result: cmp.Or(told.line, "Done"), Text: told.text, Tone: told.tone, Secret: told.secret})
	s.result.Line = sheet.Dotted(s.result.Line, told.line)
	if s.result.Tone != sheet.Bad {
		s.result.Tone = told.tone
	}
	s.note(told.text)
}

// aside notes something that the season brought besides its work.
func (s *stint) aside(title, text string) {
	s.r.Say(sheet.Step{Title: title, Text: text})
	s.note(title + ": " + text)
}

func (s *stint) note(text string) {
	if text != "" {
		s.result.Notes = append(s.result.Notes, text)
	}
}

// source is what the season's ledger entries are put down to.
func (s *stint) source(what string) string { return what + ", " + s.season.SeasonName() }

func (s *stint) expose(usual string) {
	subject := cmp.Or(s.cell.Exposure, usual, s.who.trade())
	if subject == "" {
		s.warnings.Add("Name a subject for the exposure of %s, or it is lost.", s.who.Name)
		return
	}
	gained := gain(s.books, s.who.ID, subject, 2, unlimited, s.source("Exposure"))
	if s.result.Line == "" {
		s.result.Line, s.result.Tone = gained, sheet.Faint
	}
	s.aside("Exposure", gained+".")
}

// create adds a record that the season brings into being.
func (s *stint) create(rec record.Record, name string) {
	s.made++
	head := rec.Head()
	head.ID, head.Name = record.ID(fmt.Sprintf("%s-%s-%d", s.maker, head.Kind.Key, s.made)), clip(name)
	s.books.File(rec)
}

// inScene plays rolls as the table's procedures do, and books what they cost at once.
func (s *stint) inScene(who record.ID, play func(*scene)) {
	scene := s.actor(who).scene(s.r)
	scene.confidence = 0 // which no season-long roll can take
	s.r.Inner(foreseeing, func(*ritual.Run) ritual.Outcome {
		play(scene)
		return Booked
	})
	s.r.Flush(s.books)
}

func (s *stint) simpleDie(key, title, text string) int {
	return s.r.Measure(ritual.Prompt{Key: key, Title: title, Text: text, Die: dice.Simple}, strconv.Itoa)
}
