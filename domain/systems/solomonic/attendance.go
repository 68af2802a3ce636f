package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/reckon"
	"khatam/domain/record"
)

// Hold is why a summoned spirit stays.
type Hold string

// A spirit with no hold has only been summoned, and leaves by the next day.
const (
	bargained Hold = "bargain"
	willing   Hold = "willing"
	captive   Hold = "captive"
)

var holdOptions = record.OrUnset("Summoned only", []record.Option{
	{Key: string(bargained), Label: "By a bargain"}, {Key: string(willing), Label: "Willing or compelled"}, {Key: string(captive), Label: "Held captive"},
})

// Attendant is a spirit that a sahir has summoned and that has not left. Its Strength is that sahir's alone.
type Attendant struct {
	Spirit   record.ID
	Strength int
	Hold     Hold
	Terms    string
	Since    calendar.Date
	Until    calendar.Date
	// Unsummoned marks a spirit that made a bargain without being summoned, and so cannot power a naranj.
	Unsummoned bool
}

// Default makes a spirit that is entered by hand one that serves.
func (a *Attendant) Default() { a.Hold = willing }

// Tidy dates a new attendance.
func (a *Attendant) Tidy(view record.View) { a.Since = cmp.Or(a.Since, view.Today()) }

// Fields describes an attendant.
func (a *Attendant) Fields() []record.Field {
	return []record.Field{
		record.LinkTo("spirit", "Spirit", &a.Spirit, spiritKey).Needed(),
		record.Int("strength", "Summoning Strength", &a.Strength, -1e9, 1e9),
		record.OneOf("hold", "Stays", &a.Hold, holdOptions),
		record.Line("terms", "Terms", &a.Terms),
		record.Date("since", "Since", &a.Since).Or("today"),
		record.Date("until", "Until", &a.Until).Or("dismissed"),
		record.Flag("unsummoned", "Was never summoned", &a.Unsummoned),
	}
}

// Tell gives the spirit and its Strength.
func (a *Attendant) Tell(view record.View) string {
	return fmt.Sprintf("%s, Strength %s, %s", record.NameOf(view, a.Spirit), reckon.Signed(float64(a.Strength)), a.standing(view.Today()))
}

func (a *Attendant) serves() bool { return a.Hold == bargained || a.Hold == willing }

// leaves is the day that the spirit goes by itself, or no date.
func (a *Attendant) leaves() calendar.Date {
	if a.Hold == "" {
		return a.Since.Plus(1)
	}
	return a.Until
}

func (a *Attendant) standing(today calendar.Date) string {
	switch {
	case a.Hold == "":
		return "no bargain yet"
	case a.Hold == captive:
		return "held captive"
	case a.Until == today.Plus(1):
		return "serves today"
	case a.Until != 0:
		return "serves until " + a.Until.String()
	}
	return "serves"
}

// Duty is something that a sahir has promised a spirit.
type Duty struct {
	What   string
	Heavy  bool
	Spirit record.ID
	Due    calendar.Date
}

// Fields describes a duty.
func (d *Duty) Fields() []record.Field {
	return []record.Field{
		record.Line("what", "Duty", &d.What).Needed(), record.LinkTo("spirit", "Owed to", &d.Spirit, spiritKey),
		record.Date("due", "Due", &d.Due), record.Flag("heavy", "Heavy", &d.Heavy),
	}
}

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
	Name  string
	Art   Art
	Level int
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
	return []record.Field{
		record.Line("name", "Naranj", &e.Name).Needed(),
		record.OneOf("art", "Art", &e.Art, artOptions[1:]),
		record.Int("level", "Level", &e.Level, 0, maxLevel),
		record.LinkTo("spirit", "Maintained by", &e.Spirit, spiritKey).Or("the sahir"),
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

// wards are the Physic rituals at work on someone.
type wards []Effect

func wardsOn(view record.View, target record.ID) (found wards) {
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
func (w wards) cover(boon Boon, grade int) bool {
	return slices.ContainsFunc(w, func(e Effect) bool { return e.Boon == boon && e.Potency >= grade })
}
