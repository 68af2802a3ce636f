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
func (rs *RollSetup) Fields() []record.Field {
	return record.Section("The roll",
		record.LinkTo("who", "Who", &rs.Who, ars.PersonKindsAnd(ars.SpiritKinds...)...).Or("none: type the numbers"),
		record.OneOf("characteristic", "Characteristic", &rs.Characteristic,
			record.OrUnset("None", ars.CharacteristicOptions)).When(rs.Who != ""),
		record.Line("ability", "Ability or Personality Trait", &rs.Ability, rs.abilities...).
			Or("none").When(rs.Who != ""),
		ars.ScoreField("characteristic-score", "Characteristic", &rs.Bonus, rs.Who),
		ars.ScoreField("score", "Ability score", &rs.Score, rs.Who),
		record.Int("ease", "Ease Factor", &rs.Ease, -1000, 1000),
		record.Int("modifier", "Modifier", &rs.Modifier, -1000, 1000),
		record.OneOf("for", "It is for", &rs.Aim, aimOptions).When(rs.Who != ""),
		record.Flag("specialty", "The specialty applies", &rs.Specialty).When(rs.Who != ""),
		record.Flag("simple", "A simple die", &rs.Simple),
		record.OptionalInt("botch-dice", "Botch dice", &rs.BotchDice, 0, ars.MaxBotchDice).
			Or("by the rules").When(!rs.Simple),
	)
}

// Adapt offers the Abilities and Traits on the sheet.
func (rs *RollSetup) Adapt(view record.View) {
	who := ars.ActorOf(view, rs.Who)
	rs.abilities = nil
	for _, ability := range who.Abilities {
		rs.abilities = append(rs.abilities, ability.Name)
	}
	for _, trait := range who.Traits {
		rs.abilities = append(rs.abilities, trait.Name)
	}
}

// Plan reads the sheet.
func (rs *RollSetup) Plan(view record.View) ritual.Plan {
	setup, who := *rs, ars.ActorOf(view, rs.Who)
	var objections ritual.Findings
	who.Review(&objections)
	characteristic := calc.Term("Characteristic", 0)
	var names []string
	if rs.Characteristic != "" && who.OnRecord() {
		characteristic = who.Characteristics.Term(rs.Characteristic)
		names = append(names, characteristic.Label)
	}
	skill, botch, aim := rs.skill(who)
	if rs.Ability != "" {
		names = append(names, skill.Label)
	}
	title := "A roll"
	if who.OnRecord() {
		title = strings.TrimSpace(who.Name + " rolls " + strings.Join(names, " + "))
	}
	terms := []calc.Total{
		ars.TypedOr(rs.Bonus, characteristic), ars.TypedOr(rs.Score, skill), calc.Term("Modifier", rs.Modifier),
	}
	if magic := who.AimBonus(view, aim); aim == ars.SocialAim {
		terms = append(terms, who.SocialTerms(magic, true)...)
	} else {
		terms = append(terms, magic)
	}
	sphere := abilitySpheres[ars.PlainName(rs.Ability)]
	terms = append(terms, who.SphereBonuses(view, sphere)...)
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		s := checks.NewScene(r, who)
		result := s.RollAgainst(checks.Check{
			Key: "roll", Title: "The roll", Simple: setup.Simple,
			Bonus: s.Sum("Modifiers", sphere, terms...), Botch: ars.TypedOr(setup.BotchDice, botch),
		},
			calc.Term("Ease Factor", setup.Ease))
		r.Value("total", float64(result.Total))
		return rollEndings[result.Band].Outcome
	}}
}

// skill is the Ability or Personality Trait that is rolled, with its botch dice. A Trait decides what the roll is for.
func (rs *RollSetup) skill(who ars.Actor) (skill, botch calc.Total, aim ars.Aim) {
	if i := slices.IndexFunc(who.Traits, func(t ars.Trait) bool {
		return ars.PlainName(t.Name) == ars.PlainName(rs.Ability)
	}); i >= 0 {
		return calc.Term(who.Traits[i].Name, who.Traits[i].Score), ars.BotchDice(), ars.PersonalityAim
	}
	if rs.Ability == "" {
		return calc.Term("Ability", 0), ars.BotchDice(), rs.Aim
	}
	var on ars.Occasion
	if rs.Specialty {
		on.Chosen = []string{rs.Ability}
	}
	return who.Sense(rs.Ability, on), ars.BotchDice(who.Untrained(rs.Ability)), rs.Aim
}
