package statblock

import (
	"cmp"
	"strings"

	"khatam/domain/arsmagica/catalogue"
)

const (
	weight = `(?i:major|minor|free)`
	// price is a Virtue's cost as a figure, and sortWords as "Minor, General" or "Major Story Flaw".
	price     = sign + `? ?[013](?i: ?(?:pts?|points?))?`
	sortWord  = `(?i:major|minor|free|virtue|flaw|general|hermetic|supernatural|story|personality|personal|house|social|status|special)`
	sortWords = sortWord + `(?:[,;/ ]+` + sortWord + `)*`
	cost      = `(-|` + price + `(?:[,; ]+` + sortWords + `)?|` + sortWords + `(?:[,; ]+` + price + `)?)`
)

var (
	// costForms are the places where a cost stands beside a name.
	costForms = []struct {
		pattern func() expression
		// known says that the books put other figures there, so it is a cost only beside a Virtue of the catalogue.
		known bool
	}{
		{pattern: pattern(`^[(\[]` + cost + `[)\]]:? ?`)},
		{pattern: pattern(`^(` + price + `)(?: [-–—])?:? `)},
		{pattern: pattern(`^(` + sortWords + `)(?::| [-–—]) `)},
		{pattern: pattern(`,? \[((?:Min|Maj)\b)[^\[\]]*\].*`)},
		{pattern: pattern(` ?[(\[]` + cost + `[)\]]$`)},
		{pattern: pattern(`(?::| [-–—]) ` + cost + `$`)},
		{pattern: pattern(` (` + price + `)$`), known: true},
	}
	tally    = pattern(`^Totals?\b[^()]*\d$`)
	onlyCost = pattern(`^` + cost + `$`)
	// Brackets that hold only these tell apart the versions of a Virtue, and are a part of its name.
	version = pattern(`(?i)^ ?\((?:` + weight + `|hermetic|supernatural|house)\)$`)
	// costAfterComma is "Tough, +1 General", and costInRun each of "Tough +1 Clumsy -1 (on ladders) Large +1".
	costAfterComma = pattern(`^([^,(]+), (` + price + `)\b(.*)$`)
	costInRun      = pattern(`([^+()]+?) (` + sign + `\d)( \([^()]*\))?(?: |$)`)
	explanation    = pattern(`(?::| [-–—]) `)
)

const longestCost = len(" (Minor, Supernatural Virtue, +1)")

// readVirtues reads a list under a label, which may say that they are Flaws, or Major.
func (b *Block) readVirtues(label string, list []string) (rest []string) {
	for _, item := range apart(list) {
		name := strings.TrimSpace(stars.Replace(item))
		if match := costAfterComma().FindStringSubmatch(name); match != nil {
			if name = match[2] + " " + match[1]; !onlyCost().MatchString(match[2] + match[3]) {
				rest = append(rest, item)
			}
		}
		if last := len(b.Virtues) - 1; last >= 0 && onlyCost().MatchString(name) && !isVirtue(name) {
			b.Virtues[last].Sort = cmp.Or(b.Virtues[last].Sort, sortOf(label, name, b.Virtues[last].Name))
			continue
		}
		if len(item) > longestName && !isExplained(name) || strings.HasPrefix(item, "None") ||
			strings.HasPrefix(item, "but ") || tally().MatchString(item) {
			rest = append(rest, item)
			continue
		}
		whole := name
		name, paid := withoutCost(name)
		if len(whole)-len(name) > longestCost { // so words about it have gone with the cost
			rest = append(rest, item)
		}
		if isExplained(name) {
			var more string
			name, more = withoutCost(name[:explanation().FindStringIndex(name)[0]])
			paid, rest = paid+more, append(rest, item)
		}
		if name == "" {
			rest = append(rest, item)
		} else {
			b.Virtues = append(b.Virtues, Virtue{name, sortOf(label, paid, name)})
		}
	}
	return rest
}

// apart splits the items that are several Virtues, with only their costs between them.
func apart(list []string) (all []string) {
	const fewest = 3
	for _, item := range list {
		run := costInRun().FindAllStringSubmatch(item, -1)
		if len(run) < fewest || costInRun().ReplaceAllString(item, "") != "" {
			all = append(all, item)
			continue
		}
		for _, match := range run {
			name := match[1] + match[3]
			if onlyCost().MatchString(match[2]) {
				name = match[2] + " " + name
			}
			all = append(all, name)
		}
	}
	return all
}

func isVirtue(name string) bool {
	return len(name) <= longestName && catalogue.FindVirtue(name).Virtue != nil
}

// isExplained reports whether a name is followed by words about it, and not by what it was taken for.
func isExplained(item string) bool {
	const longestSubject = 5 // words
	at := explanation().FindStringIndex(item)
	if at == nil || at[0] > longestTitle || strings.Count(item[:at[0]], "(") != strings.Count(item[:at[0]], ")") {
		return false
	}
	name, _ := withoutCost(item[:at[0]])
	words := len(strings.Fields(item[at[1]:]))
	entry := catalogue.FindVirtue(name).Virtue
	return entry != nil && (words > longestSubject || (entry.Takes == "" && signed().MatchString(item[at[1]:])))
}

func withoutCost(item string) (name, paid string) {
	for _, form := range costForms {
		match := form.pattern().FindStringSubmatchIndex(item)
		if match == nil || version().MatchString(item[match[0]:match[1]]) {
			continue
		}
		name := strings.TrimSpace(item[:match[0]] + item[match[1]:])
		if strings.HasPrefix(name, "x ") { // so many times
			continue
		}
		if !form.known || (isVirtue(name) && !strings.Contains(name, ":") && !strings.HasPrefix(name, "Essential")) {
			item, paid = name, paid+" "+item[match[2]:match[3]]
		}
	}
	return item, paid
}

// sortOf gives "Minor Flaw" where the label and the cost say that much, and otherwise "".
func sortOf(label, paid, name string) string {
	label, paid = strings.ToLower(label), strings.ToLower(paid)
	var size string
	for _, is := range []struct{ size, word, figure string }{
		{"Free", "free", "0"}, {"Minor", "min", "1"}, {"Major", "maj", "3"},
	} {
		if strings.Contains(label+paid, is.word) || strings.Contains(paid, is.figure) {
			size = is.size
		}
	}
	flaw := strings.Contains(paid, "flaw") || signed().MatchString(strings.TrimSpace(paid)) &&
		strings.ContainsAny(paid, "-–−") ||
		(strings.Contains(label, "flaw") && !strings.Contains(label, "virtue"))
	if size == "" || (flaw && size == "Free") {
		return ""
	}
	if entry := catalogue.FindVirtue(name).Virtue; entry != nil && !strings.Contains(paid, "virtue") {
		flaw = flaw || catalogue.Points[entry.Cost] < 0
	}
	if flaw && size != "Free" {
		return size + " Flaw"
	}
	return size + " Virtue"
}
