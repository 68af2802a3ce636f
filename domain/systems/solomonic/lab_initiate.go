package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// openingJob is a Travel + Magic Lore ritual on a student, which needs no Travel.
func (b *bench) openingJob(student *actor) job {
	if cell := b.cellFor(student.ID); cell != nil && len(cell.Tasks) > 0 && (cell.activity() != attend || cell.Tasks[0].With != b.who.ID) {
		b.objections.Add("%s must spend the season with %s, and has other plans.", student.Name, b.who.Name)
	}
	if !b.house.takesPart(b.missed(student.ID)) {
		b.objections.Add("%s misses too much of the season.", student.Name)
	}
	if student.ID == b.who.ID {
		b.objections.Add("Nobody is their own student.")
	}
	return job{art: Travel, ability: Magic.lore(), untaught: true}
}

// deficientBelow is the teacher's score under which an art is opened flawed.
const deficientBelow = 5

func openArts(b *bench, t *Task) job {
	student := b.actor(t.Student)
	job, against := b.openingJob(student), 2*t.Powers
	if t.Opened {
		against += 10
	}
	job.need = 2 * against // since the Opening Total is half the lab total
	switch {
	case student.Kind != SahirKind:
		b.objections.Add("The student needs a summoning art, and so a sahir's sheet.")
		return job
	case !b.who.gifted() || !student.gifted():
		b.objections.Add("Both teacher and student need The Gift. Initiation through the Magic Realm does not.")
	case !student.Unopened:
		b.objections.Add("The arts of %s are open already. If not, tick “The Gift is not yet opened” on the sheet.", student.Name)
	case !student.opened(SummoningArt):
		b.objections.Add("%s needs a summoning art first.", student.Name)
	}
	job.do = func(int) report {
		opened := edit[*Sahir](b.books, student.ID)
		opened.Unopened = false
		var flawed []string
		for _, art := range arts[1:] {
			if b.who.score(art) < deficientBelow && !opened.deficient(art) {
				opened.Virtues, flawed = append(opened.Virtues, Virtue{Name: deficientWith + art.name()}), append(flawed, art.name())
			}
		}
		told := done("Opened", "All five arts of %s are opened.", student.Name)
		if len(flawed) > 0 {
			b.warnings.Add("%s will be Deficient in %s, where %s has less than %d.", student.Name, sheet.Listed(flawed), b.who.Name, deficientBelow)
			told.text += " Deficient in " + sheet.Listed(flawed) + "."
		}
		return told
	}
	return job
}

// rite is an Opening Total that initiates, with its vis and its Flaw.
type rite struct {
	total int
	flaw  Weight
}

var rites = []rite{{30, ""}, {25, MinorFlaw}, {15, MajorFlaw}}

func (r rite) pawns() int { return r.total / 2 }

// riteFor is the best that an Opening Total reaches, or the least of all.
func riteFor(total int) rite {
	if i := slices.IndexFunc(rites, func(r rite) bool { return r.total <= total }); i >= 0 {
		return rites[i]
	}
	return rites[len(rites)-1]
}

func initiate(b *bench, t *Task) job {
	student, spirit, virtue := b.actor(t.Student), b.spirit, t.Subject
	if art, isArt := b.who.artNamed(t.Subject); isArt {
		virtue = b.who.artName(art)
		if art != SummoningArt {
			virtue = "Solomonic " + virtue
		}
	}
	job, least := b.openingJob(student), riteFor(t.Opening.OrInt(0))
	job.pace, job.cost = unbounded, (handful{{spirit.Form, least.pawns()}})
	if t.Opening.Set {
		job.pace, job.need = atOnce, 2*least.total
	}
	if !b.needsSpirit("Initiation") {
		return job
	}
	affordable := min(b.spare(spirit.Form), spirit.Might)
	if !b.own.Set {
		affordable = min(affordable, b.visLimit(job.limiting(b)))
	}
	job.drain = least.pawns()
	if !t.Opening.Set {
		job.drain = riteFor(2*affordable + 1).pawns()
	}
	switch {
	case b.own.Set && !b.who.Virtues.has(realmInitiation):
		b.objections.Add("A magus needs the Virtue %s for this.", realmInitiation)
	case !b.who.possesses(t.Subject):
		b.objections.Add("%s can pass on only what they have, and does not have %s.", b.who.Name, t.Subject)
	case student.possesses(t.Subject):
		b.objections.Add("%s has %s already.", student.Name, t.Subject)
	case spirit.Might < least.pawns():
		b.objections.Add("It costs %s %d Might, and it has %d.", spirit.Name, least.pawns(), spirit.Might)
	}
	job.do = func(reach int) report {
		if reach/2 < least.total {
			return fallsShort("The Opening Total is %d, half the lab total, and it takes %d.", reach/2, least.total)
		}
		rite := riteFor(max(least.total, min(reach/2, 2*min(affordable, b.spare(spirit.Form))+1)))
		if rite != riteFor(reach/2) {
			b.warnings.Add("The Opening Total is %d, but the vis, its limit or the spirit's Might allows only the rite of %d.", reach/2, rite.total)
		}
		b.pay(handful{{spirit.Form, rite.pawns()}}, "Initiated "+student.Name)
		edit[*Spirit](b.books, spirit.ID).weaken(rite.pawns(), b.books.Today())
		return b.confer(edit[mortal](b.books, student.ID), virtue, rite)
	}
	return job
}

// possesses reports whether someone has an art or a Virtue.
func (a *actor) possesses(name string) bool {
	art, isArt := a.artNamed(name)
	return a.Virtues.has(name) || (isArt && a.opened(art))
}

func (b *bench) confer(student mortal, virtue string, rite rite) report {
	p := student.person()
	p.Virtues = append(p.Virtues, Virtue{Name: virtue, Weight: MajorVirtue})
	warp(b.books, student, 2, b.source("Initiation"))
	told := done(fmt.Sprint("Initiated at ", rite.total), "%s gains %s and 2 Warping Points, for %d %s and as much of the Might of %s.", p.Name, virtue, rite.pawns(), b.spirit.Form, b.spirit.Name)
	if rite.flaw != "" {
		flaw := Virtue{Name: "Marked by the Magic Realm", Weight: rite.flaw}
		b.r.Choose(ritual.Prompt{Key: "initiation-flaw", Title: fmt.Sprintf("%s comes back with a %s", p.Name, rite.flaw), Options: []ritual.Option{
			{Key: "later", Label: "Name it later"}, {Key: "now", Label: "Name it now", Form: record.Listed{record.Line("name", string(rite.flaw), &flaw.Name).Needed()}},
		}})
		p.Virtues, told.text = append(p.Virtues, flaw), fmt.Sprintf("%s The %s: %s.", told.text, rite.flaw, flaw.Name)
	}
	return told
}

func attendTeacher(s *stint, t *Task) chore {
	cell, lead := s.cellFor(t.With), s.stintOf(t.With)
	if cell == nil || !slices.ContainsFunc(cell.Tasks, func(task Task) bool { return task.Student == s.who.ID }) || (lead != nil && lead.left) {
		s.objections.Add("%s does not open or initiate %s this season.", record.NameOf(s.books, t.With), s.who.Name)
	}
	return chore{do: func() report { return report{text: "The season is spent in the teacher's laboratory."} }}
}
