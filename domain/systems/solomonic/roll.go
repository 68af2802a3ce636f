package solomonic

import (
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

var rollEndings = []ritual.Ending{
	{Outcome: "success", Label: "Success", Tone: sheet.Good}, {Outcome: "failure", Label: "Failure", Tone: sheet.Caution}, botchEnding,
}

// Rolling is a plain roll of any Characteristic and Ability.
var Rolling = &ritual.Procedure{
	Key: rollKey, Name: "Roll an Ability",
	About:   "A stress or simple roll of any Characteristic + Ability.",
	Endings: rollEndings,
	Starts: []ritual.Start{
		{Kind: sahirKey, Path: "who", Label: "Roll"}, {Kind: characterKey, Path: "who", Label: "Roll"}, {Kind: spiritKey, Path: "who", Label: "Roll"},
	},
	Blank: func() ritual.Setup { return &Attempt{Characteristic: Intelligence, Ease: 6} },
}

// Aim is what a plain roll is for, where that brings a Magical Defense Bonus.
type Aim string

const (
	socialAim      Aim = "social"
	personalityAim Aim = "personality"
)

var (
	aimOptions = record.OrUnset("Anything else", []record.Option{
		{Key: string(socialAim), Label: "Dealing with people"},
		{Key: string(personalityAim), Label: "A Personality Trait"},
		{Key: "alertness", Label: "Alertness, intuition or Initiative"},
		{Key: "stealth", Label: "Going unnoticed"},
		{Key: "soak", Label: "Soaking damage"},
		{Key: "otherworld", Label: "Fatigue, own magic or the otherworld"},
	})
	abilitySpheres = map[string]Sphere{"concentration": concentration, "finesse": finesse, "bargain": bargains}
	sphereBenefits = map[Sphere]benefit{concentration: concentrationBenefit, finesse: finesseBenefit}
	aimArts        = map[Aim]Art{personalityAim: Storytelling, "alertness": Astrology, "stealth": Physic, "soak": Alchemy, "otherworld": Travel}
)

// Attempt is a plain roll as the GM lays it out.
type Attempt struct {
	Who               record.ID
	Characteristic    Characteristic
	Ability           string
	Score, Bonus      record.Optional
	Ease, Modifier    int
	Simple, Specialty bool
	BotchDice         record.Optional
	Aim               Aim
	abilities         []string
}

// Fields describes the roll.
func (a *Attempt) Fields() []record.Field {
	return record.Section("The roll",
		record.LinkTo("who", "Who", &a.Who, sahirKey, characterKey, spiritKey).Or("none: type the numbers"),
		record.OneOf("characteristic", "Characteristic", &a.Characteristic, record.OrUnset("None", characteristicOptions)).When(a.Who != ""),
		record.Line("ability", "Ability or Personality Trait", &a.Ability, a.abilities...).Or("none").When(a.Who != ""),
		scoreField("characteristic-score", "Characteristic", &a.Bonus, a.Who),
		scoreField("score", "Ability score", &a.Score, a.Who),
		record.Int("ease", "Ease Factor", &a.Ease, -1000, 1000),
		record.Int("modifier", "Modifier", &a.Modifier, -1000, 1000),
		record.OneOf("for", "It is for", &a.Aim, aimOptions).When(a.Who != ""),
		record.Flag("specialty", "The specialty applies", &a.Specialty).When(a.Who != ""),
		record.Flag("simple", "A simple die", &a.Simple),
		record.OptionalInt("botch-dice", "Botch dice", &a.BotchDice, 0, maxBotchDice).Or("by the rules").When(!a.Simple),
	)
}

// Adapt offers the Abilities and Traits on the sheet.
func (a *Attempt) Adapt(view record.View) {
	who := actorOf(view, a.Who)
	a.abilities = nil
	for _, ability := range who.Abilities {
		a.abilities = append(a.abilities, ability.Name)
	}
	for _, trait := range who.Traits {
		a.abilities = append(a.abilities, trait.Name)
	}
}

// Plan reads the sheet.
func (a *Attempt) Plan(view record.View) ritual.Plan {
	attempt, who := *a, actorOf(view, a.Who)
	var objections ritual.Findings
	who.review(&objections)
	characteristic := calc.Term("Characteristic", 0)
	var names []string
	if a.Characteristic != "" && who.real() {
		characteristic = who.Characteristics.term(a.Characteristic)
		names = append(names, characteristic.Label)
	}
	skill, botch, aim := a.skill(who)
	if a.Ability != "" {
		names = append(names, skill.Label)
	}
	title := "A roll"
	if who.real() {
		title = strings.TrimSpace(who.Name + " rolls " + strings.Join(names, " + "))
	}
	terms := []calc.Total{typed(a.Bonus, characteristic), typed(a.Score, skill), calc.Term("Modifier", a.Modifier)}
	if art, helps := aimArts[aim]; helps {
		terms = append(terms, who.defense(art))
	} else if aim == socialAim {
		terms = append(terms, who.social(true)...)
	}
	sphere := abilitySpheres[plain(a.Ability)]
	if helped, helps := sphereBenefits[sphere]; helps {
		terms = append(terms, who.khadimAtHand(view, helped))
	}
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		s := who.scene(r)
		result := s.against(test{key: "roll", title: "The roll", simple: attempt.Simple, bonus: s.sum("Modifiers", sphere, terms...), botch: typed(attempt.BotchDice, botch)},
			calc.Term("Ease Factor", attempt.Ease))
		r.Value("total", float64(result.total))
		return rollEndings[result.band].Outcome
	}}
}

// skill is the Ability or Personality Trait that is rolled, with its botch dice. A Trait decides what the roll is for.
func (a *Attempt) skill(who *actor) (skill, botch calc.Total, aim Aim) {
	if i := slices.IndexFunc(who.Traits, func(t Trait) bool { return plain(t.Name) == plain(a.Ability) }); i >= 0 {
		return calc.Term(who.Traits[i].Name, who.Traits[i].Score), botchDice(), personalityAim
	}
	if a.Ability == "" {
		return calc.Term("Ability", 0), botchDice(), a.Aim
	}
	var on occasion
	if a.Specialty {
		on.chosen = []string{a.Ability}
	}
	return who.sense(a.Ability, on), botchDice(who.untrained(a.Ability)), a.Aim
}
