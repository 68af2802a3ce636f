package solomonic

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// CatchingUp books the seasons that one character was left behind in.
var CatchingUp = &ritual.Procedure{
	Key: catchUpKey, Manual: seasonsPage, Name: "Catch up on seasons",
	About:   "Book one character's undecided seasons in order, aging included.",
	Endings: bookedEnding,
	Blank:   func() ritual.Setup { return &Arrears{} },
}

// Arrears is a catching up as the GM lays it out.
type Arrears struct {
	Who  record.ID
	Idle bool
}

// Fields describes the catching up.
func (a *Arrears) Fields() []record.Field {
	return record.Section("Who is behind", record.LinkTo("who", "Who", &a.Who, sahirKey, characterKey).Needed(),
		idleField(&a.Idle).Hinted("Otherwise catching up stops at the first season with no plan."))
}

// undecided reads the cells that the campaign has left behind, the oldest first.
func undecided(view record.View) []*Season {
	return inTurn(record.All[*Season](view.Having(seasonKey, "waits", 1, float64(rules.OpenSeason(view)-1))))
}

func (a *Arrears) late(view record.View) []*Season {
	return slices.DeleteFunc(undecided(view), func(cell *Season) bool { return cell.Who != a.Who })
}

// inArrears gives those of one character's late seasons that come before the next that is booked, and
// the campaign as it would have stood for them.
func inArrears(view record.View, late []*Season) (run []*Season, then record.View) {
	ahead := bookedAfter(view, late[0])
	past, known := view.(record.Historian)
	if len(ahead) == 0 || !known {
		return late, view
	}
	books := record.OpenBooks(view, nil)
	annals{view, past}.unbook(books, late[0], math.MaxInt64)
	return slices.DeleteFunc(slices.Clone(late), func(cell *Season) bool { return cell.Date > ahead[0].Date }), books
}

// Check refuses someone who has nothing to catch up on.
func (a *Arrears) Check(view record.View) record.Problems {
	if len(a.late(view)) == 0 {
		return record.Problems{{Path: "who", Label: "Who", Message: record.NameOf(view, a.Who) + " has no undecided season behind"}}
	}
	return nil
}

// Plan forecasts the seasons.
func (a *Arrears) Plan(view record.View) ritual.Plan {
	late, name := a.late(view), cmp.Or(record.NameOf(view, a.Who), "Someone")
	if len(late) == 0 {
		return ritual.Plan{Title: name + " catches up", Play: func(*ritual.Run) ritual.Outcome { return Booked }}
	}
	late, then := inArrears(view, late)
	saga := readSaga(view, late[0].Date, late[len(late)-1].Date)
	saga.idling = a.Idle
	var foreseen []*stint
	trial := saga.over(then)
	trial.foresee(func(r *ritual.Run) { foreseen = trial.catchUp(r, late) })
	warnings := conflictsOf(foreseen)
	if last := foreseen[len(foreseen)-1]; last.left && len(last.cell.Tasks) == 0 {
		warnings.Add("%s has no plan, so catching up stops there. Plan it in Seasons, or book it as idle.", last.season.SeasonName())
	}
	return ritual.Plan{Title: name + " catches up", Warnings: warnings, Briefing: saga.briefing(foreseen, nil), Play: func(r *ritual.Run) ritual.Outcome {
		if !r.Settle(Booked) {
			return Booked
		}
		g := saga.over(then)
		var caught []*Season
		for _, s := range g.catchUp(r, late) {
			if cell, _ := record.Find[*Season](g.books, s.cell.ID); !s.left {
				caught = append(caught, cell)
			}
		}
		r.Value("booked", float64(len(caught)))
		if len(caught) == 0 {
			r.Book(func(books *record.Books) {
				books.Refuse(fmt.Errorf("%s is still undecided, so there is nothing to book", late[0].Name))
			})
			return Booked
		}
		g.post(r, g.books.Delta(), record.MergeOptions{Prevails: always})
		if past, known := view.(record.Historian); known {
			flagDoubted(r, annals{view, past}.doubts(caught, g.books, g.books.Delta()), name+" caught up")
		}
		return Booked
	}}
}

// catchUp plays seasons in order, and stops at the first that is left undecided.
func (g *saga) catchUp(r *ritual.Run, late []*Season) (stints []*stint) {
	for _, cell := range late {
		t := g.turn(r, cell.Date)
		s := t.play(cell, ritual.Script{})
		t.part()
		if s.left {
			return append(stints, s)
		}
		t.write(1)
		stints = append(stints, s)
	}
	return stints
}

func byCharacter(cells []*Season) (groups [][]*Season) {
	places := map[record.ID]int{}
	for _, cell := range cells {
		if _, seen := places[cell.Who]; !seen {
			places[cell.Who], groups = len(groups), append(groups, nil)
		}
		groups[places[cell.Who]] = append(groups[places[cell.Who]], cell)
	}
	return groups
}

// behindhand offers to catch up each character who has seasons waiting.
func behindhand(view record.View) (actions []sheet.Action) {
	for _, late := range byCharacter(undecided(view)) {
		label := fmt.Sprintf("%s: catch up on %s", record.NameOf(view, late[0].Who), calc.Count(len(late), "season"))
		actions = append(actions, action(label, catchUpKey, "who", late[0].Who))
	}
	return actions
}
