package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// innovate adds what bears on making a new effect: an experiment, and Inventive Genius.
func (b *bench) innovate(job *job, second string) {
	genius := 3
	if job.second = second; job.second != "" {
		genius = 6
		art, isArt := b.who.artNamed(job.second)
		if !slices.ContainsFunc(b.team, func(a *actor) bool { return (isArt && a.opened(art)) || (!isArt && a.ability(second) != nil) }) {
			b.objections.Add("%s has no %s to experiment with.", b.who.Name, job.second)
		} else if isArt && art == job.art {
			b.objections.Add("An experiment needs a second power, and %s is the first.", job.second)
		}
	}
	if b.who.Virtues.has(inventive) {
		job.terms = append(job.terms, calc.Term(inventive, genius))
	}
}

// The results of an experimental roll, from the best.
const (
	discovered = iota
	sideEffect
	storyEvent
	disaster
)

var experimentResults = []ritual.Option{
	{Key: "discovery", Label: "A discovery", Tone: sheet.Good},
	{Key: "side-effect", Label: "A side effect"},
	{Key: "story", Label: "A 0: a story event", Tone: sheet.Caution},
	{Key: "disaster", Label: "Disaster", Tone: sheet.Bad},
}

// discoveryTotal is what an experimental roll must reach.
const discoveryTotal = 12

// experiment rolls for each participant, and gives their results. A botch brings its Warping.
func (b *bench) experiment() (results []int) {
	for _, worker := range b.team {
		b.inScene(worker.ID, func(s *scene) {
			terms := []calc.Total{worker.defense(Astrology)}
			if worker.Virtues.has(inventive) {
				terms = append(terms, calc.Term(inventive, 3))
			}
			if len(b.team) > 1 {
				terms = append(terms, calc.Term("Participants", -len(b.team)))
			}
			bonus, botch := b.r.Total(calc.Sum("Experimental roll of "+worker.Name, terms...)), b.r.Total(b.at.magicalBotch(worker, 0))
			result, throw := b.r.Roll(ritual.Prompt{
				Key: "experiment", Title: "The experiment of " + worker.Name, Text: fmt.Sprintf("Die %s against %d.", calc.Signed(bonus.Value), discoveryTotal),
				Die: stressDie(botch), Options: experimentResults, Totals: []calc.Total{bonus, botch},
				Read: func(t dice.Throw) int {
					switch {
					case t.Botches > 0:
						return disaster
					case t.Value == 0:
						return storyEvent
					case t.Value+int(bonus.Value) >= discoveryTotal:
						return discovered
					}
					return sideEffect
				},
			})
			results = append(results, result)
			if result == disaster {
				s.backlash(max(1, throw.Botches), b.source("A disastrous experiment"), b.at)
			}
		})
	}
	return results
}

// conclude rolls a finished experiment into its report. It reports false for a disaster, which loses the work.
func (b *bench) conclude(told *report, found Discovery) bool {
	results := b.experiment()
	switch {
	case slices.Contains(results, disaster):
		*told = report{line: "Disaster", text: "The experiment is a disaster, and its work is lost.", tone: sheet.Bad}
		return false
	case slices.Contains(results, discovered):
		told.line, told.text = "A discovery", told.text+" A discovery about "+found.Second+" takes the place of the planned effect, for the GM to describe."
		if sahir, isSahir := b.books.Edit[*Sahir](b.who.ID); isSahir {
			sahir.Discoveries = append(sahir.Discoveries, found)
		}
	case slices.Equal(results, []int{storyEvent}):
		told.text += " The experiment brings a story event, for the GM to describe."
	default:
		told.text += " It has a side effect to do with " + found.Second + ", for the GM to describe."
	}
	return true
}

// stabilise repeats the experiment of a discovery.
func stabilise(b *bench, t *Task) job {
	naranj := naranjOf(b.books, t.Naranj)
	unstable := func(d Discovery) bool { return d.Naranj == naranj.ID && !d.Stable }
	job, at := b.naranjJob(naranj), slices.IndexFunc(b.who.Discoveries, unstable)
	if at < 0 {
		b.objections.Add("%s has no discovery from %s to stabilise.", b.who.Name, naranj.Name)
		return job
	}
	b.innovate(&job, b.who.Discoveries[at].Second)
	if b.who.Discoveries[at].Bound {
		job.ability = "Philosophiae"
	}
	job.do = func(int) report {
		if slices.ContainsFunc(b.experiment(), func(result int) bool { return result >= storyEvent }) {
			return report{line: "Not stabilised", text: "A 0 spoils it. It can be tried again.", tone: sheet.Caution}
		}
		sahir, points := edit[*Sahir](b.books, b.who.ID), magnitude(job.level)
		sahir.Discoveries[at].Stable = true
		warping := max(0, points-b.simpleDie("stabilising-warp", "Warping from the discovery", fmt.Sprintf("%d Warping Points, less the die.", points)))
		warp(b.books, sahir, warping, b.source("Stabilised a discovery"))
		sahir.Research = append(sahir.Research, Insight{t.Toward, record.Posting{Date: b.books.Today(), Amount: float64(points), Source: clip(b.source(naranj.Name))}})
		has, wanted := sahir.insightInto(t.Toward).points(), b.house.pointsFor(t.Toward)
		told := done(calc.Signed(points)+" Breakthrough", "%s stands at %d of %d points, for %s.", t.Toward, has, wanted, calc.Count(warping, "Warping Point"))
		if has >= wanted && !sahir.Virtues.has(string(t.Toward)) {
			sahir.Virtues = append(sahir.Virtues, Virtue{Name: string(t.Toward), Weight: FreeVirtue})
			told.line, told.text = "Breakthrough", told.text+" The breakthrough is made, and is now a Virtue."
		}
		return told
	}
	return job
}
