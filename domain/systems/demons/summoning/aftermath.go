package summoning

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
)

// aftermath is what follows the outcome, and has no part in its odds.
func (s *session) aftermath(r *ritual.Run, end standing) {
	demon := s.demons[end.culprit]
	if end.worst == model.Loosed || (end.worst == model.CharmLock && s.afterCharmLock(r, demon, end.fighters)) {
		s.forfeiture(r, demon, end.first)
	}
	if s.chamber != nil && s.prep.Value == 1 &&
		s.backgroundDone.Value >= model.TrimNoise(s.backgroundNeeded.Value)-1e-6 {
		r.Book(s.bookChamber)
	}
}

// bookChamber records a whole Background Preparation, which the next summoning can build on.
func (s *session) bookChamber(books *record.Books) {
	chamber, found := books.Edit[*model.Chamber](s.chamber.ID)
	if !found {
		return
	}
	chamber.Furnished = true
	for _, needed := range s.rituals {
		i := needed.alignment.Index()
		setUp, stored := chamber.Levels(needed.alignment)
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
func (s *session) afterCharmLock(r *ritual.Run, demon *calledDemon, fighters indexSet) bool {
	choice := r.Choose(ritual.Prompt{
		Key:   "charm-lock",
		Title: "What follows the Charm Lock",
		Text:  "Against a demon it is usually fatal. The GM decides.",
		Options: []ritual.Option{
			{Key: "story", Label: "Leave it to the story"},
			{Key: "fatal", Label: "Those in the battle die", Tone: sheet.Bad},
			{Key: "loosed", Label: "The demon is Loosed", Tone: sheet.Bad},
		},
	})
	for i, seat := range s.seats {
		if choice == "fatal" && (i == 0 || fighters.has(i)) {
			seat.bookFate(r, model.Dead, demon)
		}
	}
	return choice == "loosed"
}

// bookFate ends a participant, and a familiar that acted jointly with them.
func (p *participant) bookFate(r *ritual.Run, fate model.Fate, demon *calledDemon) {
	for _, who := range p.spenders() {
		model.BookAdept(r, who.id, func(a *model.Adept, books *record.Books) {
			a.Fate, a.FateOn, a.FateBy = fate, books.Today(), books.Existing(demon.id)
		})
	}
}
