package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Utterance is a Name of Power to be spoken before a spell or a summoning.
type Utterance struct{ Name record.ID }

// Fields describes an utterance.
func (u *Utterance) Fields() []record.Field {
	return []record.Field{record.LinkTo("name", "Name of Power", &u.Name, naranjKey).Needed()}
}

func utterancesField(at *[]Utterance) record.Field {
	return record.Rows("names", "Names of Power uttered first", "Name", at).AtMost(5)
}

func namesOf(view record.View, utterances []Utterance, who *actor, objections *ritual.Findings) (names []*Naranj) {
	for _, utterance := range utterances {
		name, found := record.Find[*Naranj](view, utterance.Name)
		if !found || slices.Contains(names, name) { // a Name does not stack with itself
			continue
		}
		names = append(names, name)
		_, known := who.known(name.ID)
		switch {
		case name.Sort != NameOfPower:
			objections.Add("%s is not a Name of Power.", name.Name)
		case who.real() && !who.Virtues.has(namesOfPower):
			objections.Add("Only a sahir with %s can utter one.", namesOfPower)
		case who.real() && !known:
			objections.Add("%s has not learnt %s.", who.Name, name.Name)
		}
	}
	return names
}

// utter casts each Name as a summoning spell is cast, against its level. Together they add no more than
// the sahir's Finesse. A botch ends the attempt, and is given back.
func (s *scene) utter(names []*Naranj, at site) (bonus calc.Total, botches int) {
	who := s.who
	var terms []calc.Total
	for _, name := range names {
		result := s.against(test{
			key: "name", title: "Uttering " + name.Name, botch: at.magicalBotch(who, 0),
			bonus: s.sum("To utter "+name.Name, castings, who.Characteristics.term(Presence), who.art(SummoningArt), at.modifier),
		}, calc.Term("Level of "+name.Name, name.Level))
		switch result.band {
		case botched:
			return bonus, result.botches
		case succeeded:
			terms = append(terms, calc.Term(name.Name, name.nameBonus()))
		}
	}
	bonus = calc.Sum("Names of Power", terms...)
	if most := who.skill("Finesse", occasion{}); who.real() && bonus.Value > most.Value {
		bonus = calc.Formula(bonus.Label, most.Value, "no more than Finesse", bonus.Named("The Names"), most)
	}
	return bonus, 0
}

// offend notes that a botch has drawn the attention of those who were named.
func (s *scene) offend(names []*Naranj) {
	for _, name := range names {
		s.r.Say(sheet.Step{Title: name.Name, Text: "The botch has likely drawn the ill will of the being who was named.", Tone: sheet.Bad})
	}
}
