package demons

import (
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// aftermath is what follows the outcome, and has no part in its odds.
func (s *session) aftermath(r *ritual.Run, end standing) {
	demon := s.demons[end.culprit]
	if end.worst == Loosed || (end.worst == CharmLock && s.afterCharmLock(r, demon, end.fighters)) {
		s.forfeiture(r, demon, end.first)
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
func (s *session) afterCharmLock(r *ritual.Run, demon *quarry, fighters crowd) bool {
	choice := r.Choose(ritual.Prompt{
		Key: "charm-lock", Title: "What follows the Charm Lock", Text: "Against a demon it is usually fatal. The GM decides.",
		Options: []ritual.Option{
			{Key: "story", Label: "Leave it to the story"},
			{Key: "fatal", Label: "Those in the battle die", Tone: sheet.Bad},
			{Key: "loosed", Label: "The demon is Loosed", Tone: sheet.Bad},
		},
	})
	for i, seat := range s.seats {
		if choice == "fatal" && (i == 0 || fighters.has(i)) {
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
	var lost []string
	for _, soul := range s.souls(demon, spent) {
		if forfeits(r, soul) {
			name := soul.name
			if seat := soul.seat; seat != nil {
				seat.bookFate(r, Forfeit, demon)
				if seat.familiar != nil && seat.familiar.id != "" {
					name += " with " + seat.familiar.name
				}
			}
			lost = append(lost, name)
		}
	}
	r.Value("souls-lost", float64(len(lost)))
	r.Say(sheet.Step{Title: "Souls lost to " + demon.name, Result: sheet.Capital(sheet.Listed(lost)), Tone: sheet.Bad})
}

const brokeTheRitual = "Whoever broke the Ritual forfeits for certain."

// soul is what one of those present stands to lose to a Loosed demon.
type soul struct {
	name string
	seat *participant // nil for a Celebrant or an Extra
	// certain says why there is no roll, where there is none.
	certain string
	chance  reckon.Total
}

func (s *session) souls(demon *quarry, spent allotment) (souls []soul) {
	at := func(name string, factors ...reckon.Total) soul {
		return soul{name: name, chance: reckon.Product("Chance that "+name+" forfeits", append([]reckon.Total{reckon.Term("DL", demon.dl)}, factors...)...)}
	}
	for i, seat := range s.seats {
		soul := at(seat.name, reckon.Term("An Assistant", 10), reckon.Term("PEC", seat.pec))
		if spent[i] == 0 {
			soul = at(seat.name, reckon.Term("T as a Celebrant", celebrantThrow(i)))
		}
		soul.seat = seat
		if seat.role == Operator {
			soul.certain = "The Operator always forfeits."
		} else if seat.seat.Violates {
			soul.certain = brokeTheRitual
		}
		souls = append(souls, soul)
	}
	for _, who := range s.celebrants {
		souls = append(souls, at(who.name, reckon.Term("T as a Celebrant", celebrantThrow(who.place))))
	}
	for _, who := range s.extras {
		souls = append(souls, at(who.name, reckon.Term("An Extra", 2)))
	}
	return souls
}

func forfeits(r *ritual.Run, soul soul) bool {
	title := "The soul of " + soul.name
	if soul.certain == "" && r.Offer(ritual.Offer{Key: "violator", Label: soul.name + " broke the Ritual"}) {
		soul.certain = brokeTheRitual
	}
	if soul.certain != "" {
		r.Say(sheet.Step{Title: title, Result: forfeitOrSpared[0].Label, Tone: sheet.Bad, Text: soul.certain, Secret: true})
		return true
	}
	chance := r.Total(soul.chance)
	return under(r, chance.Value, ritual.Prompt{Key: "forfeiture", Title: title, Totals: []reckon.Total{chance}, Options: forfeitOrSpared, Secret: true})
}
