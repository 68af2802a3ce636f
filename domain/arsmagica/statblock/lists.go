package statblock

import (
	"slices"
	"strings"
)

// items splits a list at the commas and semicolons that are outside brackets.
func items(text string) (all []string) {
	depth, from := 0, 0
	add := func(to int) {
		if item := strings.Trim(text[from:to], " ."); item != "" {
			all = append(all, item)
		}
		from = to + 1
	}
	for i := range len(text) {
		switch text[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth = max(0, depth-1)
		case ',', ';':
			if depth == 0 {
				add(i)
			}
		}
	}
	add(len(text))
	return all
}

const longestName = 400

var (
	stars  = strings.NewReplacer("*", "", "†", "", "‡", "")
	sorted = pattern(` \[((?:Major|Minor|Free) Virtue|(?:Major|Minor) Flaw)\]$`)
)

func (b *Block) readVirtues(text string) (rest []string) {
	for _, item := range items(text) {
		virtue := Virtue{Name: strings.TrimSpace(stars.Replace(item))}
		if match := sorted().FindStringSubmatch(virtue.Name); match != nil {
			virtue = Virtue{strings.TrimSuffix(virtue.Name, match[0]), match[1]}
		}
		if virtue.Name == "" || len(item) > longestName ||
			strings.HasPrefix(item, "None") || strings.HasPrefix(item, "but ") {
			rest = append(rest, item)
		} else {
			b.Virtues = append(b.Virtues, virtue)
		}
	}
	return rest
}

const bracketed = `\((?:[^()]|\([^()]*\))*\)`

var (
	// scored is a name, a score, a bonus and any brackets. A comma may be missing after it.
	scored = pattern(`^((?:[^\d()]|` + bracketed + `)+?)(?::? ?(` + sign +
		` ?\d{1,2})|(?:: ?| )(\d{1,2}))\b(?: ?\+ ?(\d{1,2})\b)?((?: ?` + bracketed + `)*)(?:[ .]+|$)`)
	aside = pattern(bracketed)
	spare = pattern(`^(\+)?(\d{1,4})(?: ?xp)?$`)
	// Brackets after these say which one, and after any other Ability they hold its specialty.
	generic = pattern(
		`(?i)^(?:area lore|organi[sz]ation lore|profession|craft|(?:living |dead )?language|theology|mystery cult lore) ?\(`,
	)
	linking = pattern(`^(?:and|including) `)
)

// readScores reads a list of named scores, and gives back the items that are something else.
func readScores(text string, topic Topic) (scores []Score, rest []string) {
	for _, item := range items(stars.Replace(text)) {
		for item = linking().ReplaceAllString(item, ""); item != ""; {
			match := scored().FindStringSubmatch(item[:min(len(item), longestName)])
			if match == nil {
				break
			}
			score := scoreOf(match, topic)
			first, _, _ := strings.Cut(score.Name, " ")
			sentence := slices.Contains([]string{"or", "and", "but", "plus", "at", "all", "any"}, first) ||
				(topic != Reputations && strings.Count(score.Name, " ") > 7)
			if score.Name == "" || sentence || (score.Score < 0 && topic != Traits) {
				break
			}
			scores, item = append(scores, score), item[len(match[0]):]
		}
		if item != "" {
			rest = append(rest, item)
		}
	}
	return scores, rest
}

func scoreOf(match []string, topic Topic) Score {
	score := Score{Name: strings.Trim(match[1], " :"), Score: number(match[2] + match[3]), Bonus: number(match[4])}
	var remarks []string
	for _, remark := range aside().FindAllString(match[5], -1) {
		remark = strings.TrimSpace(remark[1 : len(remark)-1])
		switch points := spare().FindStringSubmatch(remark); {
		case points == nil || topic == Traits || topic == Reputations:
			remarks = append(remarks, remark)
		case points[1] != "":
			score.Bonus += number(points[2])
		default:
			score.Spare, score.Exact = number(points[2]), true
		}
	}
	score.Remark = strings.Join(remarks, "; ")
	if open := strings.Index(score.Name, " ("); topic == Abilities && score.Remark == "" &&
		open > 0 && strings.HasSuffix(score.Name, ")") && !generic().MatchString(score.Name) {
		score.Name, score.Remark = score.Name[:open], score.Name[open+2:len(score.Name)-1]
	}
	if art := HermeticArt(score.Name); topic == Arts && art != "" {
		score.Name = art
	}
	return score
}
