package foundry

import (
	"cmp"
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/sheet"
)

// State is how an actor is faring, which a stat block has no place for.
type State struct {
	// Fatigue is the short-term levels that are lost, and LongFatigue the long-term ones.
	Fatigue, LongFatigue int
	Wounds               []Wound
	MightSpent           int
	// Born is the year that the age follows from, or 0 where the stored age counts.
	Born int
}

// Wound is one that has not healed. Its Grade counts from 1 for a Light wound.
type Wound struct {
	Grade int
	Cause string
	// Season is as "spring 1220", or empty.
	Season string
}

var grades = map[string]int{"light": 1, "medium": 2, "heavy": 3, "incap": 4, "dead": 5}

func (r *reading) condition() {
	a := r.actor
	lost := max(0, a.FatigueCurrent.whole())
	r.state.LongFatigue = max(0, min(lost, a.FatigueLongTerm.whole()))
	r.state.Fatigue = lost - r.state.LongFatigue
	if a.Might.Points != nil {
		r.state.MightSpent = max(0, r.Might-max(0, a.Might.Points.whole()))
	}
	// Foundry starts an actor in creation mode, and keeps the typed age only while that lasts.
	if born, given := a.Description.Born.Value.figure(); given && a.States.CreationMode != nil &&
		!*a.States.CreationMode {
		r.state.Born = born.whole()
	}
}

func (r *reading) wound(name string, it item) {
	gravity, date := string(it.System.Gravity), it.System.InflictedDate
	if grade := grades[gravity]; grade > 0 {
		wound := Wound{Grade: grade, Cause: name}
		if date.Season != "" && date.Year != "" {
			wound.Season = string(date.Season + " " + date.Year)
		}
		r.state.Wounds = append(r.state.Wounds, wound)
	} else if gravity != "healthy" {
		r.Doubt("The wound “%s” is left out, since its gravity “%s” is none that Khatam knows.", name, gravity)
	}
}

// pawns goes by the quantity. Only an actor too old to have one goes by the field that it replaced.
func (r *reading) pawns(name string, it item) int {
	quantity, old := it.System.Quantity, it.System.Pawns.whole()
	if quantity == nil {
		return old
	}
	if old != 0 && old != quantity.whole() {
		r.Doubt("“%s” has a quantity of %d, which counts, and an outdated “pawns” of %d.", name, quantity.whole(), old)
	}
	return quantity.whole()
}

// carried writes a piece of equipment, with the figures of a weapon or of armor.
func carried(name string, it item) string {
	data := it.System
	if quantity := *cmp.Or(data.Quantity, new(figure)); quantity > 1 {
		name += fmt.Sprintf(" ×%d", quantity.whole())
	}
	var figures string
	switch init, _ := data.Init.Value.figure(); it.Type {
	case "weapon":
		figures = fmt.Sprintf("Init %s, Atk %s, Dfn %s, Dam %s", calc.Signed(init.whole()),
			calc.Signed(data.Atk.whole()), calc.Signed(data.Dfn.whole()), calc.Signed(data.Dam.whole()))
	case "armor":
		figures = fmt.Sprintf("Protection %d", data.Prot.whole())
	default:
		return name
	}
	if data.Load > 0 {
		figures = sheet.Joined(", ", figures, fmt.Sprintf("Load %d", data.Load.whole()))
	}
	return name + " (" + figures + ")"
}

// isCunning reports whether Cunning stands in place of Intelligence. Foundry may store both.
func (r *reading) isCunning(beast bool) bool {
	cunning, hasCunning := r.actor.Characteristics["cun"]
	intelligence, hasIntelligence := r.actor.Characteristics["int"]
	switch {
	case !hasCunning || !hasIntelligence:
		return hasCunning
	case beast || r.actor.Intelligent != nil:
		return r.actor.Intelligent == nil || !*r.actor.Intelligent
	case cunning.Value != 0 && intelligence.Value != 0:
		r.Doubt("It has both Intelligence %s and Cunning %s, and takes the first.",
			calc.Signed(intelligence.Value.whole()), calc.Signed(cunning.Value.whole()))
	}
	return cunning.Value != 0 && intelligence.Value == 0
}
