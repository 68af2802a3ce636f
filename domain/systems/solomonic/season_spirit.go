package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// seasonTries is how often a failed summoning or bargain is tried by default, a day apart.
const seasonTries = 3

// hire is the season's spirit, and what it will take to keep it.
type hire struct {
	*stint
	summoner *actor
	spirit   *Spirit
	place    record.ID
	drain    int
	// held is the service that covers some of the season, or nil.
	held *Attendant
	// terms are nil where no bargain is needed.
	terms *Terms
	// resisted says that a summons fell short of Penetration.
	resisted bool
}

// usualSpirit is one that will serve all season, or else a khadim, a companion, or one that the sahir can call.
func (s *stint) usualSpirit(who *actor) record.ID {
	var spirits []record.ID
	for _, attendant := range who.strongestFirst() {
		if who.serviceFrom(attendant.Spirit, s.season).lasts(s.season) {
			spirits = append(spirits, attendant.Spirit)
		}
	}
	for _, bond := range record.All[*Bond](s.books.Linking(who.ID, bondKey)) {
		spirits = append(spirits, bond.Spirit)
	}
	for _, companion := range s.books.View.Linking(who.ID, spiritKey) {
		spirits = append(spirits, companion.Head().ID)
	}
	firstFree := func(ids []record.ID) record.ID {
		for _, id := range ids {
			if id != "" && cmp.Or(s.users[id], who.ID) == who.ID && prisonOf(s.books, id) == nil {
				return id
			}
		}
		return ""
	}
	if id := firstFree(spirits); id != "" {
		return id
	}
	return firstFree(append(who.callable(s.books), who.present()...))
}

// hire reviews the season's spirit. The vis that the work itself needs is kept out of the offering, and
// the Might that it drains is among the terms.
func (s *stint) hire(summoner *actor, spirit *Spirit, place record.ID, kept handful, drain int) *hire {
	h := &hire{stint: s, summoner: summoner, spirit: spirit, place: place, held: summoner.serviceFrom(spirit.ID, s.season), drain: drain}
	if spirit.ID == "" {
		if !s.cell.Strength.Set && !summoner.Virtues.has(independent) {
			s.objections.Add("%s has no spirit for the season. Choose one, or type a Summoning Strength.", summoner.Name)
		}
		return h
	}
	s.claim(&spirit.Header, summoner)
	if prison := prisonOf(s.books, spirit.ID); prison != nil {
		s.objections.Add(boundSpirit, spirit.Name, prison.Name)
	}
	for _, id := range s.rows {
		other := sheetOf(s.books, id)
		if service := other.serviceIn(spirit.ID, s.season); id != summoner.ID && service != nil && service.Hold == bargained {
			s.objections.Add("%s is with %s this season.", spirit.Name, other.Name)
		}
	}
	if rituals := summoner.maintained(spirit.ID); h.held.lasts(s.season) && len(rituals) > 0 && s.lastDay() >= s.today {
		s.objections.Add("%s keeps up %s, and lab work needs its whole attention.", spirit.Name, rituals[0].Name)
	}
	if h.held == nil && !s.cell.Strength.Set && s.cell.Vis.count() > 0 {
		kept = slices.Concat(kept, s.cell.Vis)
		if s.cell.Vis.count() > summoner.score(SummoningArt) {
			s.objections.Add("%s can use %s in a summoning.", summoner.Name, calc.Count(summoner.score(SummoningArt), "pawn"))
		}
		purseOf(s.books, s.cell.VisFrom, summoner).review(kept, &s.objections)
	}
	if h.held != nil && !h.held.lasts(s.season) && !s.cell.Renew {
		s.objections.Add("The bargain with %s ends on %s, before the season does. The plan can renew it, among its finer points.", spirit.Name, h.held.Until)
	} else if !h.held.lasts(s.season) && !s.cell.Strength.Set && !summoner.commands(spirit) {
		h.negotiate(kept)
	}
	return h
}

func (h *hire) negotiate(kept handful) {
	cell, norm := h.cell, magnitude(h.spirit.Might)
	h.terms = &Terms{
		Sahir: h.summoner.ID, Spirit: h.spirit.ID, Place: h.place, VisFrom: cell.VisFrom, Offering: cell.Offering, Duties: cell.Duties,
		Service: "A season's work", Scope: "task", Length: "season", Drain: h.drain,
	}
	haggle := h.terms.read(h.books, h.summoner)
	if haggle.purse.owner != cmp.Or(cell.VisFrom, h.who.ID) {
		kept = nil
	}
	if spare := max(0, haggle.purse.vis.pawns(h.spirit.Form)-kept.of(h.spirit.Form)); !cell.Offering.Set {
		h.terms.Offering = record.Given(min(haggle.offered.count(), spare))
		haggle = h.terms.read(h.books, h.summoner)
		if spare < norm && h.summoner.Realm != Divine {
			h.warnings.Add("%s has %s of %s to offer %s, and the norm is %d.", haggle.purse.name, calc.Count(spare, "pawn"), h.spirit.Form, h.spirit.Name, norm)
		}
	}
	haggle.review(&h.objections)
	haggle.purse.review(slices.Concat(haggle.offered, kept), &h.objections)
}

