package solomonic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

func alchemyJob() job { return job{art: Alchemy, ability: "Philosophiae"} }

// handled is the pawns that so much lab total handles, within the vis limit.
func (b *bench) handled(reach, each int) int { return min(reach/each, b.visLimit(Alchemy)) }

func extractVis(b *bench, t *Task) job {
	aura, job := b.at.place.Aura, alchemyJob().amount(t.Pawns, perPawnExtracted)
	if aura.Level == 0 {
		b.objections.Add("Vis is extracted from an aura, and the laboratory stands in none.")
	}
	job.do = func(reach int) report {
		pawns := Pawns{Vim, b.handled(reach, perPawnExtracted)}
		if pawns.Pawns == 0 {
			return fallsShort("A pawn takes a lab total of %d and Alchemy 1.", perPawnExtracted)
		}
		b.receive(pawns, t.Object, cmp.Or(aura.Realm, Magic), "Extracted")
		return done(calc.Signed(pawns.Pawns)+" Vim", "%s is drawn from the aura.", handful{pawns})
	}
	return job
}

func removeVis(b *bench, t *Task) job {
	job := alchemyJob().amount(t.Pawns, perPawnRemoved)
	victim, binding := spiritOf(b.books, t.Spirit), bindingOf(b.books, t.Binding)
	var remove func(most int) (handful, Realm)
	switch {
	case victim.ID != "":
		if victim.Intelligent && !t.Willing {
			b.objections.Add("Removing vis from an unwilling, intelligent spirit such as %s is a grave offence to the Suhhar.", victim.Name)
		}
		if victim.ID != b.spirit.ID {
			b.claim(&victim.Header, b.who)
		}
		remove = func(most int) (handful, Realm) {
			spirit := edit[*Spirit](b.books, victim.ID)
			pawns := min(most, spirit.Might)
			spirit.Might -= pawns
			return handful{{spirit.Form, pawns}}, spirit.Realm
		}
	case binding.ID != "":
		remove = func(most int) (handful, Realm) {
			stripped := edit[*Binding](b.books, binding.ID)
			held := stripped.invested()
			removed := stripped.strip(b.books, most)
			stripped.refill(b.books, held)
			return removed, sheetOf(b.books, binding.Maker).Realm
		}
	default:
		b.objections.Add("Choose the being or the binding to remove vis from.")
		return job
	}
	job.do = func(reach int) report {
		removed, realm := remove(b.handled(reach, perPawnRemoved))
		if removed.count() == 0 {
			return fallsShort("No vis comes out. A pawn takes a lab total of %d, Alchemy 1, and something to take.", perPawnRemoved)
		}
		from := cmp.Or(record.NameOf(b.books, t.Spirit), binding.Name)
		for _, some := range removed {
			b.receive(some, t.Object, realm, "Removed from "+from)
		}
		return done("+"+removed.String(), "%s is taken out of %s.", removed, from)
	}
	return job
}

// strip takes a pawn for each effect, the last first, and then for each pawn of room that is left empty.
func (b *Binding) strip(view record.View, most int) (removed handful) {
	for i := range slices.Backward(b.Effects) {
		if effect := &b.Effects[i]; effect.holds() && removed.count() < most {
			form := Vim
			if suits := naranjOf(view, effect.Naranj).Suits; len(suits) > 0 {
				form = Form(suits[0])
			}
			effect.Stage, effect.Target, removed = spent, "", append(removed, Pawns{form, 1})
		}
	}
	cleared := min(b.Opened, most-removed.count())
	b.Opened -= cleared
	return append(removed, Pawns{Vim, cleared})
}

func transferVis(b *bench, t *Task) job {
	job, lots := alchemyJob().amount(record.Optional{}, 0), b.purse.vis.lots(t.Form)
	at := slices.IndexFunc(lots, func(lot VisEntry) bool { return t.Object == "" || record.Fold(lot.Object) == record.Fold(t.Object) })
	if at < 0 {
		b.objections.Add("%s has no %s in %s.", b.purse.name, t.Form, cmp.Or(t.Object, "any object"))
		return job
	}
	lot := lots[at]
	job.do = func(reach int) report {
		// The offering may have come out of the same object.
		purse := edit[visOwner](b.books, b.purse.owner).purse()
		lots := purse.lots(t.Form)
		if at = slices.IndexFunc(lots, func(now VisEntry) bool { return now.Object == lot.Object && now.Realm == lot.Realm }); at < 0 || b.handled(reach, perPawnTransferred) == 0 {
			return fallsShort("Nothing can be transferred, so the vis is left alone.")
		}
		held := lots[at].Pawns
		moved := min(held, b.handled(reach, perPawnTransferred))
		*purse = append(*purse, VisEntry{t.Form, -held, lot.Object, lot.Realm, b.source("Transferred"), b.books.Today()})
		objects := strings.Split(t.Into, ",")
		for i, object := range objects {
			b.receive(Pawns{t.Form, (moved + len(objects) - 1 - i) / len(objects)}, strings.TrimSpace(object), lot.Realm, "Transferred")
		}
		told := done(fmt.Sprintf("%d moved", moved), "%d %s is moved into %s.", moved, t.Form, t.Into)
		if moved < held {
			told.tone, told.text = sheet.Caution, fmt.Sprintf("%s The other %d is lost.", told.text, held-moved)
			b.warnings.Add("The transfer loses %s.", calc.Count(held-moved, "pawn"))
		}
		return told
	}
	return job
}
