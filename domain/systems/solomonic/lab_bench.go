package solomonic

import (
	"cmp"
	"math"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// pace is how a job turns a lab total into a result.
type pace int

const (
	// A job is done at once if the total reaches what it needs.
	atOnce pace = iota
	// A gradual job gathers the points by which the total exceeds what it needs.
	gradual
	// An unbounded job does as much as the total allows.
	unbounded
)

// job is one activity in a laboratory.
type job struct {
	art     Art
	ability string
	// untaught says that the workers need not have the art.
	untaught bool
	pace     pace
	// need is its part of the sum of levels, and level what the unGifted cap applies to.
	need, level int
	cost        handful
	// drain is the most Might that it may take from the season's spirit.
	drain int
	terms []calc.Total
	// second is the other power of an experiment.
	second string
	secret bool
	// do gets what the job has to work with: its need, its points, or all that is left for it.
	do func(reach int) report
}

// bench is a season in a laboratory.
type bench struct {
	*stint
	// team starts with the one whose work it is, who in a lesson is the teacher.
	team     []*actor
	teaching bool
	lab      *Laboratory
	at       site
	purse    purse
	summoner *actor
	spirit   *Spirit
	hired    *hire
	tasks    []*Task
	jobs     []job
	// pending are the effects that the jobs so far will bind.
	pending []*Enchantment
	// own is a magus's lab total, which takes the place of all the rest.
	own record.Optional
}

func (s *stint) bench(tasks []*Task) *bench {
	b := &bench{stint: s, tasks: tasks, team: []*actor{s.who}, purse: purseOf(s.books, s.cell.VisFrom, s.who)}
	if b.teaching = activityOf(tasks[0].Activity).family == lessonFamily; b.teaching {
		b.team[0] = s.actor(tasks[0].With)
		s.needsTeacher(b.team[0])
	} else {
		b.team = append(b.team, s.assistants()...)
	}
	if tasks[0].Activity == initiation {
		b.own = tasks[0].OwnTotal
	}
	if !b.own.Set {
		b.lab = s.laboratory(b.team[0])
	}
	b.at = Setting{Place: cmp.Or(b.lab, &Laboratory{}).Place}.siteFor(s.books, b.team[0])
	// Who summons depends on the first job's art, and a job may depend on the spirit.
	b.summoner, b.spirit = b.team[0], spiritOf(s.books, s.cell.Spirit)
	if len(b.team) > 1 {
		trial := *b
		trial.stint = &stint{turn: s.turn, cell: s.cell, who: s.who}
		b.summoner = b.best(activityOf(tasks[0].Activity).job(&trial, tasks[0]).art)
	}
	if b.spirit.ID == "" {
		b.spirit = spiritOf(s.books, s.usualSpirit(b.summoner))
	}
	for _, task := range tasks {
		b.jobs = append(b.jobs, activityOf(task.Activity).job(b, task))
	}
	s.art = b.jobs[0].art
	b.review()
	return b
}

// laboratory is the one that the plan names, or else one that the worker or the pupil keeps, or the last that the worker used.
func (s *stint) laboratory(worker *actor) *Laboratory {
	lab, found := record.Find[*Laboratory](s.books, s.cell.Lab)
	if !found {
		kept := slices.Concat(s.books.Linking(worker.ID, laboratoryKey), s.books.Linking(s.who.ID, laboratoryKey))
		if len(kept) == 0 {
			kept = s.lastLaboratory(worker.ID)
		}
		if len(kept) == 0 {
			s.objections.Add("%s keeps no laboratory. Choose one for the season, or type a name there to add one.", worker.Name)
			return nil
		}
		lab = kept[0].(*Laboratory)
	}
	s.claim(&lab.Header, worker)
	return lab
}

// lastLaboratory is the one that someone's latest earlier plan names, if nobody keeps it.
func (s *stint) lastLaboratory(who record.ID) []record.Record {
	latest := &Season{}
	for _, cell := range record.All[*Season](s.books.Linking(who, seasonKey)) {
		if cell.Who == who && cell.Lab != "" && cell.Date < s.season && cell.Date > latest.Date {
			latest = cell
		}
	}
	if lab, found := record.Find[*Laboratory](s.books, latest.Lab); found && lab.Keeper == "" {
		return []record.Record{lab}
	}
	return nil
}

// best is the participant with the highest score in an art.
func (b *bench) best(art Art) *actor {
	if art == "" {
		return b.team[0]
	}
	return slices.MaxFunc(b.team, func(x, y *actor) int { return cmp.Compare(x.art(art).Value, y.art(art).Value) })
}

// visLimit is the most pawns that work in an art can use.
func (b *bench) visLimit(art Art) int { return b.best(art).score(art) }

// limiting is the art that limits a job's vis. One that needs no art goes by the best of the five, since
// families with a single art initiate their children.
func (j job) limiting(b *bench) Art {
	if j.untaught {
		return b.highestArt()
	}
	return j.art
}

// highestArt is the best of the five, among all the participants.
func (b *bench) highestArt() Art {
	return slices.MaxFunc(arts[1:], func(x, y Art) int { return cmp.Compare(b.best(x).art(x).Value, b.best(y).art(y).Value) })
}

// costs is the vis that the jobs so far are known to need.
func (b *bench) costs() (cost handful) {
	for _, job := range b.jobs {
		cost = append(cost, job.cost...)
	}
	return cost
}

func (b *bench) review() {
	b.purse.review(b.costs(), &b.objections)
	if b.own.Set {
		b.claim(&b.spirit.Header, b.who)
		return
	}
	if b.lab != nil && !b.lab.Ready {
		b.objections.Add("%s has not been set up.", b.lab.Name)
	}
	b.reviewJobs()
	b.reviewLeadership()
	drain := 0
	for _, job := range b.jobs {
		drain += job.drain
	}
	b.hired = b.hire(b.summoner, b.spirit, b.at.place.ID, b.costs(), drain)
}

// reviewJobs objects to an art that a worker lacks, to vis over its limit, and to a level over the unGifted cap.
func (b *bench) reviewJobs() {
	used := map[Art]int{}
	for i, job := range b.jobs {
		if job.art == "" {
			continue
		}
		for _, worker := range b.team {
			if !job.untaught && !worker.opened(job.art) {
				b.objections.Add("%s does not have Solomonic %s.", worker.Name, job.art.name())
			}
		}
		art := job.limiting(b)
		if used[art] += job.cost.count(); used[art] > b.visLimit(art) {
			b.objections.Add("This takes %s, and the limit is %d, the score in %s.", calc.Count(used[art], "pawn"), b.visLimit(art), art.name())
		}
		if job.level > b.ceiling() {
			b.objections.Add("Without The Gift, %s can work up to level %d, the Might of %s, and “%s” is %d.", b.summoner.Name, b.spirit.Might, b.spirit.Name, b.tasks[i].Tell(b.books), job.level)
		}
	}
}

func (b *bench) reviewLeadership() {
	leadership := 0
	for _, worker := range b.team {
		leadership = max(leadership, int(worker.skill("Leadership", labWork).Value+worker.defense(Storytelling).Value))
	}
	if leadership < len(b.team)-1 {
		b.objections.Add("A team of %d needs Leadership %d, and its best is %d.", len(b.team), len(b.team)-1, leadership)
	}
}

// ceiling is the highest level that the summoner can work at.
func (b *bench) ceiling() int {
	if b.summoner.gifted() || b.spirit.ID == "" {
		return math.MaxInt
	}
	return b.spirit.Might
}

var labWork = occasion{atHand: []string{"lab", "laboratory"}}

func (b *bench) exposure() string {
	if art := b.jobs[0].art; art != "" && b.who.Kind == SahirKind && b.who.opened(art) {
		return b.who.artName(art)
	}
	return b.jobs[0].ability
}

// needsSpirit objects where an activity that acts on the season's spirit has none on record.
func (b *bench) needsSpirit(what string) bool {
	if b.spirit.ID == "" {
		b.objections.Add("%s acts on the season's spirit, so choose one.", what)
	}
	return b.spirit.ID != ""
}
