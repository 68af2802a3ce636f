package arsmagica

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Tradition is what a tradition of magic adds to the forms and pages that every character shares.
type Tradition struct {
	// System is the key of its system, if that is not the HostSystem.
	System string
	// PersonKinds are the keys of its kinds that are Mortal, and SpiritKinds of its other beings.
	PersonKinds, SpiritKinds []string
	// Arts are offered as the GM types.
	Arts []string
	// Conversion is the procedure that makes one of its people of a plain character who has Hermetic Arts.
	Conversion string
	// Breakthroughs are those that research can reach, the nearest first.
	Breakthroughs []ResearchGoal
	// Holdings are its records that the page of a character or a library lists.
	Holdings []Holding
	// Treatments gives its magic that is at work on someone's wounds and fatigue.
	Treatments func(view record.View, patient record.ID) Treatments
}

// Holding is a section on the page of an owner, with the records of one kind that link to it.
type Holding struct{ OwnerKind, Title, Kind string }

// These start with the shared values, and AddTradition extends them. The kinds are keys, for link fields.
var (
	traditions  []Tradition
	PersonKinds = []string{CharacterKey}
	SpiritKinds []string
	// traditionArts are the arts that rise and count as Abilities do.
	traditionArts []string
)

// AddTradition makes a tradition part of the core. A system calls it once, as it is assembled.
func AddTradition(t Tradition) {
	traditions = append(traditions, t)
	PersonKinds = slices.Concat(t.PersonKinds, PersonKinds)
	SpiritKinds = append(SpiritKinds, t.SpiritKinds...)
	traditionArts = append(traditionArts, t.Arts...)
	researchGoals = append(researchGoals, t.Breakthroughs...)
}

// PersonKindsAnd gives the key of every kind of person, and then some others, for a link.
func PersonKindsAnd(others ...string) []string { return slices.Concat(PersonKinds, others) }

// AddHoldings lists on a record's page what it holds of the traditions' records.
func AddHoldings(builder sheet.Builder, owner *record.Header, page *sheet.Page) {
	for _, tradition := range traditions {
		for _, holding := range tradition.Holdings {
			if holding.OwnerKind == owner.Kind.Key {
				page.Add(holding.Title, LinkingTable(builder, owner.ID, holding.Kind))
			}
		}
	}
}

// Conversions gives the actions that would hand a plain character's Arts over to a tradition.
func Conversions(who record.ID) (actions []sheet.Action) {
	for _, tradition := range traditions {
		if tradition.Conversion != "" {
			actions = append(actions, ActionFor("Make a "+tradition.PersonKinds[0], tradition.Conversion, "character", who))
		}
	}
	return actions
}