// begin summons the spirit and bargains with it, where that is needed. It gives the Summoning Strength,
// or reports false if the season is lost.
func (h *hire) begin() (calc.Total, bool) {
	strength := h.held.strength().Noted(h.spirit.Name)
	if h.cell.Strength.Set || h.spirit.ID == "" || (h.held != nil && h.terms == nil) {
		return typed(h.cell.Strength, strength), true
	}
	h.books.MoveTo(h.season)
	h.makeRoom()
	bayna := sheetOf(h.books, h.summoner.ID).Bayna
	for try := 1; ; try++ {
		failure, botched := h.attempt(try == 1)
		if attendant := sheetOf(h.books, h.summoner.ID).attendant(h.spirit.ID); failure == "" && attendant != nil {
			return attendant.strength().Noted(h.spirit.Name), true
		}
		prompt := ritual.Prompt{Key: "another-day", Title: failure, Text: "Without its spirit the season is lost.", Options: []ritual.Option{
			{Key: "again", Label: "Try again the next day"}, {Key: "give-up", Label: "Give the season up"},
		}}
		if sheetOf(h.books, h.summoner.ID).Bayna != bayna || try > leastDays || h.r.TakesSecond(prompt, botched || try >= seasonTries || h.assumed) {
			h.tell(fallsShort("%s. The season is lost.", failure))
			if h.assumed && h.resisted {
				h.warnings.Add("Extra quarter hours or vis, among the plan's finer points, add to Penetration.")
			}
			return strength, false
		}
	}
}

// makeRoom sees that a spirit which comes for the season leaves after it. Where an earlier season is
// played late, the spirit's present service is put back afterwards.
func (h *hire) makeRoom() {
	sahir, isSahir := h.books.Edit[*Sahir](h.summoner.ID)
	if !isSahir || (h.held != nil && h.held == h.summoner.attendant(h.spirit.ID)) {
		return
	}
	mine := func(a Attendant) bool { return a.Spirit == h.spirit.ID }
	at, before := slices.IndexFunc(sahir.Spirits, mine), slices.Clone(sahir.Spirits)
	sahir.Spirits = slices.DeleteFunc(sahir.Spirits, mine)
	if h.held != nil {
		sahir.Spirits = append(sahir.Spirits, *h.held)
	}
	h.partings = append(h.partings, func() {
		sahir.Spirits = slices.DeleteFunc(sahir.Spirits, mine)
		if at >= 0 && sahir.Bayna == "" && prisonOf(h.books, h.spirit.ID) == nil {
			sahir.Spirits = slices.Insert(sahir.Spirits, min(at, len(sahir.Spirits)), before[at])
		}
	})
}

// attempt is one day's summoning and bargaining. Vis goes into the first alone. It says what went wrong, if anything did.
func (h *hire) attempt(first bool) (failure string, botched bool) {
	id := h.summoner.ID
	if sheetOf(h.books, id).attendant(h.spirit.ID) == nil {
		summons := &Summons{Sahir: id, Spirit: h.spirit.ID, Place: h.place, VisFrom: h.cell.VisFrom, ExtraTime: h.cell.ExtraTime, ByArt: h.cell.ExtraTime > 0}
		if first {
			summons.Vis = h.cell.Vis
		}
		call := summons.read(h.books, h.actor(id))
		call.patient = true
		outcome := h.r.Inner(Summoning, call.play)
		h.r.Flush(h.books)
		if outcome == Resisted {
			h.resisted = true
			return h.spirit.Name + " resists the summons, which needs more Penetration", false
		} else if outcome != Summoned {
			return h.spirit.Name + " does not come", outcome == Botch
		}
	}
	if h.terms != nil {
		might := spiritOf(h.books, h.spirit.ID).Might
		outcome := h.r.Inner(Bargaining, h.terms.read(h.books, h.actor(id)).play)
		h.r.Flush(h.books)
		if h.drain > 0 {
			edit[*Spirit](h.books, h.spirit.ID).Might = might // the work takes it, not the bargain
		}
		if outcome != Struck && h.drain > 0 {
			return fmt.Sprintf("%s refuses a bargain that may cost it %d Might", h.spirit.Name, h.drain), outcome == Botch
		} else if outcome != Struck {
			return h.spirit.Name + " refuses the bargain", outcome == Botch
		}
	}
	return "", false
}
