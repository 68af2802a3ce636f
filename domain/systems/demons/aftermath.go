package demons

import (
	"slices"

	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// aftermath is what follows the outcome, and has no part in its odds.
func (s *session) aftermath(r *ritual.Run, end standing) {
	demon := s.demons[end.culprit]
	if end.worst == Loosed || (end.worst == CharmLock && s.afterCharmLock(r, demon, end.locked)) {
		s.forfeiture(r, demon, end.first)
	}
	for _, seat := range s.seats {
		if binder, ok := seat.sheet.(*Binder); ok && binder.FastingSince != 0 && end.worst != NoEffect {
			r.Book(func(books *record.Books) {
				if fed, found := record.Edit[*Binder](books, binder.ID); found {
					fed.FastingSince = 0
				}
			})
		}
	}
	if s.chamber != nil && s.prep.Value == 1 && s.backgroundDone.Value >= settled(s.backgroundNeeded.Value)-1e-6 {
		r.Book(s.bookChamber)
	}
}

// bookChamber records a whole Background Preparation, which the next summoning can build on.
func (s *session) bookChamber(books *record.Books) {
	chamber, found := record.Edit[*Chamber](books, s.chamber.ID)
	if !found {
		return
	}
	chamber.Furnished = true
	for _, needed := range s.rituals {
		i := needed.alignment.index()
		setUp, stored := chamber.levels(needed.alignment)
		switch {
		case i < 0 || needed.levels <= setUp:
		case s.keepChamber:
			chamber.SetUp[i] = record.Given(needed.levels)
		case needed.levels > stored:
			chamber.Stored[i] = record.Given(needed.levels)
		}
	}
}

// afterCharmLock asks what follows, since the rules say only that it is usually fatal. It reports
// whether the demon gets loose.
func (s *session) afterCharmLock(r *ritual.Run, demon *quarry, locked crowd) bool {
	choice := r.Choose(ritual.Prompt{
		Key: "charm-lock", Title: "What follows the Charm Lock", Text: "Against a demon it is usually fatal. The GM decides.",
		Options: []ritual.Option{
			{Key: "story", Label: "Leave it to the story"},
			{Key: "fatal", Label: "Those in the battle die", Tone: sheet.Bad},
			{Key: "loosed", Label: "The demon is Loosed", Tone: sheet.Bad},
		},
	})
	for i, seat := range s.seats {
		if choice == "fatal" && (i == 0 || locked.has(i)) {
			seat.bookFate(r, Dead, demon)
		}
	}
	return choice == "loosed"
}

// bookFate ends a participant, and a familiar that acted jointly with them.
func (p *participant) bookFate(r *ritual.Run, fate Fate, demon *quarry) {
	for _, who := range []*spender{&p.spender, p.familiar} {
		if who == nil {
			continue
		}
		bookAdept(r, who.id, func(a *Adept, books *record.Books) {
			a.Fate, a.FateOn, a.FateBy = fate, books.Today(), books.Existing(demon.id)
		})
	}
}

var forfeitOrSpared = []ritual.Option{{Key: "forfeit", Label: "Soul forfeit", Tone: sheet.Bad}, {Key: "spared", Label: "Spared", Tone: sheet.Good}}

// forfeiture is the rule that only demons know, so its rolls are secret and only the losses are told.
func (s *session) forfeiture(r *ritual.Run, demon *quarry, spent allotment) {
	r.BeginPart("Forfeiture")
	dl := reckon.Term("DL", demon.dl)
	var lost []string
	for i, seat := range s.seats {
		factors := []reckon.Total{dl, reckon.Term("An Assistant", 10), reckon.Term("PEC", seat.pec)}
		if spent[i] == 0 {
			factors = []reckon.Total{dl, reckon.Term("T as a Celebrant", celebrantThrow(i))}
		}
		var certain string
		if seat.role == Operator {
			certain = "The Operator always forfeits."
		} else if seat.seat.Violates {
			certain = brokeTheRitual
		}
		if forfeits(r, seat.name, certain, factors) {
			seat.bookFate(r, Forfeit, demon)
			lost = append(lost, seat.name)
		}
	}
	for _, who := range slices.Concat(s.celebrants, s.extras) {
		factor := reckon.Term("An Extra", 2)
		if who.role == Celebrant {
			factor = reckon.Term("T as a Celebrant", celebrantThrow(who.place))
		}
		if forfeits(r, who.name, "", []reckon.Total{dl, factor}) {
			lost = append(lost, who.name)
		}
	}
	r.Value("souls-lost", float64(len(lost)))
	r.Say(sheet.Step{Title: "Souls lost to " + demon.name, Result: sheet.Capital(sheet.Listed(lost)), Tone: sheet.Bad})
}

const brokeTheRitual = "Whoever broke the Ritual forfeits for certain."

func forfeits(r *ritual.Run, name, certain string, factors []reckon.Total) bool {
	title := "The soul of " + name
	if certain == "" && r.Offer(ritual.Offer{Key: "violator", Label: name + " broke the Ritual"}) {
		certain = brokeTheRitual
	}
	if certain != "" {
		r.Say(sheet.Step{Title: title, Result: forfeitOrSpared[0].Label, Tone: sheet.Bad, Text: certain, Secret: true})
		return true
	}
	chance := r.Total(reckon.Product("Chance that "+name+" forfeits", factors...))
	return under(r, chance.Value, ritual.Prompt{Key: "forfeiture", Title: title, Totals: []reckon.Total{chance}, Options: forfeitOrSpared, Secret: true})
}
