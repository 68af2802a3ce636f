package statblock

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// line is a line of the text, or the stretch of one from a label up to the next.
type line struct {
	// raw has the label, and text is what follows it.
	raw, text string
	// written is the whole line of the text that it is from, markup and all.
	written string
	topic   Topic
	label   string
	// qualified marks a label such as "Size (swarm)".
	qualified bool
	number    int
	heading   bool
	// gap says that an empty line comes before it, and inline that it starts in the middle of a line.
	gap, inline bool
}

// anywhere are the labels that count in the middle of a line too, where columns have run together.
var anywhere = labelled(map[Topic]string{
	Might:           "magic might|magical might|faerie might|divine might|infernal might",
	Order:           "order|choir",
	Characteristics: "characteristics",
	Size:            "size",
	Age:             "age",
	Decrepitude:     "decrepitude|decrepitude score",
	Warping:         "warping|warping score",
	Confidence:      "confidence|confidence score",
	Virtues:         "virtues and flaws|virtues & flaws|virtues/flaws",
	Traits:          "personality traits|personality trait",
	Reputations:     "reputations|reputation",
	Abilities:       "abilities|pretenses|pretences",
	Arts:            "arts|hermetic arts|solomonic arts|sihr",
	Spells:          "spells known|naranjs known|naranjs",
	Powers:          "powers",
	Equipment:       "equipment",
	Weaknesses:      "weakness|weaknesses",
	Vis:             "vis",
	Appearance:      "appearance",
	Secret:          "gm notes|gm note",
	Combat:          "combat", Soak: "soak", Encumbrance: "encumbrance",
	Other: "season|fatigue levels|wound penalties|hierarchy|hierarchy score|" +
		"natural weapons|twilight scars|casting sigil|qualities|qualities and inferiorities|" +
		"magic qualities and inferiorities|magical qualities and inferiorities|magical qualities|magic qualities|" +
		"faith score|faith points|true faith|apparent age|sympathy traits|rites known|schools",
})

// leading are the labels that are also everyday words, and so count only at the start of a line.
var leading = labelled(map[Topic]string{
	Name: "name", Role: "role", House: "house", Gifted: "gifted", Might: "might|might score",
	Virtues: "virtues|flaws", Traits: "personality",
	TrueName: "true name|truename",
	Spells:   "spells", Notes: "notes", Other: "fatigue|wounds|sigil",
})

func labelled(spellings map[Topic]string) map[string]Topic {
	topics := map[string]Topic{}
	for topic, all := range spellings {
		for spelling := range strings.SplitSeq(all, "|") {
			topics[spelling] = topic
		}
	}
	return topics
}

var (
	// adjectives make the word after them part of a name: "Improved Abilities: Brawl".
	adjectives = strings.Fields("Improved Greater Lesser Ritual Personal Focus " +
		"Demonic Common Great Minor Major Faerie Infernal Magic Magical Divine " +
		"Supernatural Corrupted Puissant External Monstrous Solomonic The the")
	opening = pattern(`^\**([\p{L}&/'’ -]{2,40}?) ?(\([^()]*\))? ?(?:: ?|$| ([-+–−]?\d|Int\b|Cun\b))`)
	// secretLabel finds a label that speaks of a secret, the GM or a weakness. It ends any text that players read.
	secretLabel = pattern(
		`\b(?:secrets?|secretly|hidden|spoilers?|weakness(?:es)?|true name|gm|dm|sg|game ?master|story ?guide)\b`,
	)
	// beforeFigures are the topics that can do without their colon when a figure follows.
	beforeFigures = []Topic{Might, Characteristics, Size, Age, Decrepitude, Warping, Confidence}
	// headings can do without it alone on a line. Any other word there may end a wrapped sentence, or be a Virtue.
	headings = []Topic{Powers, Spells, Abilities, Appearance, Characteristics}
)

// labelledLines splits the lines at their labels.
func labelledLines(lines []line) (all []line) {
	for _, whole := range lines {
		from := 0
		for _, to := range append(labelsWithin(whole.raw), len(whole.raw)) {
			piece := whole
			if piece.raw = strings.TrimSpace(whole.raw[from:to]); from > 0 {
				piece.inline, piece.gap, piece.heading = true, false, false
			}
			all, from = append(all, withLabel(piece)), to
		}
	}
	return all
}

func withLabel(l line) line {
	const within = 120 // bytes, which hold any label and its brackets
	l.text = l.raw
	match := opening().FindStringSubmatch(l.raw[:min(len(l.raw), within)])
	if match == nil {
		return l
	}
	opener, label, qualifier, figure := match[0], match[1], match[2], match[3]
	key := strings.ToLower(label)
	topic := cmp.Or(anywhere[key], leading[key])
	if topic == Prose && secretLabel().MatchString(key) {
		topic = Secret
	}
	counts := topic != Prose
	if figure != "" {
		counts = slices.Contains(beforeFigures, topic) && !startsLow(l.raw)
	} else if !strings.Contains(opener, ":") {
		counts = slices.Contains(headings, topic) && !startsLow(l.raw)
	}
	if !counts {
		return l
	}
	l.topic, l.label, l.qualified, l.heading = topic, label, qualifier != "", false
	if key != "sihr" { // which is its own list's first item
		l.text = l.raw[len(opener)-len(figure):]
	}
	return l
}

// Labelled gives the topic whose label starts a line, and what follows the label.
func Labelled(text string) (Topic, string) {
	l := withLabel(line{raw: text})
	return l.topic, l.text
}

// labelsWithin gives where each label starts that is neither at the line's start nor inside brackets.
func labelsWithin(text string) (starts []int) {
	depth, from := 0, 0
	for i := range len(text) {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth = max(0, depth-1)
		case ':':
			if at := labelEnding(text, from, i); depth == 0 && at > 0 {
				starts = append(starts, at)
			}
			from = i + 1
		}
	}
	return starts
}

// labelEnding finds the longest label that ends at a colon, or gives 0.
func labelEnding(text string, from, colon int) int {
	const longest = 40
	for at := max(from, colon-longest); at < colon; at++ {
		if !unicode.IsUpper(rune(text[at])) || (at > 0 && !strings.ContainsRune(" ).,;", rune(text[at-1]))) {
			continue
		}
		if _, known := anywhere[strings.ToLower(strings.TrimSpace(text[at:colon]))]; known {
			before := strings.TrimSuffix(text[max(0, at-longest):at], " ")
			if slices.Contains(adjectives, before[strings.LastIndex(before, " ")+1:]) {
				return 0
			}
			return at
		}
	}
	return 0
}
