package model

import (
	"strings"

	ars "khatam/domain/arsmagica"
)

// formTraits is what its Form makes of a generated spirit. Its powers rise in strength.
type formTraits struct {
	haunts, marks []string
	look, vessel  string
	powers        [3]powerIdea
}

type powerIdea struct{ name, effect string }

var traitsByForm = map[ars.Form]formTraits{
	"Animal": {
		[]string{"the camel lines", "a jackal's den", "the dovecotes"},
		[]string{"Dogs fall silent", "A smell of wet fur"},
		"with hooves under its hem", "a tuft of its mane",
		[3]powerIdea{
			{"Beast's ear", "It hears whatever one animal hears."},
			{"Borrowed hide", "It takes the shape of any beast up to a camel."},
			{"Stampede", "Every animal in sight runs where it points."},
		},
	},
	"Aquam": {
		[]string{"a cistern", "the reed marshes", "a buried canal"},
		[]string{"Dew on every blade", "A taste of brine"},
		"always wet to the waist", "a flask that it carries",
		[3]powerIdea{
			{"Dowsing", "It knows the way to the nearest water."},
			{"Undertow", "One swimmer or small boat is dragged where it likes."},
			{"Flash flood", "A dry bed runs head-high for an hour."},
		},
	},
	"Auram": {
		[]string{"the noon wind", "a wind tower", "the high passes"},
		[]string{"Lamps lean toward the caster", "A far-off whistling"},
		"whose feet do not quite touch the ground", "its last breath",
		[3]powerIdea{
			{"Carried word", "A whisper reaches anyone within a mile."},
			{"Bear aloft", "It carries one person through the air until sunset."},
			{"Sandstorm", "Nobody within a league can see or travel."},
		},
	},
	"Corpus": {
		[]string{"the bathhouse", "an old battlefield", "the lepers' gate"},
		[]string{"Gooseflesh", "A second pulse"},
		"with one joint too many in each finger", "a knucklebone",
		[3]powerIdea{
			{"Leaden limbs", "One person loses a Fatigue level."},
			{"Another's face", "It looks like anyone that it has touched."},
			{"Wasting", "Its victim takes a Light Wound each dawn for a week."},
		},
	},
	"Herbam": {
		[]string{"a date grove", "a lone tamarisk", "a walled garden"},
		[]string{"A scent of cut stems", "Dry wood puts out a leaf"},
		"with bark along its forearms", "a seed behind its ear",
		[3]powerIdea{
			{"Out of season", "One tree flowers and fruits in an hour."},
			{"Thorn hedge", "Ten paces of thicket spring up."},
			{"Walking grove", "A dozen trees move as it commands until dawn."},
		},
	},
	"Ignem": {
		[]string{"a lime kiln", "the beacon tower", "the naphtha pits"},
		[]string{"Flames burn green", "Warm ash on the sleeve"},
		"with embers for eyes", "a coal that does not cool",
		[3]powerIdea{
			{"Kindle", "Anything that can burn, within a stone's throw, catches."},
			{"Smokeless flame", "It becomes a fire that does +10 damage to the touch."},
			{"Noon at midnight", "Heat and glare fill a whole quarter of a town."},
		},
	},
	"Imaginem": {
		[]string{"the salt flats", "a painted hall", "the shadow theatre"},
		[]string{"Colours run at the edges", "Shadows lag behind"},
		"that looks different to each who sees it", "its reflection",
		[3]powerIdea{
			{"Thrown voice", "Any sound that it has heard comes from where it likes."},
			{"Unseen", "It hides itself and one other from sight."},
			{"Mirage", "A palace or an oasis appears, whole to every sense but touch."},
		},
	},
	"Mentem": {
		[]string{"a ruined school", "the storytellers' corner", "a sealed archive"},
		[]string{"A word on the tip of the tongue", "A tune that will not leave"},
		"with writing moving over its skin", "a knotted cord",
		[3]powerIdea{
			{"Prompting", "One person has an idea and thinks it their own."},
			{"Dream walk", "It enters a sleeper's dream and may speak there."},
			{"Stolen day", "Everyone in a room forgets the time since dawn."},
		},
	},
	"Terram": {
		[]string{"a fallen colossus", "the copper mines", "a singing dune"},
		[]string{"Grit between the teeth", "Coins turn cold"},
		"heavy enough to crack the tiles", "a pebble under its tongue",
		[3]powerIdea{
			{"Nose for metal", "It finds any gold or iron within a hundred paces."},
			{"Through stone", "It passes through walls, with whatever it carries."},
			{"Swallowing ground", "The earth opens ten paces wide and shuts again."},
		},
	},
	"Vim": {
		[]string{"a broken seal", "a regio's threshold", "a dead magician's house"},
		[]string{"Amulets tremble", "A ring of pale light"},
		"outlined in faint script", "the ring that it wears",
		[3]powerIdea{
			{"Scent of power", "It knows the realm and level of any aura."},
			{"Unpick", "It ends one effect of a level below its Might."},
			{"Open the veil", "It leads a company into or out of a regio."},
		},
	},
}

// realmTraits is what its realm makes of a generated spirit.
type realmTraits struct{ shapes, traits, weaknesses []string }

var traitsByRealm = map[ars.Realm]realmTraits{
	ars.Magic: {
		[]string{"A giant stooping under the roof", "A great lizard", "A column of slow smoke"},
		[]string{"Proud", "Incurious", "Patient"},
		[]string{
			"It cannot go more than a day's walk from its haunt unless it is summoned.",
			"It must answer a riddle before it does anything else.",
			"It cannot touch worked iron.",
		},
	},
	ars.Faerie: {
		[]string{"A merchant in last century's silks", "A girl leading a gazelle", "A beggar with perfect teeth"},
		[]string{"Vain", "Playful", "Hungry for stories"},
		[]string{
			"It cannot harm anyone who has shared its salt.",
			"It must hear any tale out to the end.",
			"It flees at the name of God, spoken three times.",
		},
	},
	ars.Divine: {
		[]string{"A pilgrim in undyed wool", "A green bird", "A doorkeeper with a staff of light"},
		[]string{"Devout", "Merciful", "Exacting"},
		[]string{
			"It does nothing at the hours of prayer.",
			"It cannot serve a purpose that it knows to be unjust.",
			"It cannot lie, or let a lie pass.",
		},
	},
	ars.Infernal: {
		[]string{
			"A handsome youth with a hyena's laugh",
			"A black dog walking upright",
			"A widow whose veil moves by itself",
		},
		[]string{"Spiteful", "Flattering", "Envious"},
		[]string{
			"It cannot enter a house where alms were given that day.",
			"It is burned by rue and by clean running water.",
			"It must count any seeds that are spilled before it.",
		},
	},
}

var (
	jinnStarts  = strings.Fields("Bar Dah Dam Fal Ghar Hab Haz Jal Kash Khun Mar Nah Qat Raz Sab Sham Tar Wah Zab Zam")
	jinnEnds    = strings.Fields("ad af ak an ar ash ib il ir ish ud un ur ush ut")
	jinnBynames = []string{
		"the Elder", "the Lame", "the Red", "the Unsleeping", "of the Seven Knots",
		"the Latecomer", "the Twice-Bottled", "the Quiet", "the Left-Handed", "of the Long Shadow",
	}
)
