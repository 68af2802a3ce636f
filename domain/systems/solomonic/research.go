package solomonic

import (
	"fmt"
	"maps"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Progress is points toward inventing a naranj. A project's points are the sum of its entries.
type Progress struct {
	Naranj record.ID
	record.Posting
	// Second is the other power, if the points came by experiment.
	Second string
}

// Fields describes an entry.
func (p *Progress) Fields() []record.Field {
	return append([]record.Field{record.LinkTo("naranj", "Naranj", &p.Naranj, naranjKey).Needed()}, append(p.Posting.Fields(), record.Kept("experiment", "", &p.Second))...)
}

// experimentOn is the second power of a project that began as an experiment, and so must end as one.
func (s *Sahir) experimentOn(naranj record.ID) (second string) {
	for _, entry := range s.Projects {
		if _, known := s.known(naranj); entry.Naranj == naranj && !known {
			second = entry.Second
		}
	}
	return second
}

// Tell gives the points and the naranj.
func (p *Progress) Tell(view record.View) string {
	return calc.Signed(p.Amount) + " toward " + record.NameOf(view, p.Naranj)
}

func (s *Sahir) progressOn(naranj record.ID) (ledger Ledger) {
	for _, entry := range s.Projects {
		if entry.Naranj == naranj {
			ledger = append(ledger, entry.Posting)
		}
	}
	return ledger
}

// Breakthrough names a way that magic can be improved.
type Breakthrough string

const (
	devices         = "Solomonic Devices"
	realmInitiation = "Hermetic Realm Initiation"
)

// The grades of breakthrough. A great one is Solomonic or Hermetic.
const (
	minorGrade = iota
	majorGrade
	greatGrade
)

var breakthroughGrades = map[Breakthrough]int{
	devices: minorGrade, "Hermetic True Names": minorGrade, spontaneous: majorGrade,
	independent: greatGrade, "Scientates Suleimanis": greatGrade, realmInitiation: greatGrade,
}

var breakthroughOptions = record.Named(slices.Sorted(maps.Keys(breakthroughGrades))...)

func (h *House) pointsFor(toward Breakthrough) int {
	return h.Breakthroughs[breakthroughGrades[toward]]
}

// Insight is Breakthrough Points.
type Insight struct {
	Toward Breakthrough
	record.Posting
}

// Default aims new points at the nearest breakthrough.
func (i *Insight) Default() { i.Toward = devices }

// Fields describes an entry.
func (i *Insight) Fields() []record.Field {
	return append([]record.Field{record.OneOf("toward", "Toward", &i.Toward, breakthroughOptions)}, i.Posting.Fields()...)
}

// Tell gives the points and their aim.
func (i *Insight) Tell(record.View) string {
	return calc.Signed(i.Amount) + " toward " + string(i.Toward)
}

func (p *Person) insightInto(toward Breakthrough) (ledger Ledger) {
	for _, entry := range p.Research {
		if entry.Toward == toward {
			ledger = append(ledger, entry.Posting)
		}
	}
	return ledger
}

// Discovery is what an experiment found in place of its effect.
type Discovery struct {
	Naranj record.ID
	Second string
	// Bound says that the effect was being bound, and not invented.
	Bound, Stable bool
}

// Fields describes a discovery.
func (d *Discovery) Fields() []record.Field {
	return []record.Field{
		record.LinkTo("naranj", "Found while making", &d.Naranj, naranjKey).Needed(), subjectField("With the second power", &d.Second),
		record.Flag("bound", "In a binding", &d.Bound), record.Flag("stable", "Stabilised", &d.Stable),
	}
}

// Lesson is a source that teaches a subject once, and has.
type Lesson struct {
	Source  record.ID
	Subject string
}

// Fields describes a lesson.
func (l *Lesson) Fields() []record.Field {
	return []record.Field{record.LinkTo("source", "Tractatus or jinni", &l.Source, bookKey, spiritKey).Needed(), subjectField("Subject", &l.Subject)}
}

// projectTable lists what a sahir is in the middle of.
func (s *Sahir) projectTable(builder sheet.Builder) (table sheet.Table) {
	var listed []record.ID
	for _, entry := range s.Projects {
		naranj := naranjOf(builder, entry.Naranj)
		// A summoning spell's level is a spirit's Might.
		if _, known := s.known(naranj.ID); known || slices.Contains(listed, naranj.ID) || !builder.Knows(naranj.ID) || (naranj.Spirit != "" && builder.Audience == sheet.Players) {
			continue
		}
		listed = append(listed, naranj.ID)
		if points := record.Balance("Points", s.progressOn(naranj.ID)); points.Value > 0 {
			table.Row(builder.Link(naranj.ID), ledgerCell(builder, points).Saying(fmt.Sprintf("%s of %d points", calc.Format(points.Value), naranj.Level)))
		}
	}
	for _, discovery := range s.Discoveries {
		if !discovery.Stable && builder.Knows(discovery.Naranj) {
			table.Row(builder.Link(discovery.Naranj), sheet.Words("a discovery, to be stabilised"))
		}
	}
	return s.addResearch(builder, table)
}

func (p *Person) addResearch(builder sheet.Builder, table sheet.Table) sheet.Table {
	for _, option := range breakthroughOptions {
		toward := Breakthrough(option.Key)
		if points := record.Balance("Breakthrough Points", p.insightInto(toward)); points.Value > 0 {
			table.Row(sheet.Words(option.Label), ledgerCell(builder, points).Saying(fmt.Sprintf("%s of %d points", calc.Format(points.Value), houseOf(builder).pointsFor(toward))))
		}
	}
	return table
}
