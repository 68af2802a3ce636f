package procedures

import (
	"slices"
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

var rollEndings = []ritual.Ending{
	{Outcome: "success", Label: "Success", Tone: sheet.Good},
	{Outcome: "failure", Label: "Failure", Tone: sheet.Caution},
	checks.BotchEnding,
}

// Rolling is a plain roll of any Characteristic and Ability.
var Rolling = &ritual.Procedure{
	Key: ars.RollKey, Name: "Roll an Ability",
	About:   "A stress or simple roll of any Characteristic + Ability.",
	Endings: rollEndings,
	Starts:  []ritual.Start{{Kind: ars.CharacterKey, Path: "who", Label: "Roll"}},
	Blank:   func() ritual.Setup { return &RollSetup{Characteristic: ars.Intelligence, Ease: 6} },
}

var (
	aimOptions = record.OrUnset("Anything else", []record.Option{
		{Key: string(ars.SocialAim), Label: "Dealing with people"},
		{Key: string(ars.PersonalityAim), Label: "A Personality Trait"},
		{Key: string(ars.AlertnessAim), Label: "Alertness, intuition or Initiative"},
		{Key: string(ars.StealthAim), Label: "Going unnoticed"},
		{Key: string(ars.SoakAim), Label: "Soaking damage"},
		{Key: string(ars.OtherworldAim), Label: "Fatigue, own magic or the otherworld"},
	})
	abilitySpheres = map[string]ars.Sphere{
		"concentration": ars.ConcentrationRolls, "finesse": ars.FinesseRolls, "bargain": ars.BargainingRolls,
	}
)

// RollSetup is a plain roll as the GM lays it out.
type RollSetup struct {
	Who               record.ID
	Characteristic    ars.Characteristic
	Ability           string
	Score, Bonus      record.Optional
	Ease, Modifier    int
	Simple, Specialty bool
	BotchDice         record.Optional
	Aim               ars.Aim
	abilities         []string
}

var (
	_ record.Adapter = (*RollSetup)(nil)
	_ ritual.Setup   = (*RollSetup)(nil)
)

// Fields describes the roll.
func (a *RollSetup) Fields() []record.Field {
	return record.Section("The roll",
		record.LinkTo("who", "Who", &a.Who, ars.PersonKindsAnd(ars.SpiritKinds...)...).Or("none: type the numbers"),
		record.OneOf("characteristic", "Characteristic", &a.Characteristic,
			record.OrUnset("None", ars.CharacteristicOptions)).When(a.Who != ""),
		record.Line("ability", "Ability or Personality Trait", &a.Ability, a.abilities...).Or("none").When(a.Who != ""),
		ars.ScoreField("characteristic-score", "Characteristic", &a.Bonus, a.Who),
		ars.ScoreField("score", "Ability score", &a.Score, a.Who),
		record.Int("ease", "Ease Factor", &a.Ease, -1000, 1000),
		record.Int("modifier", "Modifier", &a.Modifier, -1000, 1000),
		record.OneOf("for", "It is for", &a.Aim, aimOptions).When(a.Who != ""),
		record.Flag("specialty", "The specialty applies", &a.Specialty).When(a.Who != ""),
		record.Flag("simple", "A simple die", &a.Simple),
		record.OptionalInt("botch-dice", "Botch dice", &a.BotchDice, 0, ars.MaxBotchDice).
			Or("by the rules").When(!a.Simple),
	)
}

// Adapt offers the Abilities and Traits on the sheet.
func (a *RollSetup) Adapt(view record.View) {
	who := ars.ActorOf(view, a.Who)
	a.abilities = nil
	for _, ability := range who.Abilities {
		a.abilities = append(a.abilities, ability.Name)
	}
	for _, trait := range who.Traits {
		a.abilities = append(a.abilities, trait.Name)
	}
}

// Plan reads the sheet.
func (a *RollSetup) Plan(view record.View) ritual.Plan {
	attempt, who := *a, ars.ActorOf(view, a.Who)
	var objections ritual.Findings
	who.Review(&objections)
	characteristic := calc.Term("Characteristic", 0)
	var names []string
	if a.Characteristic != "" && who.OnRecord() {
		characteristic = who.Characteristics.Term(a.Characteristic)
		names = append(names, characteristic.Label)
	}
	skill, botch, aim := a.skill(who)
	if a.Ability != "" {
		names = append(names, skill.Label)
	}
	title := "A roll"
	if who.OnRecord() {
		title = strings.TrimSpace(who.Name + " rolls " + strings.Join(names, " + "))
	}
	terms := []calc.Total{
		ars.TypedOr(a.Bonus, characteristic), ars.TypedOr(a.Score, skill), calc.Term("Modifier", a.Modifier),
	}
	if magic := who.AimBonus(view, aim); aim == ars.SocialAim {
		terms = append(terms, who.SocialTerms(magic, true)...)
	} else {
		terms = append(terms, magic)
	}
	sphere := abilitySpheres[ars.PlainName(a.Ability)]
	terms = append(terms, who.SphereBonuses(view, sphere)...)
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		s := checks.NewScene(r, who)
		result := s.RollAgainst(checks.Check{
			Key: "roll", Title: "The roll", Simple: attempt.Simple,
			Bonus: s.Sum("Modifiers", sphere, terms...), Botch: ars.TypedOr(attempt.BotchDice, botch),
		},
			calc.Term("Ease Factor", attempt.Ease))
		r.Value("total", float64(result.Total))
		return rollEndings[result.Band].Outcome
	}}
}

// skill is the Ability or Personality Trait that is rolled, with its botch dice. A Trait decides what the roll is for.
func (a *RollSetup) skill(who ars.Actor) (skill, botch calc.Total, aim ars.Aim) {
	if i := slices.IndexFunc(who.Traits, func(t ars.Trait) bool {
		return ars.PlainName(t.Name) == ars.PlainName(a.Ability)
	}); i >= 0 {
		return calc.Term(who.Traits[i].Name, who.Traits[i].Score), ars.BotchDice(), ars.PersonalityAim
	}
	if a.Ability == "" {
		return calc.Term("Ability", 0), ars.BotchDice(), a.Aim
	}
	var on ars.Occasion
	if a.Specialty {
		on.Chosen = []string{a.Ability}
	}
	return who.Sense(a.Ability, on), ars.BotchDice(who.Untrained(a.Ability)), a.Aim
}
