package model

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
)

// Art is the summoning art or one of the five Solomonic arts.
type Art string

// The arts.
const (
	SummoningArt Art = "summoning"
	Alchemy      Art = "alchemy"
	Astrology    Art = "astrology"
	Physic       Art = "physic"
	Storytelling Art = "storytelling"
	Travel       Art = "travel"
)

var (
	Arts       = [...]Art{SummoningArt, Alchemy, Astrology, Physic, Storytelling, Travel}
	ArtOptions = []record.Option{
		{Key: "summoning", Label: "Summoning art"},
		{Key: "alchemy", Label: "Alchemy"},
		{Key: "astrology", Label: "Astrology"},
		{Key: "physic", Label: "Physic"},
		{Key: "storytelling", Label: "Storytelling"},
		{Key: "travel", Label: "Travel"},
	}
)

// Index is its place in Arts.
func (a Art) Index() int   { return slices.Index(Arts[:], a) }
func (a Art) Name() string { return record.LabelOf(ArtOptions, a) }

// artRules is what sets one of the five arts apart.
type artRules struct {
	// Ability is the mundane Ability that can disguise and augment it.
	Ability string
	// parameter is the name of its one parameter, and steps its values from +0 magnitudes up.
	parameter string
	Steps     []Parameter
	// extras says what further magnitudes buy.
	extras string
	// Ritual is the side effect of its rituals, and defense what its Magical Defense Bonus helps.
	Ritual, defense string
}

// Parameter is a value of an art's parameter. No two arts share one.
type Parameter string

// The values of Travel's Delay.
const (
	UntilSeason Parameter = "Season"
	UntilMoon   Parameter = "Moon"
	UntilSun    Parameter = "Sun"
	Immediate   Parameter = "Immediate"
)

// ArtTable holds the rules of the five Solomonic arts. The summoning art has no entry.
var ArtTable = map[Art]artRules{
	Alchemy: {
		"Philosophiae", "Alteration",
		[]Parameter{"Slight", "Minor", "Substantial", "Major"},
		"Each affects ten times as much matter.",
		"It can lie dormant until triggered, and can pass to another target by touch.",
		"Soak, Aging and carrying",
	},
	Astrology: {
		"Artes Liberales", "Detail",
		[]Parameter{"Binary", "Basic", "Brief", "Thorough"},
		"1 asks about the past or the far future, and 2 about the coming month.",
		"If it penetrates, later spells on the same target add its level to their Penetration.",
		"Initiative, alertness, experiments",
	},
	Physic: {
		"Medicine", "Potency",
		[]Parameter{"Weak", "Mild", "Moderate", "Strong", "Mighty"},
		"For anything that the GM asks beyond the Potency.",
		"It either lifts the penalty of such wounds, disease or fatigue, or keeps them from healing. " +
			"It can lie dormant.",
		"Recovery, Aging and stealth",
	},
	Storytelling: {
		"Area Lore", "Allure",
		[]Parameter{"Simple", "Emotional", "Unsuspecting", "Supernatural"},
		"Each adds 3 to the Ease Factor to see through it, or makes an illusion larger.",
		"By concentrating, the sahir can direct it, and lift or restore it for anyone affected.",
		"Social rolls, Leadership, Personality",
	},
	Travel: {
		"Realm Lore", "Delay",
		[]Parameter{UntilSeason, UntilMoon, UntilSun, Immediate},
		"Each gives one more Warping Point, where the spell gives any.",
		"Once it manifests, the sahir has Second Sight and Magic Sensitivity at its magnitude.",
		"Fatra Bayna, Concentration, Finesse",
	},
}

// ArtLedgers is a sahir's experience in each art.
type ArtLedgers [len(Arts)]ars.Ledger

// Fields describes the six ledgers.
func (l *ArtLedgers) Fields() []record.Field {
	fields := make([]record.Field, len(l))
	for i, art := range Arts {
		fields[i] = l[i].RowsField(string(art), art.Name())
	}
	return fields
}

func (l *ArtLedgers) scores() record.Listed {
	fields := make(record.Listed, len(l))
	for i, art := range Arts {
		fields[i] = l[i].ScoreField(string(art), art.Name(), ars.ArtScale)
	}
	return fields
}
