package lab

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/bayna"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// addExperiment marks the making of a new effect, with any experiment.
func (p *project) addExperiment(job *job, second string) {
	if job.second, job.creates = second, true; job.second != "" {
		job.tags = append(job.tags, catalogue.Experimenting)
		art, isArt := p.who.ArtNamed(job.second)
		if !slices.ContainsFunc(p.team, func(a *model.Actor) bool {
			return (isArt && a.HasArt(art)) || (!isArt && a.FindAbility(second) != nil)
		}) {
			p.Objections.Add("%s has no %s to experiment with.", p.who.Name, job.second)
		} else if isArt && art == job.art {
			p.Objections.Add("An experiment needs a second power, and %s is the first.", job.second)
		}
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
func (p *project) experiment() (results []int) {
	for _, worker := range p.team {
		p.inScene(worker.ID, func(s *magic.Scene) {
			terms := []calc.Total{worker.Defense(model.Astrology)}
			if worker.Virtues.Has(ars.InventiveGenius) {
				terms = append(terms, calc.Term(ars.InventiveGenius, 3))
			}
			if len(p.team) > 1 {
				terms = append(terms, calc.Term("Participants", -len(p.team)))
			}
			bonus := p.Run.Total(calc.Sum("Experimental roll of "+worker.Name, terms...))
			botch := p.Run.Total(p.at.LabBotchDice(worker))
			result, throw := p.Run.Roll(ritual.Prompt{
				Key:   "experiment",
				Title: "The experiment of " + worker.Name,
				Text:  fmt.Sprintf("Die %s against %d.", calc.Signed(bonus.Value), discoveryTotal),
				Die:   checks.StressDie(botch), Options: experimentResults, Totals: []calc.Total{bonus, botch},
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
				bayna.Backlash(s, max(1, throw.Botches), p.LedgerSource("A disastrous experiment"), p.at)
			}
		})
	}
	return results
}

// conclude rolls a finished experiment into its report. It reports false for a disaster, which loses the work.
func (p *project) conclude(report *seasons.Report, found model.Discovery) bool {
	results := p.experiment()
	switch {
	case slices.Contains(results, disaster):
		*report = seasons.Report{
			Line: "Disaster", Text: "The experiment is a disaster, and its work is lost.", Tone: sheet.Bad,
		}
		return false
	case slices.Contains(results, discovered):
		report.Line = "A discovery"
		report.Text += " A discovery about " + found.Second +
			" takes the place of the planned effect, for the GM to describe."
		if sahir, isSahir := p.Books.Edit[*model.Sahir](p.who.ID); isSahir {
			sahir.Discoveries = append(sahir.Discoveries, found)
		}
	case slices.Equal(results, []int{storyEvent}):
		report.Text += " The experiment brings a story event, for the GM to describe."
	default:
		report.Text += " It has a side effect to do with " + found.Second + ", for the GM to describe."
	}
	return true
}

// stabilise repeats the experiment of a discovery.
func stabilise(p *project, t *task) job {
	naranj := model.NaranjOf(p.Books, t.Naranj)
	unstable := func(d model.Discovery) bool { return d.Naranj == naranj.ID && !d.Stable }
	job, at := p.naranjJob(naranj), slices.IndexFunc(p.who.Discoveries, unstable)
	if at < 0 {
		p.Objections.Add("%s has no discovery from %s to stabilise.", p.who.Name, naranj.Name)
		return job
	}
	p.addExperiment(&job, p.who.Discoveries[at].Second)
	if p.who.Discoveries[at].Bound {
		job.ability = "Philosophiae"
	}
	job.do = func(int) seasons.Report {
		if slices.ContainsFunc(p.experiment(), func(result int) bool { return result >= storyEvent }) {
			return seasons.Report{
				Line: "Not stabilised", Text: "A 0 spoils it. It can be tried again.", Tone: sheet.Caution,
			}
		}
		sahir, points := ars.MustEdit[*model.Sahir](p.Books, p.who.ID), ars.Magnitude(job.level)
		sahir.Discoveries[at].Stable = true
		warping := max(0, points-p.SimpleDie(
			"stabilising-warp", "Warping from the discovery", fmt.Sprintf("%d Warping Points, less the die.", points),
		))
		ars.GainWarping(p.Books, sahir, warping, p.LedgerSource("Stabilised a discovery"))
		sahir.Research = append(sahir.Research, ars.Insight{Toward: t.Toward, Posting: record.Posting{
			Date: p.Books.Today(), Amount: float64(points), Source: ars.ClipLine(p.LedgerSource(naranj.Name)),
		}})
		has, wanted := sahir.InsightInto(t.Toward).Points(), p.house.PointsFor(t.Toward)
		report := seasons.Done(calc.Signed(points)+" Breakthrough", "%s stands at %d of %d points, for %s.",
			t.Toward, has, wanted, calc.Count(warping, "Warping Point"))
		if has >= wanted && !sahir.Virtues.Has(string(t.Toward)) {
			sahir.Virtues = append(sahir.Virtues, ars.Virtue{Name: string(t.Toward), Weight: catalogue.FreeVirtue})
			report.Line, report.Text = "Breakthrough", report.Text+" The breakthrough is made, and is now a Virtue."
		}
		return report
	}
	return job
}
