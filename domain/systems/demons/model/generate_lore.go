package model

import "strings"

// sphere is what a generated lord rules. Its major favour differs for the Good, the Neutral and the Evil.
type sphere struct {
	domain, token, material, minor string
	major                          [3]string
}

var spheres = []sphere{
	{
		"Bells and alarms",
		"with a clapper for a tongue",
		"A cracked handbell",
		"Wakes the binder when an enemy draws near",
		[3]string{
			"Warns a whole province of one danger",
			"Carries a message to every belfry at once",
			"Silences every alarm in a city for a night",
		},
	},
	{"Harvests", "crowned with wet barley", "The last sheaf of a field", "Tells what a field will yield", [3]string{
		"Ripens a valley's grain overnight",
		"Moves one year's harvest into the next",
		"Blights a valley for three summers",
	}},
	{
		"Roads and crossings",
		"dusty to the knee",
		"Earth from a crossroads",
		"Shows the shortest way to a named place",
		[3]string{
			"Brings every lost traveller in a shire home",
			"Makes a month's journey take a day",
			"Turns a road so that it never arrives",
		},
	},
	{"Mirrors", "lit from the wrong side", "A looking glass never used", "Shows what a mirror last saw", [3]string{
		"Shows a ruler to himself as he is", "Opens a way between two mirrors", "Shuts a person behind the glass",
	}},
	{"Oaths", "wound about with red cord", "A broken seal ring", "Tells whether an oath has been kept", [3]string{
		"Frees someone from an oath that was forced", "Makes one treaty unbreakable", "Makes a sworn friend forswear",
	}},
	{"Sleep", "trailing poppy seed", "A dead man's pillow", "Sends one sleeper a chosen dream", [3]string{
		"Gives a mad mind a healing sleep", "Puts a castle to sleep until dawn", "Takes sleep from someone for good",
	}},
	{"Forges", "glowing faintly at the joints", "A nail from a gallows", "Mends one broken tool or blade", [3]string{
		"Forges a shield that no traitor can pierce",
		"Arms a company in one night",
		"Rusts an army's steel in its scabbards",
	}},
	{"Wells and springs", "dripping upward", "Water from seven wells", "Finds the nearest sweet water", [3]string{
		"Opens a spring that never fails", "Turns a river into a new bed", "Dries every well within a day's ride",
	}},
	{"Books", "with ink for blood", "A page torn from a psalter", "Reads out one page of any book", [3]string{
		"Restores a burnt library", "Copies any book in an hour", "Unwrites a name from every record",
	}},
	{"Winds", "whose hair streams in still air", "A knotted ship's rope", "Tells the weather for a week", [3]string{
		"Stills a storm at its height", "Gives a fleet the wind it wants", "Sends a gale against one harbour",
	}},
	{"Coin", "that chinks as it moves", "A clipped gold piece", "Tells true coin from false", [3]string{
		"Pays a town's ransom", "Shows where a hoard lies buried", "Turns a treasury to lead",
	}},
	{
		"Hounds and the hunt",
		"with burrs in its hem",
		"A collar of an old hound",
		"Names the direction of one fugitive",
		[3]string{
			"Hides the hunted from every pursuer",
			"Runs down any beast alive",
			"Sets a pack on someone that never tires",
		},
	},
	{"Graves", "smelling of turned clay", "A sexton's spade", "Tells who lies in a grave", [3]string{
		"Lays a haunting to rest", "Lets the dead answer three questions", "Raises a churchyard for one night",
	}},
	{"Masks", "wearing the binder's own face", "An actor's paint", "Lends a stranger's face for an hour", [3]string{
		"Unmasks every spy at a court", "Gives a new face and a past to fit", "Puts an impostor on a throne",
	}},
	{"Walls", "with mortar under its nails", "A stone from a fallen keep", "Finds the weak place in a wall", [3]string{
		"Holds a gate against any siege", "Raises a tower in a night", "Throws down a city's wall",
	}},
	{"Wine", "stained purple to the wrist", "A cup from a wake", "Loosens one tongue", [3]string{
		"Ends a feud at a single feast", "Fills a cellar for a year", "Sends a garrison mad with drink",
	}},
	{"Frost", "rimed at the edges", "Ice kept since midwinter", "Keeps one thing from decay for a month", [3]string{
		"Spares a country one killing winter",
		"Freezes a strait hard enough to march on",
		"Brings January to one estate in June",
	}},
	{
		"Lamps",
		"casting three shadows",
		"Oil from a sanctuary lamp",
		"Lights a flame that only the binder sees by",
		[3]string{
			"Guides every ship off a lee shore",
			"Holds back nightfall for three hours",
			"Puts out every light in a city",
		},
	},
	{"Memory", "that everyone half recognises", "A lock of a child's hair", "Recalls one forgotten hour", [3]string{
		"Lifts one grief from a whole people", "Gives one person another's memories", "Makes a family forget its heir",
	}},
	{
		"Bees and swarms",
		"humming under its skin",
		"A comb of black honey",
		"Sets a fly to listen in one room",
		[3]string{
			"Turns a plague of locusts out to sea", "Sends a swarm to carry or fetch", "Looses hornets on an army",
		},
	},
	{"Law courts", "carrying scales that never settle", "A judge's glove", "Tells how a suit will go", [3]string{
		"Clears the name of one wrongly condemned", "Delays a verdict for seven years", "Has an innocent found guilty",
	}},
	{"Mines", "with ore glinting in its teeth", "A miner's last candle", "Names the metal under a hill", [3]string{
		"Brings the buried up alive", "Drives a shaft a mile in a night", "Opens the ground under one house",
	}},
	{"Cradles", "rocking slightly", "A midwife's scissors", "Tells a child's true parents", [3]string{
		"Gives the barren a healthy child", "Chooses a child's gifts at birth", "Ends a bloodline",
	}},
	{"Tongues", "speaking a moment before its lips move", "A parrot's feather", "Translates one inscription", [3]string{
		"Gives speech to the mute", "Teaches a language overnight", "Leaves a council unable to understand one another",
	}},
}

