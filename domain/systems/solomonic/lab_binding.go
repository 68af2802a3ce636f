package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// openingOf is the Vim that a task puts into an object: what is typed, or what the design still needs, up to the vis limit.
func (b *bench) openingOf(t *Task) int {
	binding := bindingOf(b.books, t.Binding)
	effects := slices.Clone(binding.Effects)
	for i := range effects {
		if effects[i].Stage == designed && !b.who.Virtues.has(devices) {
			effects[i].Spirit = cmp.Or(effects[i].Spirit, b.spirit.ID)
		}
	}
	return t.Pawns.OrInt(max(0, min(b.visLimit(Alchemy), int(roomTaken(b.books, "", effects).Value)-binding.Opened)))
}

func openBinding(b *bench, t *Task) job {
	binding, pawns, job := bindingOf(b.books, t.Binding), b.openingOf(t), alchemyJob()
	job.pace, job.need, job.level, job.cost = gradual, pawns, pawns, handful{{Vim, pawns}}
	switch room := int(binding.room().Value); {
	case binding.Sort != Greater:
		b.objections.Add("Only a greater binding is opened, and %s is a lesser one. Change its sort on its page.", binding.Name)
	case binding.Broken:
		b.objections.Add("%s is broken.", binding.Name)
	case pawns == 0 && b.visLimit(Alchemy) > 0:
		b.objections.Add("%s has all the room that its design needs. Type the pawns to add more.", binding.Name)
	case binding.Opened+pawns > room:
		b.objections.Add("%s has room for %s, and this would make %d.", binding.Name, calc.Count(room, "pawn"), binding.Opened+pawns)
	}
	job.do = func(points int) report {
		binding, found := b.books.Edit[*Binding](binding.ID)
		if !found || pawns == 0 {
			return fallsShort("There is nothing to open, or no Alchemy to open it with.")
		}
		binding.Opening = min(1000, binding.Opening+points)
		told, finished := progress(binding.ID, binding.Opening, points, pawns)
		if finished {
			b.pay(job.cost, "Opened "+binding.Name)
			binding.Opened, binding.Opening, binding.Maker = binding.Opened+pawns, 0, cmp.Or(binding.Maker, b.who.ID)
			told = done("Opened", "%s now holds %s of Vim.", binding.Name, calc.Count(binding.Opened, "pawn"))
			told.project = binding.ID
		}
		return told
	}
	return job
}

func bindEffect(b *bench, t *Task) job {
	binding := bindingOf(b.books, t.Binding)
	at := -1
	for i, e := range slices.Backward(binding.Effects) {
		if e.Stage == designed && (t.Naranj == "" || e.Naranj == t.Naranj) && !slices.Contains(b.pending, &binding.Effects[i]) {
			at = i
		}
	}
	if at < 0 || binding.Broken {
		b.objections.Add("%s is broken, or has no such effect left to bind. Design one on its page.", binding.Name)
		return job{}
	}
	b.pending = append(b.pending, &binding.Effects[at])
	effect, naranj := binding.Effects[at], naranjOf(b.books, binding.Effects[at].Naranj)
	if effect.Spirit == "" && (binding.Sort == Lesser || !b.who.Virtues.has(devices)) {
		effect.Spirit = b.spirit.ID
	}
	job := job{art: naranj.Art, ability: "Philosophiae", pace: gradual, need: naranj.Level, level: naranj.Level, terms: []calc.Total{binding.bonus()}}
	b.innovate(&job, cmp.Or(t.Experiment, effect.Second))
	if binding.Sort == Lesser {
		job.pace, job.need = atOnce, perLesserLevel*naranj.Level
		if effect.ritual(b.books) {
			job.cost = b.purse.ritualCost(naranj, magnitude(naranj.Level), nil, b.costs())
		}
	}
	b.reviewEffect(binding, effect, naranj)
	job.do = func(points int) report {
		binding := edit[*Binding](b.books, binding.ID)
		made, project := &binding.Effects[at], binding.ID+naranj.ID
		if binding.Sort == Greater {
			if !b.cell.Overrule && b.lacking(binding, effect, 0) > 0 && len(b.objections) == 0 {
				return fallsShort("%s is not yet opened far enough to take it.", binding.Name)
			}
			made.Points, made.Second = min(1000, made.Points+points), job.second
			if told, finished := progress(project, made.Points, points, max(1, naranj.Level)); !finished {
				return told
			}
		}
		b.pay(job.cost, "Bound into "+binding.Name)
		told := done("Bound", "%s is bound into %s.", naranj.Name, binding.Name)
		told.project, made.Points, made.Second = project, 0, ""
		if job.second == "" || b.conclude(&told, Discovery{Naranj: naranj.ID, Second: job.second, Bound: true}) {
			b.imprison(binding, made, effect.Spirit)
		}
		return told
	}
	return job
}

// lacking is the room that an object is short of for one more effect.
func (b *bench) lacking(binding *Binding, effect Enchantment, opening int) int {
	return int(roomTaken(b.books, "", append(binding.invested(), effect)).Value) - binding.Opened - opening
}

func (b *bench) reviewEffect(binding *Binding, effect Enchantment, naranj *Naranj) {
	spirit := spiritOf(b.books, effect.Spirit)
	if naranj.art() == SummoningArt {
		b.objections.Add("Only a formulaic or ritual effect can be bound.")
	}
	if spirit.ID != b.spirit.ID && spirit.ID != "" && !binding.tied(spirit.ID) {
		b.objections.Add("%s is not in %s yet, so it must be the season's spirit.", spirit.Name, binding.Name)
	}
	if binding.Sort == Lesser {
		if binding.first(bound, active) >= 0 {
			b.objections.Add("A lesser binding holds one effect.")
		}
		return
	}
	if spirit.ID == "" && !b.who.Virtues.has(devices) {
		b.objections.Add("A greater binding needs a spirit to hold.")
	}
	if spirit.ID != "" && spirit.Intelligent && !binding.tied(spirit.ID) {
		b.objections.Add(suhharsBan, spirit.Name)
	}
	opening := 0
	for _, task := range b.tasks[:len(b.jobs)] {
		if task.Activity == openObject && task.Binding == binding.ID {
			opening += b.openingOf(task)
		}
	}
	if lacking := b.lacking(binding, effect, opening); lacking > 0 {
		b.objections.Add("%s must first be opened with %s more.", binding.Name, calc.Count(lacking, "pawn"))
	}
}

// imprison finishes an effect. The spirit of a greater binding leaves the sahir's service for the object.
func (b *bench) imprison(binding *Binding, effect *Enchantment, spirit record.ID) {
	effect.Stage, effect.Spirit = bound, spirit
	binding.Maker, binding.Holder = cmp.Or(binding.Maker, b.who.ID), cmp.Or(binding.Holder, b.who.ID)
	if spirit == "" || binding.Sort != Greater {
		return
	}
	effect.Might = record.Given(spiritOf(b.books, spirit).Might)
	if sahir, isSahir := b.books.Edit[*Sahir](b.summoner.ID); isSahir {
		sahir.release(spirit)
	}
}
