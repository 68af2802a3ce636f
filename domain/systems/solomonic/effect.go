package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Boon is what an active Physic ritual does besides its effect.
type Boon string

const (
	liftsWounds   Boon = "lifts-wounds"
	liftsFatigue  Boon = "lifts-fatigue"
	stallsWounds  Boon = "stalls-wounds"
	stallsFatigue Boon = "stalls-fatigue"
)

var boonOptions = record.OrUnset("Concerns disease, or nothing", []record.Option{
	{Key: string(liftsWounds), Label: "Lifts wound penalties"},
	{Key: string(liftsFatigue), Label: "Lifts the fatigue penalty"},
	{Key: string(stallsWounds), Label: "Keeps wounds from healing"},
	{Key: string(stallsFatigue), Label: "Keeps fatigue from passing"},
})

// Effect is a ritual that is being maintained, or a Travel spell that has yet to manifest.
type Effect struct {
	Name   string
	Naranj record.ID
	Art    Art
	Level  int
	// Ritual is false for a formulaic spell that only waits out its Delay.
	Ritual bool
	// Spirit is empty where the sahir maintains it alone.
	Spirit    record.ID
	Target    record.ID
	Manifests calendar.Date
	Dormant   bool
	// Resisted says that it did not penetrate its target.
	Resisted bool
	Boon     Boon
	Potency  int
}

// Default makes an effect that is entered by hand a ritual.
func (e *Effect) Default() { e.Art, e.Level, e.Ritual = Alchemy, 5, true }

// Fields describes an effect.
func (e *Effect) Fields() []record.Field {
	keeper := record.LinkTo("spirit", "Maintained by", &e.Spirit, spiritKey).Or("the sahir")
	keeper.Required = e.Ritual && e.Spirit != "" // so that the ritual ends if its spirit is deleted
	return []record.Field{
		record.Line("name", "Naranj", &e.Name).Needed(),
		record.LinkTo("naranj", "Its record", &e.Naranj, naranjKey).When(false),
		record.OneOf("art", "Art", &e.Art, artOptions[1:]),
		record.Int("level", "Level", &e.Level, 0, maxLevel),
		keeper,
		record.LinkTo("target", "Target", &e.Target, sahirKey, characterKey, spiritKey),
		record.Date("manifests", "Manifests on", &e.Manifests).Or("at once"),
		record.OneOf("side-effect", "Side effect", &e.Boon, boonOptions).When(e.Art == Physic),
		record.Int("potency", "Steps of Potency", &e.Potency, 0, 4).When(e.Art == Physic),
		record.Flag("ritual", "A ritual", &e.Ritual),
		record.Flag("dormant", "Dormant", &e.Dormant),
		record.Flag("resisted", "Did not penetrate", &e.Resisted),
	}
}

// Tell gives the name.
func (e *Effect) Tell(record.View) string { return e.Name }

func (e *Effect) working(today calendar.Date) bool {
	return e.Ritual && !e.Dormant && !e.Resisted && e.Manifests <= today
}

// treatments are the Physic rituals at work on someone.
type treatments []Effect

func treatmentsOn(view record.View, target record.ID) (found treatments) {
	casters := view.Linking(target, sahirKey)
	if self, ok := record.Find[*Sahir](view, target); ok {
		casters = append(casters, self)
	}
	for _, caster := range casters {
		for _, effect := range caster.(*Sahir).Effects {
			if effect.Target == target && effect.Art == Physic && effect.working(view.Today()) {
				found = append(found, effect)
			}
		}
	}
	return found
}

// cover reports whether a ritual's Potency reaches a grade: 0 is Winded, and 1 Weary or a Light wound.
func (t treatments) cover(boon Boon, grade int) bool {
	return slices.ContainsFunc(t, func(e Effect) bool { return e.Boon == boon && e.Potency >= grade })
}

// omen is the level of the best Astrology ritual on a target, which adds to Penetration against it.
func (a *actor) omen(target record.ID) (best calc.Total) {
	for _, effect := range a.Effects {
		if effect.Art == Astrology && effect.Target == target && target != "" && effect.working(a.today) && float64(effect.Level) > best.Value {
			best = calc.Term(effect.Name, effect.Level)
		}
	}
	return best
}
