package statblock

import (
	"slices"
	"strings"

	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/sheet"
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

var stars = strings.NewReplacer("*", "", "†", "", "‡", "")

const bracketed = `\((?:[^()]|\([^()]*\))*\)`

var (
	// scored is a name, a score, a bonus and any brackets. A comma may be missing after it.
	scored = pattern(`^((?:[^\d()]|` + bracketed + `)+?)(?::? ?(` + sign +
		` ?\d{1,2})|(?:: ?| )(\d{1,3}))\b(?: ?\+ ?(\d{1,2})\b)?((?: ?` + bracketed + `)*)(?:[ .]+|$)`)
	aside = pattern(bracketed)
	spare = pattern(`^(\+)?(\d{1,4})(?: ?xp)?$`)
	// Brackets after these say which one, and after any other Ability they hold its specialty.
	generic = pattern(
		`(?i)^(?:area lore|organi[sz]ation lore|profession|craft|(?:living |dead )?language|theology|mystery cult lore) ?\(`,
	)
	inPoints = pattern(`^(?:years?\b|` + experience + `)`)
	linking  = pattern(`^(?:and|including) `)
)

// respelling rewrites one of the players' ways to write an item as the books would.
type respelling struct {
	from func() expression
	to   string
}

func respelt(item string, respellings []respelling) string {
	if len(item) > longestName {
		return item
	}
	for _, r := range respellings {
		item = r.from().ReplaceAllString(item, r.to)
	}
	return item
}

const experience = `(?i:xps?|exp|pts?|points)\b`

var (
	anyScore = []respelling{
		// Latin 4 [7 xp]
		{pattern(`\[([^\[\]]*)\]`), "($1)"},
		// Latin ..... 4
		{pattern(` ?(?:=|\.{2,}|…+) ?`), " "},
		// 4 Latin
		{pattern(`^(` + sign + `?\d{1,2}) (\p{Lu}[^\d(]*[^\d( ])((?: ?\(.*)?)$`), "$2 $1$3"},
		// Latin (4)
		{pattern(`^([^\d]*) ?\((` + sign + `?\d{1,2}(?:\+\d)?)\)([^\d]*)$`), "$1 $2$3"},
	}
	// Abilities and Arts are never below 0, so a dash before their scores is no minus.
	skillScore = []respelling{
		// Latin, 4
		{pattern(`^([^\d(),]+), (\d)`), "$1 $2"},
		// Latin, poetry 4
		{pattern(`^([^\d(),]+), ([^\d(),]+),? (\d)`), "$1 ($2) $3"},
		// Latin - 4
		{pattern(`([\pL)])(?: [-–—] |[-–—])(\d)`), "$1 $2"},
		// Cr5
		{pattern(`([\pL)])(\d)`), "$1 $2"},
		// Latin 50 xp (4)
		{pattern(` (\d+) ?` + experience + ` ?(?:\((\d{1,2})\)|(?:->|→)? ?(\d{1,2})\b)`), " $2$3 ($1)"},
		// Latin (50 xp) 4
		{pattern(`^([^\d]*) ?\((\d+) ?` + experience + `\):? (\d{1,2})\b`), "$1 $3 ($2)"},
		// Latin 4 50 xp
		{pattern(`([\d)])(?: [-–—/])? (\d+) ?` + experience), "$1 ($2)"},
		// Latin 4 (7/25 xp)
		{pattern(`\((\d+)(?: ?/ ?\d+)? ?(?:` + experience + `)?\)`), "($1)"},
		// Latin 4 (7) +2
		{pattern(`(\d) ?(\(\d+\)) ?(\+\d)\b(?: Puissant)?`), "$1$3 $2"},
		// Latin 4 57
		{pattern(`(\pL \d{1,2}) (\d+)( \p{Lu}|$)`), "$1 ($2)$3"},
		// Creo 4 (10) Rego 1 1
		{pattern(`(\) \pL+ \d{1,2}) (\d+)( \p{Lu}|$)`), "$1 ($2)$3"},
		// Latin 4/7
		{pattern(`^([^\d]*\d{1,2}) ?/ ?(\d+)\b`), "$1 ($2)"},
		// Latin 4 - poetry
		{pattern(`^([^\d]*\d[\d+]*)(?::| [-–—]) (\pL[^\d()]*)$`), "$1 ($2)"},
		// Latin - poetry 4
		{pattern(`^([^\d]*\pL) [-–—] (\p{Ll}[^\d()]*?):? (\d)`), "$1 ($2) $3"},
	}
)

// readScores reads a list of named scores, and gives back the items that are something else.
func readScores(list []string, topic Topic) (scores []Score, rest []string) {
	for _, written := range list {
		item := respelt(linking().ReplaceAllString(stars.Replace(written), ""), anyScore)
		if topic == Abilities || topic == Arts {
			item = respelt(item, skillScore)
		}
		before := len(scores)
		for item != "" {
			match := scored().FindStringSubmatch(item[:min(len(item), longestName)])
			if match == nil {
				break
			}
			score := scoreOf(match, topic)
			first, _, _ := strings.Cut(score.Name, " ")
			sentence := slices.Contains([]string{
				"or", "and", "but", "plus", "at", "all", "All", "any", "Total",
				"Spent", "Available", "Remaining",
			}, first) ||
				(topic != Reputations && strings.Count(score.Name, " ") > 7)
			// "Latin 50 xp" gives no score.
			if score.Name == "" || sentence || inPoints().MatchString(item[len(match[0]):]) || (score.Score < 0 &&
				topic != Traits) {
				break
			}
			scores, item = append(scores, score), item[len(match[0]):]
		}
		if len(scores) == before {
			item = strings.TrimSpace(stars.Replace(written))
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
	if name, specialty, found := strings.Cut(score.Name, ": "); found && topic == Abilities && takesNoSubject(name) {
		score.Name, score.Remark = name, sheet.Joined("; ", specialty, score.Remark)
	}
	if topic == Abilities && score.Remark == "" {
		score.Name, score.Remark = withoutSpecialty(score.Name)
	}
	if art := HermeticArt(score.Name); topic == Arts && art != "" {
		score.Name = art
	}
	return score
}

// withoutSpecialty parts "Awareness Alertness", as a table reads once it has lost its columns.
func withoutSpecialty(words string) (name, specialty string) {
	if len(words) > longestTitle || catalogue.FindAbility(words) != nil {
		return words, ""
	}
	for name, more := words, true; more; {
		if name, _, more = strings.CutLast(name, " "); more && takesNoSubject(name) {
			return name, words[len(name)+1:]
		}
	}
	return words, ""
}

// takesNoSubject reports whether a name is an Ability in full, unlike "Area Lore" or "Craft".
func takesNoSubject(name string) bool {
	entry := catalogue.FindAbility(name)
	return entry != nil && !generic().MatchString(name+" (") &&
		(!strings.ContainsAny(entry.Name, "(:") || (entry.Language && !strings.HasSuffix(name, "Language")))
}
