package solomonic

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// SeasonKind is the kind of the planner's cells.
var SeasonKind = &record.Kind{
	Key: seasonKey, Name: "Season", Plural: "Seasons", Minor: true,
	About:   "One character's season: planned, booked, or entered as history.",
	Columns: []string{"season"}, Indexed: []string{"waits"},
	Blank: func() record.Record { return &Season{State: rules.CellPlanned} },
}

var stateOptions = []record.Option{
	{Key: string(rules.CellPlanned), Label: "A plan, to be booked"},
	{Key: string(rules.CellHistory), Label: "History, which changes no totals"},
	{Key: string(rules.CellBooked), Label: "Booked"},
}

// Season is what one character does in one season.
type Season struct {
	record.Header
	Who   record.ID
	Date  calendar.Date
	State rules.CellState
	Agenda
	// Upshot is the GM's account of a season that is history.
	Upshot string
	Result Result
	// Doubt says why a booked season may no longer be right.
	Doubt string
}

// Agenda is the plan of a season.
type Agenda struct {
	Tasks              []Task
	Lab, Spirit        record.ID
	Strength, Offering record.Optional
	ExtraTime          int
	Vis                handful
	Renew              bool
	Duties             []Promise
	Missed, Modifier   int
	ModifierFor        string
	Exposure           string
	Specialty          bool
	VisFrom            record.ID
	Overrule           bool
}

// Result is what came of a booked season.
type Result struct {
	Title string      `json:"title,omitempty"`
	Line  string      `json:"line,omitempty"`
	Tone  sheet.Tone  `json:"tone,omitempty"`
	Total *calc.Total `json:"total,omitempty"`
	Notes []string    `json:"notes,omitempty"`
	// Aged is what came of its Aging roll.
	Aged string `json:"aged,omitempty"`
	// Script holds the season's dice and choices, which an amendment keeps.
	Script ritual.Script `json:"script,omitzero"`
	// Late counts the times that it was caught up on or amended.
	Late int `json:"late,omitempty"`
}

// fields describes the plan. History has activities, and nothing that bears on their figures.
func (a *Agenda) fields(worked bool) []record.Field {
	first := activityOf(a.activity())
	spirited := worked && (first.family == labFamily || first.family == lessonFamily || first.key == studyJinni)
	summons := spirited && !a.Strength.Set
	return slices.Concat(
		record.Section("Activities", record.Rows("activities", "Activities", "activity", &a.Tasks).AtMost(20)),
		record.Section("How the season goes",
			record.LinkTo("spirit", "The season's spirit", &a.Spirit, spiritKey).Or("the best at hand").When(spirited),
			record.OptionalInt("strength", "Summoning Strength", &a.Strength, -1000, 1000).Or("by the rules").When(spirited),
			record.LinkTo("laboratory", "Laboratory", &a.Lab, laboratoryKey).Or("their own").When((spirited && first.key != studyJinni) || first.key == setUpLab),
			record.Int("days-missed", "Work days missed", &a.Missed, 0, longestSeason).When(worked),
			record.Line("exposure", "Exposure in", &a.Exposure, usualSubjects...).Or("what the work uses").When(worked && first.exposes),
			record.Flag("overrule", "Do it anyway, whatever rule it breaks", &a.Overrule).When(worked && len(a.Tasks) > 0),
		),
		record.FoldedSection("The summoning, the bargain and finer points",
			record.Int("extra-time", "Extra quarter hours summoning", &a.ExtraTime, 0, float64(unconscious-1)).When(summons).Hinted("Each gives +5 Penetration, for a botch die."),
			a.Vis.field("summoning-vis", "Vis for the summoning").When(summons),
			record.Flag("renew", "Renew a bargain that ends too soon", &a.Renew).When(summons),
			record.OptionalInt("offering", "Pawns offered", &a.Offering, 0, 200).Or("the norm, if to hand").When(summons),
			record.Rows("duties", "Duties accepted", "duty", &a.Duties).AtMost(20).When(summons),
			record.Int("modifier", "Modifier to the lab total", &a.Modifier, -1000, 1000).When(spirited),
			record.Line("modifier-for", "What it is for", &a.ModifierFor).Or("the GM's word").When(spirited),
			record.Flag("specialty", "The Ability's specialty applies", &a.Specialty).When(spirited),
			purseField(&a.VisFrom).When(spirited),
		),
	)
}

// copied gives a plan that shares nothing with this one.
func (a *Agenda) copied() Agenda {
	plan := *a
	plan.Vis, plan.Duties, plan.Tasks = slices.Clone(a.Vis), slices.Clone(a.Duties), slices.Clone(a.Tasks)
	for i := range plan.Tasks {
		task := &plan.Tasks[i]
		task.Gains, task.Vis = slices.Clone(task.Gains), slices.Clone(task.Vis)
	}
	return plan
}

// activity is that of the first task, or empty for none.
func (a *Agenda) activity() Activity {
	if len(a.Tasks) == 0 {
		return ""
	}
	return a.Tasks[0].Activity
}

