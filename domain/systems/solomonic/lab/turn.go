package lab

import (
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// turn is one character's season, with them and their plan read as the sahirs' rules need them.
type turn struct {
	*seasons.CharacterTurn
	who   *model.Actor
	house *model.House
	plan  *planDetails
}

func turnOf(shared *seasons.CharacterTurn) *turn {
	s := &turn{CharacterTurn: shared, house: model.HouseOf(shared.Books), plan: shared.Cell.Details[*planDetails]()}
	s.who = s.actor(shared.Cell.Who)
	return s
}

// actor reads someone as the books now have them, rested as a season allows. Time in Bayna counts as
// days missed, and so does not stop them here.
func (s *turn) actor(id record.ID) *model.Actor {
	rested := *model.SheetOf(s.Books, id)
	rested.Fatigue, rested.LongFatigue, rested.Bayna = 0, 0, ""
	return &model.Actor{Sahir: &rested, House: s.house, Today: s.Books.Today()}
}

// inScene plays someone's rolls, and books what they cost at once.
func (s *turn) inScene(who record.ID, play func(*magic.Scene)) {
	scene := magic.NewScene(s.Run, s.actor(who))
	s.Resolve(&scene.Scene, func() { play(scene) })
}
