package lab

import (
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// turn is a seasons.CharacterTurn with the character read as a sahir, and the sahirs' part of the plan.
type turn struct {
	*seasons.CharacterTurn
	who   *model.Actor
	house *model.House
	plan  *planDetails
	// khadim is the character's bond with the season's spirit.
	khadim model.Khadim
}

func turnOf(shared *seasons.CharacterTurn) *turn {
	ct := &turn{CharacterTurn: shared, house: model.HouseOf(shared.Books), plan: shared.Cell.Details[*planDetails]()}
	ct.who = ct.actor(shared.Cell.Who)
	return ct
}

// actor reads someone as the books now have them, rested as a season allows. Time in Bayna counts as
// days missed, and so does not stop them here.
func (ct *turn) actor(id record.ID) *model.Actor {
	rested := *model.SheetOf(ct.Books, id)
	rested.Fatigue, rested.LongFatigue, rested.Bayna = 0, 0, ""
	if id == ct.Cell.Who {
		rested.Virtues = rested.Virtues.Ticking(ct.Cell.Ticks)
	}
	return &model.Actor{Sahir: &rested, House: ct.house, Today: ct.Books.Today()}
}

// inScene plays someone's rolls, and books what they cost at once.
func (ct *turn) inScene(who record.ID, play func(*magic.Scene)) {
	scene := magic.NewScene(ct.Run, ct.actor(who))
	if who == ct.who.ID {
		scene.Khadim = ct.khadim
	}
	ct.Resolve(&scene.Scene, func() { play(scene) })
}
