package lab

import (
	"cmp"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/systems/solomonic/summoning"
)

// seasonTries is how often a failed summoning or bargain is tried by default, a day apart.
const seasonTries = 3

// seasonSpirit is the season's spirit, and what it will take to keep it.
type seasonSpirit struct {
	*turn
	summoner *model.Actor
	spirit   *model.Spirit
	place    record.ID
	drain    int
	// held is the service that covers some of the season, or nil.
	held *model.Attendant
	// terms are nil where no bargain is needed.
	terms *summoning.BargainSetup
	// resisted says that a summons fell short of Penetration.
	resisted bool
}

// usualSpirit is one that will serve all season, or else a khadim, a companion, or one that the sahir can call.
func (s *turn) usualSpirit(who *model.Actor) record.ID {
	var spirits []record.ID
	for _, attendant := range who.Spirits.StrongestFirst() {
		if who.ServiceFrom(attendant.Spirit, s.Season).Lasts(s.Season) {
			spirits = append(spirits, attendant.Spirit)
		}
	}
	for _, bond := range record.All[*model.Bond](s.Books.Linking(who.ID, model.BondKey)) {
		spirits = append(spirits, bond.Spirit)
	}
	for _, companion := range s.Books.View.Linking(who.ID, model.SpiritKey) {
		spirits = append(spirits, companion.Head().ID)
	}
	firstFree := func(ids []record.ID) record.ID {
		for _, id := range ids {
			if id != "" && cmp.Or(s.Users[id], who.ID) == who.ID && model.PrisonOf(s.Books, id) == nil {
				return id
			}
		}
		return ""
	}
	if id := firstFree(spirits); id != "" {
		return id
	}
	return firstFree(append(who.Callable(s.Books), who.Spirits.IDs()...))
}

// engageSpirit reviews the season's spirit. The vis that the work itself needs is kept out of the offering, and
// the Might that it drains is among the terms.
func (s *turn) engageSpirit(
	summoner *model.Actor, spirit *model.Spirit, place record.ID, kept ars.PawnList, drain int,
) *seasonSpirit {
	h := &seasonSpirit{
		turn: s, summoner: summoner, spirit: spirit, place: place,
		held: summoner.ServiceFrom(spirit.ID, s.Season), drain: drain,
	}
	if spirit.ID == "" {
		if !s.plan.Strength.Set && !summoner.Virtues.Has(model.IndependentMagic) {
			s.Objections.Add("%s has no spirit for the season. Choose one, or type a Summoning Strength.",
				summoner.Name)
		}
		return h
	}
	s.Claim(&spirit.Header, summoner.ID)
	if prison := model.PrisonOf(s.Books, spirit.ID); prison != nil {
		s.Objections.Add(model.BoundSpiritObjection, spirit.Name, prison.Name)
	}
	for _, id := range s.Rows {
		other := model.SheetOf(s.Books, id)
		if service := other.ServiceIn(spirit.ID, s.Season); id != summoner.ID &&
			service != nil && service.Hold == model.Bargained {
			s.Objections.Add("%s is with %s this season.", spirit.Name, other.Name)
		}
	}
	if rituals := summoner.Maintained(spirit.ID); h.held.Lasts(s.Season) && len(rituals) > 0 && s.LastDay() >= s.Today {
		s.Objections.Add("%s keeps up %s, and lab work needs its whole attention.", spirit.Name, rituals[0].Name)
	}
	if h.held == nil && !s.plan.Strength.Set && s.plan.Vis.Total() > 0 {
		kept = slices.Concat(kept, s.plan.Vis)
		if s.plan.Vis.Total() > summoner.Score(model.SummoningArt) {
			s.Objections.Add("%s can use %s in a summoning.", summoner.Name,
				calc.Count(summoner.Score(model.SummoningArt), "pawn"))
		}
		ars.VisSupplyOf(s.Books, s.Cell.VisFrom, summoner.ID).Review(kept, &s.Objections)
	}
	if h.held != nil && !h.held.Lasts(s.Season) && !s.plan.Renew {
		s.Objections.Add(
			"The bargain with %s ends on %s, before the season does. The plan can renew it, among its finer points.",
			spirit.Name,
			h.held.Until,
		)
	} else if !h.held.Lasts(s.Season) && !s.plan.Strength.Set && !summoner.Commands(spirit) {
		h.negotiate(kept)
	}
	return h
}

func (h *seasonSpirit) negotiate(kept ars.PawnList) {
	cell, plan, norm := h.Cell, h.plan, ars.Magnitude(h.spirit.Might)
	h.terms = &summoning.BargainSetup{
		Sahir: h.summoner.ID, Spirit: h.spirit.ID, Place: h.place,
		VisFrom: cell.VisFrom, Offering: plan.Offering, Duties: plan.Duties,
		Service: "A season's work", Scope: "task", Length: "season", Drain: h.drain,
	}
	bargain := h.terms.Read(h.Books, h.summoner)
	if bargain.Supply.Owner != cmp.Or(cell.VisFrom, h.who.ID) {
		kept = nil
	}
	if spare := max(0, bargain.Supply.Vis.Count(h.spirit.Form)-kept.Of(h.spirit.Form)); !plan.Offering.Set {
		h.terms.Offering = record.Given(min(bargain.Offered.Total(), spare))
		bargain = h.terms.Read(h.Books, h.summoner)
		if spare < norm && h.summoner.Realm != ars.Divine {
			h.Warnings.Add("%s has %s of %s to offer %s, and the norm is %d.",
				bargain.Supply.Name, calc.Count(spare, "pawn"), h.spirit.Form, h.spirit.Name, norm)
		}
	}
	bargain.Review(&h.Objections)
	bargain.Supply.Review(slices.Concat(bargain.Offered, kept), &h.Objections)
}

