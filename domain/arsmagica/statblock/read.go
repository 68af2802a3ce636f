package statblock

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// keep adds lines as running text.
func (b *Block) keep(lines []line) {
	if len(lines) > 0 {
		b.Parts = append(b.Parts, Part{Text: join(lines[0].raw, lines[1:], false), Break: lines[0].separator()})
	}
}

// quote adds lines just as they were written.
func (b *Block) quote(lines []line) {
	var text strings.Builder
	for i, l := range lines {
		if i > 0 && l.number == lines[i-1].number {
			continue
		} else if i > 0 {
			text.WriteString(strings.Repeat("\n", l.number-lines[i-1].number))
		}
		text.WriteString(strings.ReplaceAll(l.written, footnoteStar, `\*`))
	}
	b.Parts = append(b.Parts, Part{Topic: Notes, Text: text.String(), Break: "\n\n"})
}

// splitWord is a word that was hyphenated before its lines were run together.
var splitWord = pattern(`(\p{Ll})- (\p{Ll}{3})`)

// take reads a block's own lines.
func (b *Block) take(lines []line) {
	var seen []string
	for len(lines) > 0 {
		head := lines[0]
		if head.topic == Prose {
			n := nextLabel(lines)
			b.keep(lines[:n])
			lines = lines[n:]
			continue
		}
		n := extent(lines)
		part := Part{
			Topic: head.topic, Label: head.label, Text: join(head.raw, lines[1:n], false), Break: head.separator(),
		}
		key := string(head.topic)
		if head.topic == Virtues || head.topic == Arts { // which some print as two lists
			key = strings.ToLower(head.label)
		}
		switch {
		case head.topic == Other || head.topic == Secret:
		case slices.Contains(seen, key) && head.topic != Combat:
			part.Repeated = head.topic != Notes
		case head.topic == Notes:
			seen, part.Text, part.Break = append(seen, key), join(head.text, lines[1:n], false), "\n\n"
		default:
			seen = append(seen, key)
			rest, whole := b.read(head, lines[1:n])
			if whole || head.qualified {
				part.Rest = part.Text
			} else if len(rest) > 0 {
				part.Rest = head.label + ": " + strings.Join(rest, ", ")
			}
		}
		b.Parts, lines = append(b.Parts, part), lines[n:]
	}
}

var nothing = pattern(`(?i)^(?:none|n/a|nil|[-–—])?\.?$`)

// read fills in one topic. It gives the items that it did not understand, or asks for the whole part to be kept.
func (b *Block) read(head line, more []line) (rest []string, whole bool) {
	prose := join(head.text, more, false)
	list := splitWord().ReplaceAllString(join(head.text, more, true), "$1$2")
	if nothing().MatchString(list) && head.topic != Might {
		return nil, false
	}
	switch head.topic {
	case Name:
		b.Name = list
	case Might:
		whole = !b.readMight(head.label, list)
	case Characteristics:
		whole = !b.readCharacteristics(list)
	case Combat:
		rest = b.readAttacks(prose)
	case Size, Age, Decrepitude, Warping, Confidence, Soak, Encumbrance:
		whole = !b.readFigure(head.topic, list)
	case Virtues:
		rest = b.readVirtues(list)
	case Traits:
		b.Traits, rest = readScores(list, Traits)
	case Reputations:
		b.Reputations, rest = readScores(list, Reputations)
	case Abilities:
		b.Abilities, rest = readScores(list, Abilities)
	case Arts:
		var arts []Score
		arts, rest = readScores(list, Arts)
		b.Arts = append(b.Arts, arts...)
	case Powers:
		rest = b.readPowers(prose)
	case Spells:
		rest = b.readSpells(prose)
	case Equipment, Weaknesses, Appearance:
		b.Texts[head.topic] = prose
	default:
		b.Texts[head.topic] = list
	}
	return rest, whole
}

// pattern compiles on first use, because compiling them all would slow the start of every command.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
