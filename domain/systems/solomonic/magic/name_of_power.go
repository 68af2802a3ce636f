package magic

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// Utterance is a Name of Power to be spoken before a spell or a summoning.
type Utterance struct{ Name record.ID }

// Fields describes an utterance.
func (u *Utterance) Fields() []record.Field {
	return []record.Field{record.LinkTo("name", "Name of Power", &u.Name, model.NaranjKey).Needed()}
}

func UtterancesField(at *[]Utterance) record.Field {
	return record.Rows("names", "Names of Power uttered first", "Name", at).AtMost(5)
}

// NamesOf reads the Names to be uttered, and objects to any that the sahir cannot use.
func NamesOf(
	view record.View, utterances []Utterance, who *model.Actor, objections *ritual.Findings,
) (names []*model.Naranj) {
	for _, utterance := range utterances {
		name, found := record.Find[*model.Naranj](view, utterance.Name)
		if !found || slices.Contains(names, name) { // a Name does not stack with itself
			continue
		}
		names = append(names, name)
		switch {
		case name.Sort != model.NameOfPower:
			objections.Add("%s is not a Name of Power.", name.Name)
		case who.OnRecord() && !who.Virtues.Has(model.NamesOfPower):
			objections.Add("Only a sahir with %s can utter one.", model.NamesOfPower)
		case who.OnRecord() && !who.HasLearnt(name.ID):
			objections.Add("%s has not learnt %s.", who.Name, name.Name)
		}
	}
	return names
}

// UtterNames casts each Name as a summoning spell is cast, against its level. Together they add no more than
// the sahir's Finesse. A botch ends the attempt, and is given back.
func (s *Scene) UtterNames(names []*model.Naranj, at Site) (bonus calc.Total, botches int) {
	who := s.Who
	var terms []calc.Total
	for _, name := range names {
		result := s.RollAgainst(
			checks.Check{
				Key: "name", Title: "Uttering " + name.Name, Botch: at.MagicalBotchDice(who, 0),
				Bonus: s.Sum("To utter "+name.Name, catalogue.Casting,
					who.Characteristics.Term(ars.Presence), who.ArtTotal(model.SummoningArt), at.Modifier),
			},
			calc.Term("Level of "+name.Name, name.Level),
		)
		switch result.Band {
		case checks.Botched:
			return bonus, result.Botches
		case checks.Succeeded:
			terms = append(terms, calc.Term(name.Name, name.NameBonus()))
		}
	}
	bonus = calc.Sum("Names of Power", terms...)
	if most := who.Skill("Finesse", ars.Occasion{}); who.OnRecord() && bonus.Value > most.Value {
		bonus = calc.Formula(bonus.Label, most.Value, "no more than Finesse", bonus.Named("The Names"), most)
	}
	return bonus, 0
}

// OffendNamed notes that a botch has drawn the attention of those who were named.
func (s *Scene) OffendNamed(names []*model.Naranj) {
	for _, name := range names {
		s.Run.Say(sheet.Step{
			Title: name.Name,
			Text:  "The botch has likely drawn the ill will of the being who was named.",
			Tone:  sheet.Bad,
		})
	}
}