// free reports whether the plan uses up a free season.
func (a *Agenda) free() bool {
	return !slices.Contains([]Activity{"", work, serve, idle}, a.activity())
}

// Fields describes a season. The plan of a booked one is changed only by amending it.
func (s *Season) Fields() []record.Field {
	booked, plan := s.State == rules.CellBooked, s.fields(s.State == rules.CellPlanned)
	for i := range plan {
		plan[i].Idle = plan[i].Idle || booked
	}
	return slices.Concat(
		record.Section("Whose season",
			record.LinkTo("who", "Who", &s.Who, sahirKey, characterKey).Needed().When(!booked),
			record.Date("season", "Season", &s.Date).Needed().Or("as Spring 1220").When(!booked),
			record.OneOf("state", "It is", &s.State, stateOptions).When(!booked).Offering(func(key string) bool { return key != string(rules.CellBooked) }),
			record.Line("upshot", "What came of it", &s.Upshot).When(s.State == rules.CellHistory),
			record.Kept("result", "Result", &s.Result), record.Kept("doubt", "Doubt", &s.Doubt), s.waitsField(),
		), plan)
}

// waitsField ranks a plan by its season, so that the few that were left behind are found without the rest.
func (s *Season) waitsField() record.Field {
	return record.Field{Key: "waits", Idle: true, Value: record.Number{Max: math.MaxInt32, Derived: true, Put: func(record.Optional) {}, Get: func() record.Optional {
		if s.State != rules.CellPlanned {
			return record.Given(0)
		}
		return record.Given(int(s.Date))
	}}}
}

// Tidy names the season.
func (s *Season) Tidy(view record.View) {
	if s.Date = s.Date.SeasonStart(); s.Who != "" && s.Date != 0 {
		s.Name = clip(record.NameOf(view, s.Who) + ", " + s.Date.SeasonName())
	}
}

// Check refuses a second plan for one season, and any change to what was booked but by amending it.
func (s *Season) Check(view record.View) record.Problems {
	if wasBooked := s.Result.Title != ""; wasBooked != (s.State == rules.CellBooked) {
		return record.Problems{{Path: "state", Label: "State", Message: "a season is booked by advancing, and then changed by amending or undoing it"}}
	}
	for _, other := range seasonsAt(view, s.Date.SeasonStart()) {
		if other.Who == s.Who && other.ID != s.ID {
			return record.Problems{{Path: "season", Label: "Season", Message: fmt.Sprintf("there is a season “%s” already", other.Name)}}
		}
	}
	return nil
}

// CheckDelete keeps a booked season, whose gains would stay and could then be booked again.
func (s *Season) CheckDelete() error {
	if s.State == rules.CellBooked {
		return fmt.Errorf("%s is booked, and its gains are on the sheet; amend it to be idle instead", s.Name)
	}
	return nil
}

func seasonsAt(view record.View, season calendar.Date) []*Season {
	return record.All[*Season](view.Having(seasonKey, "season", float64(season), float64(season)))
}

// seasonOf finds the cell in a slot, or gives nil.
func seasonOf(view record.View, slot rules.Slot) *Season {
	return cellOf(seasonsAt(view, slot.Season), slot.Who)
}

func cellOf(cells []*Season, who record.ID) *Season {
	if i := slices.IndexFunc(cells, func(cell *Season) bool { return cell.Who == who }); i >= 0 {
		return cells[i]
	}
	return nil
}

func (s *Season) slot() rules.Slot { return rules.Slot{Who: s.Who, Season: s.Date} }

// Tells gives everyone and everything that the season names.
func (s *Season) Tells() (ids []record.ID) {
	for _, link := range record.Links(s) {
		ids = append(ids, link.Target())
	}
	return ids
}

// Summary gives the first activity and the state.
func (s *Season) Summary() string {
	if len(s.Tasks) == 0 {
		return cmp.Or(s.Result.Title, "Undecided")
	}
	return sheet.Dotted(activityOf(s.activity()).label, string(s.State))
}

// title says what the season is spent on.
func (a *Agenda) title(view record.View) string {
	titles := make([]string, len(a.Tasks))
	for i := range a.Tasks {
		titles[i] = a.Tasks[i].Tell(view)
	}
	return strings.Join(titles, "; ")
}

// copyPlan gives a slot the plan of a cell. The days missed belong to the season, and stay.
func copyPlan(books *record.Books, from record.ID, to rules.Slot) error {
	source, found := record.Find[*Season](books, from)
	if !found {
		return record.ErrGone
	}
	cell := SeasonKind.New().(*Season)
	if old := seasonOf(books, to); old != nil && old.State == rules.CellBooked {
		return fmt.Errorf("%s is booked; amend it instead", old.Name)
	} else if old != nil {
		cell = edit[*Season](books, old.ID)
	} else if to.Season < rules.OpenSeason(books) {
		cell.State = rules.CellHistory
	}
	plan := source.copied()
	plan.Missed = cell.Missed
	cell.Who, cell.Date, cell.Agenda = to.Who, to.Season, plan
	books.Put(cell)
	return nil
}