// begin summons the spirit and bargains with it, where that is needed. It gives the Summoning Strength,
// or reports false if the season is lost.
func (h *seasonSpirit) begin() (calc.Total, bool) {
	strength := h.held.StrengthTerm().Noted(h.spirit.Name)
	if h.plan.Strength.Set || h.spirit.ID == "" || (h.held != nil && h.terms == nil) {
		return ars.TypedOr(h.plan.Strength, strength), true
	}
	h.Books.MoveTo(h.Season)
	h.makeRoom()
	bayna := model.SheetOf(h.Books, h.summoner.ID).Bayna
	for try := 1; ; try++ {
		failure, botched := h.attempt(try == 1)
		if attendant := model.SheetOf(h.Books, h.summoner.ID).Spirits.Find(h.spirit.ID); failure == "" &&
			attendant != nil {
			return attendant.StrengthTerm().Noted(h.spirit.Name), true
		}
		prompt := ritual.Prompt{
			Key:   "another-day",
			Title: failure,
			Text:  "Without its spirit the season is lost.",
			Options: []ritual.Option{
				{Key: "again", Label: "Try again the next day"}, {Key: "give-up", Label: "Give the season up"},
			},
		}
		if model.SheetOf(h.Books, h.summoner.ID).Bayna != bayna || try > ars.MinWorkDays ||
			h.Run.TakesSecond(prompt, botched || try >= seasonTries || h.Assumed) {
			h.Report(seasons.FallsShort("%s. The season is lost.", failure))
			if h.Assumed && h.resisted {
				h.Warnings.Add("Extra quarter hours or vis, among the plan's finer points, add to Penetration.")
			}
			return strength, false
		}
	}
}

// makeRoom sees that a spirit which comes for the season leaves after it. Where an earlier season is
// played late, the spirit's present service is put back afterwards.
func (h *seasonSpirit) makeRoom() {
	sahir, isSahir := h.Books.Edit[*model.Sahir](h.summoner.ID)
	if !isSahir || (h.held != nil && h.held == h.summoner.Spirits.Find(h.spirit.ID)) {
		return
	}
	mine := func(a model.Attendant) bool { return a.Spirit == h.spirit.ID }
	at, before := slices.IndexFunc(sahir.Spirits, mine), slices.Clone(sahir.Spirits)
	sahir.Spirits = slices.DeleteFunc(sahir.Spirits, mine)
	if h.held != nil {
		sahir.Spirits = append(sahir.Spirits, *h.held)
	}
	h.Cleanups = append(h.Cleanups, func() {
		sahir.Spirits = slices.DeleteFunc(sahir.Spirits, mine)
		if at >= 0 && sahir.Bayna == "" && model.PrisonOf(h.Books, h.spirit.ID) == nil {
			sahir.Spirits = slices.Insert(sahir.Spirits, min(at, len(sahir.Spirits)), before[at])
		}
	})
}

// attempt is one day's summoning and bargaining. Vis goes into the first alone.
// It says what went wrong, if anything did.
func (h *seasonSpirit) attempt(first bool) (failure string, botched bool) {
	id := h.summoner.ID
	if model.SheetOf(h.Books, id).Spirits.Find(h.spirit.ID) == nil {
		summons := &summoning.SummonSetup{
			Sahir: id, Spirit: h.spirit.ID, Place: h.place, VisFrom: h.Cell.VisFrom,
			ExtraTime: h.plan.ExtraTime, ByArt: h.plan.ExtraTime > 0,
		}
		if first {
			summons.Vis = h.plan.Vis
		}
		call := summons.Read(h.Books, h.actor(id))
		call.InSeason = true
		outcome := h.Run.Inner(summoning.Summoning, call.Play)
		h.Run.Flush(h.Books)
		if outcome == summoning.Resisted {
			h.resisted = true
			return h.spirit.Name + " resists the summons, which needs more Penetration", false
		} else if outcome != summoning.Summoned {
			return h.spirit.Name + " does not come", outcome == checks.Botch
		}
	}
	if h.terms != nil {
		might := model.SpiritOf(h.Books, h.spirit.ID).Might
		outcome := h.Run.Inner(summoning.Bargaining, h.terms.Read(h.Books, h.actor(id)).Play)
		h.Run.Flush(h.Books)
		if h.drain > 0 {
			ars.MustEdit[*model.Spirit](h.Books, h.spirit.ID).Might = might // the work takes it, not the bargain
		}
		if outcome != summoning.Struck && h.drain > 0 {
			return fmt.Sprintf("%s refuses a bargain that may cost it %d Might", h.spirit.Name, h.drain),
				outcome == checks.Botch
		} else if outcome != summoning.Struck {
			return h.spirit.Name + " refuses the bargain", outcome == checks.Botch
		}
	}
	return "", false
}
