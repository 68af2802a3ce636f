package seasons

import (
	"cmp"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// EndingNight books the end of a game night.
var EndingNight = &ritual.Procedure{
	Key: ars.GameNightKey, Manual: ars.SeasonsPage, Name: "End a game night", Rulings: "When the saga is messy",
	About:   "Who was there, what happened, and experience, Confidence, vis and days away for each.",
	Endings: BookedEnding, Roomy: true,
	Blank: func() ritual.Setup { return &NightSetup{} },
}

// NightSetup is a game night as the GM sums it up.
type NightSetup struct {
	Title, Story string
	Present      []Share
	Days         int
	// seated says that the planner's characters have been offered once.
	seated bool
}

var (
	_ record.Adapter = (*NightSetup)(nil)
	_ record.Checker = (*NightSetup)(nil)
	_ ritual.Setup   = (*NightSetup)(nil)
)

// Share is what one character takes away. A second row gives them more.
type Share struct {
	Who                record.ID
	Subject            string
	Points, Confidence int
	Vis                ars.Pawns
	Away               int
}

var _ record.Defaulter = (*Share)(nil)

// Default makes any vis Vim.
func (s *Share) Default() { s.Vis.Form = ars.Vim }

// Fields describes a share.
func (s *Share) Fields() []record.Field {
	return []record.Field{
		record.LinkTo("who", "Who", &s.Who, ars.PersonKinds...).Needed(),
		record.Int("points", "Experience", &s.Points, 0, 1000), ars.SubjectField("subject", "In", &s.Subject),
		record.Int("confidence", "Confidence", &s.Confidence, 0, 100),
		record.Int("pawns", "Pawns", &s.Vis.Pawns, 0, 1000), record.OneOf("art", "Of", &s.Vis.Form, ars.VisOptions),
		record.Int("days-away", "Days away", &s.Away, 0, ars.LongestSeason),
	}
}

// Fields describes the night.
func (n *NightSetup) Fields() []record.Field {
	return append(
		record.Section("What happened",
			record.Line("title", "Title", &n.Title).Or("A game night"),
			record.Int("days", "Days that pass", &n.Days, 0, calendar.Year),
			record.Notes("story", "The story", &n.Story), record.Kept("seated", "", &n.seated),
		),
		record.Section("Who was there",
			record.Rows("present", "Who was there", "character", &n.Present).AtMost(100).
				Hinted("Add a character twice for a second subject or Art. Days away count as missed in this season."),
		)...,
	)
}

// Adapt starts the list with those who have a row in Seasons.
func (n *NightSetup) Adapt(view record.View) {
	const most = 12
	if !n.seated && len(n.Present) == 0 {
		rows := Rows(view)
		for _, row := range rows[:min(most, len(rows))] {
			n.Present = append(n.Present, Share{Who: row.Head().ID, Vis: ars.Pawns{Form: ars.Vim}})
		}
	}
	n.seated = true
}

// Check refuses experience in nothing.
func (n *NightSetup) Check(record.View) (problems record.Problems) {
	for i, share := range n.Present {
		if share.Points > 0 && share.Subject == "" {
			problems = append(problems, record.Problem{
				Path: record.Path("present").Row(i).Child("subject"), Label: "In", Message: "name the art or Ability",
			})
		}
	}
	return problems
}

// Plan reads who was there.
func (n *NightSetup) Plan(view record.View) ritual.Plan {
	night, title := *n, cmp.Or(n.Title, "A game night")
	night.Present = slices.Clone(n.Present)
	var objections, warnings ritual.Findings
	names := make([]string, len(n.Present))
	for i, share := range n.Present {
		who := ars.SheetOf(view, share.Who)
		names[i] = who.Name
		if share.Points > 0 {
			who.ReviewSubject(share.Subject, &objections, &warnings)
		}
		if share.Points > mostInOneSubject {
			warnings.Add("An adventure gives at most %d experience in one subject.", mostInOneSubject)
		}
	}
	return ritual.Plan{
		Title:      title,
		Notes:      n.Story,
		Objections: objections,
		Warnings:   warnings,
		Play: func(r *ritual.Run) ritual.Outcome {
			for i, share := range night.Present {
				r.Say(sheet.Step{Title: names[i], Text: share.told()})
				r.Book(func(books *record.Books) { share.book(books, title) })
			}
			if night.Days > 0 {
				r.Book(func(books *record.Books) { rules.PassDays(books, night.Days) })
			}
			return Booked
		},
	}
}

func (s Share) told() string {
	var gains []string
	add := func(amount int, words string) {
		if amount > 0 {
			gains = append(gains, words)
		}
	}
	add(s.Points, fmt.Sprintf("%d experience in %s", s.Points, s.Subject))
	add(s.Confidence, calc.Count(s.Confidence, "Confidence Point"))
	add(s.Vis.Pawns, ars.PawnList{s.Vis}.String())
	add(s.Away, calc.Count(s.Away, "day")+" away")
	return cmp.Or(sheet.Sentence(sheet.Listed(gains)), "Was there.")
}

func (s Share) book(books *record.Books, title string) {
	who, found := books.Edit[ars.Mortal](s.Who)
	if !found {
		return
	}
	p := who.AsPerson()
	p.ConfidencePoints += s.Confidence
	if s.Points > 0 {
		ars.GainExperience(books, s.Who, s.Subject, s.Points, ars.NoCeiling, title)
	}
	if s.Vis.Pawns > 0 {
		p.Vis.Gain(books, s.Vis, "", ars.Magic, title)
	}
	if s.Away > 0 {
		missDays(books, s.Who, s.Away)
	}
}

// missDays takes days from today's season, or from the next where that one is closed.
func missDays(books *record.Books, who record.ID, days int) {
	slot := rules.Slot{Who: who, Season: max(books.Today().SeasonStart(), rules.OpenSeason(books))}
	cell := cellToEdit(books, slot)
	cell.Missed = min(ars.LongestSeason, cell.Missed+days)
}
