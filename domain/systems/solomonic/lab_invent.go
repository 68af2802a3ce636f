package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/record"
)

// trueNameLevel is the level of a summoning spell that is made from a True Name.
const trueNameLevel = 5

// naranjJob is work on a naranj. Summoning spells and Names of Power go by Astrology, which they do not need.
func (b *bench) naranjJob(naranj *Naranj) job {
	level := int(naranj.level(b.books).Value)
	job := job{art: naranj.Art, need: level, level: level, secret: naranj.Sort == SummoningSpell && secretMight(spiritOf(b.books, naranj.Spirit))}
	if naranj.art() == SummoningArt {
		job.art, job.untaught = Astrology, true
	}
	job.ability = b.team[0].abilityFor(job.art)
	return job
}

// reviewLearner objects to a naranj that the sahir cannot learn, or has.
func (b *bench) reviewLearner(naranj *Naranj) (again bool) {
	who := b.who
	_, again = who.known(naranj.ID)
	switch {
	case who.Kind != SahirKind:
		b.objections.Add("Only a sahir can learn a naranj.")
	case again && who.castsThrough(naranj.ID, b.spirit.ID):
		b.objections.Add("%s knows %s already.", who.Name, naranj.Name)
	case naranj.Sort == NameOfPower && !who.Virtues.has(namesOfPower):
		b.objections.Add("A Name of Power takes the Virtue %s.", namesOfPower)
	}
	return again
}

func invent(b *bench, t *Task) job {
	naranj := naranjOf(b.books, t.Naranj)
	job, again := b.naranjJob(naranj), b.reviewLearner(naranj)
	if t.TrueName && naranj.Sort == SummoningSpell {
		job.need, job.level, job.secret = trueNameLevel, trueNameLevel, false
	}
	// A text serves where the total reaches the level. An experiment leaves it aside.
	second := cmp.Or(t.Experiment, b.who.experimentOn(naranj.ID))
	fromText := second == "" && (again || textFor(b.books, naranj.ID, b.members()...) != nil)
	if !fromText {
		job.pace = gradual
		b.innovate(&job, second)
		if called := spiritOf(b.books, naranj.Spirit); naranj.Sort == SummoningSpell && !t.TrueName && !b.reaches(called.ID) {
			b.objections.Add("With no lab text or True Name, this needs %s present or an Arcane Connection to it.", called.Name)
		}
	}
	job.do = func(points int) report {
		sahir, isSahir := b.books.Edit[*Sahir](b.who.ID)
		if !isSahir || naranj.ID == "" {
			return fallsShort("There is nobody to learn it.")
		}
		if !fromText {
			if points > 0 {
				sahir.Projects = append(sahir.Projects, Progress{naranj.ID, record.Posting{Date: b.books.Today(), Amount: float64(points), Source: b.source("Invention")}, second})
			}
			if told, finished := progress(naranj.ID, sahir.progressOn(naranj.ID).points(), points, max(1, job.need)); !finished {
				return told
			}
		}
		told := done("Invented", "%s knows %s.", sahir.Name, naranj.Name)
		told.project = naranj.ID
		if fromText {
			told.text += " A lab text showed the way."
		}
		if job.second != "" && !b.conclude(&told, Discovery{Naranj: naranj.ID, Second: job.second}) {
			sahir.Projects = append(sahir.Projects, Progress{naranj.ID, record.Posting{
				Date: b.books.Today(), Amount: -float64(sahir.progressOn(naranj.ID).points()), Source: b.source("Disaster"),
			}, ""})
			return told
		}
		b.learn(sahir, naranj)
		if !again {
			text := LabTextKind.New().(*LabText)
			text.Naranj, text.Author, text.Holder, text.WrittenUp = naranj.ID, sahir.ID, sahir.ID, false
			b.create(text, "Notes on "+naranj.Name)
		}
		return told
	}
	return job
}

func (b *bench) members() []record.ID {
	ids := make([]record.ID, len(b.team))
	for i, worker := range b.team {
		ids[i] = worker.ID
	}
	return ids
}

// reaches reports whether a spirit is at hand, or any participant has a connection to it.
func (b *bench) reaches(spirit record.ID) bool {
	return spirit == b.spirit.ID || slices.ContainsFunc(b.team, func(worker *actor) bool {
		return worker.attendant(spirit) != nil || worker.serviceIn(spirit, b.season) != nil || bestConnection(b.books, worker.ID, spirit) != nil
	})
}

func (b *bench) learn(sahir *Sahir, naranj *Naranj) {
	known := Known{Naranj: naranj.ID}
	if sahir.Virtues.has(boundSpells) && naranj.art() != SummoningArt {
		known.Through = b.spirit.ID
	}
	if !slices.Contains(sahir.Naranjs, known) {
		sahir.Naranjs = append(sahir.Naranjs, known)
	}
}

func beTaught(b *bench, t *Task) job {
	naranj, teacher := naranjOf(b.books, t.Naranj), b.team[0]
	job := b.naranjJob(naranj)
	b.reviewLearner(naranj)
	if _, known := teacher.known(naranj.ID); !known {
		b.objections.Add("%s does not know %s.", teacher.Name, naranj.Name)
	}
	if t.With != teacher.ID {
		b.objections.Add("A season's naranjs come from one teacher.")
	}
	if !job.untaught && !b.who.opened(job.art) {
		b.objections.Add("%s does not have Solomonic %s.", b.who.Name, job.art.name())
	}
	job.ability = "Teaching"
	job.do = func(int) report {
		if sahir, isSahir := b.books.Edit[*Sahir](b.who.ID); isSahir && naranj.ID != "" {
			b.learn(sahir, naranj)
		}
		return done("Learnt", "%s teaches %s.", teacher.Name, naranj.Name)
	}
	return job
}
