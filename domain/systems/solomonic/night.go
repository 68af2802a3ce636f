package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Closing books the end of a game night.
var Closing = &ritual.Procedure{
	Key: nightKey, Manual: seasonsPage, Name: "End a game night",
	About:   "Who was there, what happened, and experience, Confidence, vis and days away for each.",
	Endings: bookedEnding, Roomy: true,
	Blank: func() ritual.Setup { return &Night{} },
}

// Night is a game night as the GM sums it up.
type Night struct {
	Title, Story string
	Present      []Share
	Days         int
	// seated says that the planner's characters have been offered once.
	seated bool
}

// Share is what one character takes away. A second row gives them more.
type Share struct {
	Who                record.ID
	Subject            string
	Points, Confidence int
	Vis                Pawns
	Away               int
}

// Default makes any vis Vim.
func (s *Share) Default() { s.Vis.Form = Vim }

// Fields describes a share.
func (s *Share) Fields() []record.Field {
	return []record.Field{
		record.LinkTo("who", "Who", &s.Who, sahirKey, characterKey).Needed(),
		record.Int("points", "Experience", &s.Points, 0, 1000), subjectField("In", &s.Subject),
		record.Int("confidence", "Confidence", &s.Confidence, 0, 100),
		record.Int("pawns", "Pawns", &s.Vis.Pawns, 0, 1000), record.OneOf("art", "Of", &s.Vis.Form, visOptions),
		record.Int("days-away", "Days away", &s.Away, 0, longestSeason),
	}
}

// Fields describes the night.
func (n *Night) Fields() []record.Field {
	return append(record.Section("What happened",
		record.Line("title", "Title", &n.Title).Or("A game night"),
		record.Int("days", "Days that pass", &n.Days, 0, calendar.Year),
		record.Notes("story", "The story", &n.Story), record.Kept("seated", "", &n.seated),
	), record.Section("Who was there",
		record.Rows("present", "Who was there", "character", &n.Present).AtMost(100).Hinted("Add a character twice for a second subject or Art. Days away count as missed in this season."),
	)...)
}

// Adapt starts the list with those who have a row in Seasons.
func (n *Night) Adapt(view record.View) {
	const most = 12
	if !n.seated && len(n.Present) == 0 {
		rows := plannerRows(view)
		for _, row := range rows[:min(most, len(rows))] {
			n.Present = append(n.Present, Share{Who: row.Head().ID, Vis: Pawns{Form: Vim}})
		}
	}
	n.seated = true
}

// Check refuses experience in nothing.
func (n *Night) Check(record.View) (problems record.Problems) {
	for i, share := range n.Present {
		if share.Points > 0 && share.Subject == "" {
			problems = append(problems, record.Problem{Path: record.Path("present").Row(i).Child("subject"), Label: "In", Message: "name the art or Ability"})
		}
	}
	return problems
}

// Plan reads who was there.
func (n *Night) Plan(view record.View) ritual.Plan {
	night, title := *n, cmp.Or(n.Title, "A game night")
	night.Present = slices.Clone(n.Present)
	var objections, warnings ritual.Findings
	names := make([]string, len(n.Present))
	for i, share := range n.Present {
		who := sheetOf(view, share.Who)
		if art, isArt := who.artNamed(share.Subject); isArt && share.Points > 0 && !who.opened(art) {
			objections.Add("%s does not have %s.", who.Name, who.artName(art))
		}
		names[i] = who.Name
		if share.Points > 0 {
			who.doubtSubject(share.Subject, &warnings)
		}
	}
	return ritual.Plan{Title: title, Notes: n.Story, Objections: objections, Warnings: warnings, Play: func(r *ritual.Run) ritual.Outcome {
		for i, share := range night.Present {
			r.Say(sheet.Step{Title: names[i], Text: share.told()})
			r.Book(func(books *record.Books) { share.book(books, title) })
		}
		if night.Days > 0 {
			r.Book(func(books *record.Books) { rules.PassDays(books, night.Days) })
		}
		return Booked
	}}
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
	add(s.Vis.Pawns, handful{s.Vis}.String())
	add(s.Away, calc.Count(s.Away, "day")+" away")
	return cmp.Or(sheet.Sentence(sheet.Listed(gains)), "Was there.")
}

func (s Share) book(books *record.Books, title string) {
	who, found := books.Edit[mortal](s.Who)
	if !found {
		return
	}
	p := who.person()
	p.ConfidencePoints += s.Confidence
	if s.Points > 0 {
		gain(books, s.Who, s.Subject, s.Points, unlimited, title)
	}
	if s.Vis.Pawns > 0 {
		p.Vis.gain(books, s.Vis, "", Magic, title)
	}
	if s.Away > 0 {
		missDays(books, s.Who, s.Away)
	}
}

// missDays takes days from today's season, or from the next where that one is closed.
func missDays(books *record.Books, who record.ID, days int) {
	slot := rules.Slot{Who: who, Season: max(books.Today().SeasonStart(), rules.OpenSeason(books))}
	cell := seasonOf(books, slot)
	if cell == nil {
		cell = SeasonKind.New().(*Season)
		cell.Who, cell.Date = slot.Who, slot.Season
		books.Put(cell)
	}
	cell = edit[*Season](books, cell.ID)
	cell.Missed = min(longestSeason, cell.Missed+days)
}