var (
	nameStarts = strings.Fields("Ab Ach Ald Ash Baz Bel Cal Cor Dag Dru Eph Esh Gal Gor Hal Hez " +
		"Ith Jor Kes Lam Mal Mor Neb Ner Oph Or Phar Qal Rath Sar Shem Tal Thur Ul Vor Xan Yth Zar")
	nameMiddles = strings.Fields("ab ach ad al am an ar ath eb el em en er eth id il im ir oph or os ul um ur")
	nameEnds    = strings.Fields("ael ai an as ax ea eth ias iel im ion is ith oc on or os oth un us")

	// shapes and pactPrices are by Good, Neutral and Evil, and manners by Lawful, Neutral and Chaotic.
	shapes = [3][]string{
		{
			"A tall shepherd", "A white hart", "An old nurse", "A boy in a choir robe",
			"A knight of clear glass", "A heron", "A pillar of warm rain",
		},
		{
			"A clerk of no particular age", "A grey bear", "A veiled rider", "A wheel of eyes",
			"A ferrywoman", "A bronze ram", "A pair of twins with one voice",
		},
		{
			"A smiling bishop", "A flayed horse", "A bride long drowned", "A toad the size of a cart",
			"A child with an old man's hands", "A wolf in court dress", "A heap of flies",
		},
	}
	manners = [3][]string{
		{
			"It insists on every title.",
			"It answers exactly what was asked.",
			"It has the terms written down.",
			"It arrives on the stroke of the hour.",
		},
		{
			"It is in no hurry.",
			"It answers a question with a trade.",
			"It seems to be listening to something else.",
			"It asks after the binder's family.",
		},
		{
			"It never keeps one shape for long.",
			"It laughs in the wrong places.",
			"It tests the edge of the Circle as it talks.",
			"It speaks only in rhyme until it is bored.",
		},
	}
	pactPrices = [3][]string{
		{
			"a tenth of all the binder earns, given away",
			"never turning a beggar from the door",
			"a vigil every new moon",
		},
		{"one true secret a year", "a shrine kept in repair", "the binder's best memory"},
		{"a life every seventh year", "the binder's soul at death", "the betrayal of one friend, to be named later"},
	}

	commonFavours = []string{
		"Answers one question about its own host",
		"Names the lord who rules a given matter",
		"Carries a word to another demon",
		"Corrects one error in a grimoire",
		"Tells whether a place has been used for summoning",
		"Lends a lesser demon for one errand",
	}
	pactGifts = []string{
		"Its minor favours at need", "A familiar from its legions",
		"Seven years of luck in its domain", "Its protection from one named enemy",
	}
	familiarForms = []string{
		"A one-eyed jackdaw", "A hare that casts no shadow", "A slow-worm",
		"A brindled cat", "A moth as wide as a hand", "A ferret with a human cough",
		"A beetle of green brass", "A small grey owl", "A black lamb", "A newt that lives in ink",
	}
)
