package statblock

import (
	"slices"
	"strings"
	"unicode"

	"khatam/domain/arsmagica/catalogue"
)

// A list that has lost its label, as happens when a web page's headings are not copied, is known by its items.

// signs tell each such list. A run of lines is one once it has so many of the items that count finds on a line.
var signs = []struct {
	topic  Topic
	fewest int
	count  func(line) int
	// shaped reports whether a line is written as an item, so that it may open the run though it is unknown.
	shaped func(string) bool
}{
	{Arts, 5, artsOn, nil},
	{Spells, 1, spellsOn, nil},
	{Abilities, 2, abilitiesOn, isScoreItem},
	{Virtues, 3, virtuesOn, isPaidFor},
	{Combat, 1, attacksOn, nil},
}

// labelLists labels the lists under each being's Characteristics that have no label there or above.
func labelLists(lines []line) []line {
	const farthest = 150 // lines, either way
	floor := 0
	for anchor, l := range lines {
		if l.topic != Characteristics {
			continue
		}
		end := anchor + 1
		for end < min(len(lines), anchor+farthest) && lines[end].topic != Characteristics {
			end++
		}
		from := anchor
		if floor == 0 {
			from = max(0, anchor-farthest)
		}
		labelUnder(lines[from:end], anchor-from)
		floor = anchor + 1
	}
	return lines
}

func labelUnder(lines []line, anchor int) {
	const longestRun = 8 // lines that are looked at
	var met []Topic
	for i, l := range lines {
		if l.text != "" || (i+1 < len(lines) && lines[i+1].topic == Prose) {
			met = append(met, l.topic)
		}
	}
	open := Characteristics
	for i := anchor + 1; i < len(lines) && !lines[i].heading; i++ {
		if l := lines[i]; l.topic != Prose {
			open = l.topic
			continue
		} else if slices.Contains([]Topic{Powers, Secret, Notes, Other}, open) || len(l.text) > longestScores {
			continue
		}
		for _, sign := range signs {
			if slices.Contains(met, sign.topic) {
				continue
			}
			known := sign.count(lines[i]) > 0
			if !known && (sign.shaped == nil || open == Traits || !sign.shaped(lines[i].text)) {
				continue
			}
			count := 0
			for n, next := range lines[i:min(len(lines), i+longestRun)] {
				if next.topic != Prose || (!known && n > 0 && next.gap) || len(next.text) > longestScores {
					break
				}
				count += sign.count(next)
			}
			if count >= sign.fewest {
				lines[i].topic, lines[i].label, lines[i].bare = sign.topic, string(sign.topic), true
				open, met = sign.topic, append(met, sign.topic)
				break
			}
		}
	}
}

var artScore = pattern(`(\pL+)[:.]? ?\d`)

// artsOn counts the scores of Arts on a line that starts with one.
func artsOn(l line) (count int) {
	end := strings.IndexFunc(l.text, func(r rune) bool { return !unicode.IsLetter(r) })
	if end < 0 || HermeticArt(l.text[:end]) == "" {
		return 0
	}
	for _, match := range artScore().FindAllStringSubmatch(l.text, -1) {
		if HermeticArt(match[1]) != "" {
			count++
		}
	}
	return count
}

// abilitiesOn counts the catalogue's Abilities on a line that is nothing but scores.
func abilitiesOn(l line) (count int) {
	if !strings.ContainsAny(l.text, "0123456789") {
		return 0
	}
	scores, rest := readScores(items(l.text), Abilities)
	for _, score := range scores {
		if len(rest) == 0 && catalogue.FindAbility(score.Name) != nil {
			count++
		}
	}
	return count
}

// virtuesOn counts the catalogue's Virtues and Flaws on a line that is no sentence and has no scores.
func virtuesOn(l line) (count int) {
	for _, item := range items(l.text) {
		if name, _ := withoutCost(item); !endsSentence(l.text) && !startsLow(name) && isVirtue(name) &&
			!listItem().MatchString(name) {
			count++
		}
	}
	return count
}

func isScoreItem(text string) bool {
	scores, rest := readScores([]string{text}, Abilities)
	return len(scores) == 1 && len(rest) == 0 && !isPaidFor(text)
}

var spellDesign = pattern(`\b` + design + `\b`)

func spellsOn(l line) int {
	if at := spellDesign().FindStringIndex(l.text); at != nil && at[0] < longestTitle &&
		!endsSentence(l.text[:at[0]]) &&
		isTitle(strings.Fields(l.text)[0]) {
		return 1
	}
	return 0
}

func attacksOn(l line) int {
	if at := attackFigures().FindStringIndex(l.text); at != nil && at[0] > 0 && at[0] < longestTitle/2 &&
		!naturalWeapons().MatchString(l.text) {
		return 1
	}
	return 0
}
