package statblock

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A page's columns break lines anywhere. These judge where a line only goes on from the one before.

func startsLow(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first) && !strings.HasPrefix(text, "al-")
}

func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"”’')`))
	return strings.ContainsRune(".!?", last)
}

func lastWord(text string) string { return text[strings.LastIndex(text, " ")+1:] }

// dangles reports whether a line cannot end where it does.
func dangles(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune(",;&-–−+/(", last) ||
		slices.Contains([]string{"and", "of", "with", "the", "to", "a", "Init"}, lastWord(text))
}

var (
	signed       = pattern(`^(?:[-+–−] ?\d|\d+(?:$|[,.;+)]| [(+]| points?\b))`)
	footnote     = pattern(`^[*†‡]`)
	listItem     = pattern(`^[^.;]{0,60}?[-+–− :]\d+\**(?:\+\d+)?(?: ?\(|[,;]|\.?$)`)
	unknownLabel = pattern(`^\p{Lu}[\p{L}' ]{2,30}: \D`)
	compounds    = []string{"self-", "al-", "well-", "ill-", "long-", "weak-", "strong-", "half-", "non-"}
)

// runsOn reports whether a line is plainly the rest of a sentence or of an item.
func runsOn(before, next string) bool {
	return dangles(before) || (!endsSentence(before) && (startsLow(next) || signed().MatchString(next)))
}

// nextLabel counts the lines up to the next one with a label.
func nextLabel(lines []line) int {
	n := 1
	for n < len(lines) && lines[n].topic == Prose {
		n++
	}
	return n
}

// extent counts the lines that belong to the label on the first. They end at the next label at the latest.
func extent(lines []line) int {
	topic, limit := lines[0].topic, nextLabel(lines)
	closed := limit < len(lines)
	depth := 0
	for n := 1; n < limit; n++ {
		before, next := lines[n-1], lines[n]
		depth = max(0, depth+strings.Count(before.text, "(")-strings.Count(before.text, ")"))
		var goesOn bool
		switch {
		case topic == Powers || topic == Spells:
			goesOn = true
		case topic == Combat:
			goesOn = slices.ContainsFunc(lines[n:min(limit, n+3)], func(l line) bool { return totalNamed().MatchString(l.text) }) || runsOn(before.text, next.text)
		case footnote().MatchString(next.text):
		case before.text == "" || runsOn(before.text, next.text) || (depth > 0 && strings.Contains(next.text, ")")):
			goesOn = true
		case topic == Appearance:
			goesOn = (closed && lines[limit].topic == Notes) || wraps(before, next)
		case topic == Equipment || topic == Weaknesses:
			goesOn = closed || wraps(before, next)
		case topic == Virtues:
			high, low := capitals(next.text)
			goesOn = !endsSentence(before.text) && !unknownLabel().MatchString(next.text) && (closed || high > 2*low)
		case topic == Characteristics:
			goesOn = characteristic().MatchString(next.text[:min(len(next.text), 24)])
		case slices.Contains([]Topic{Abilities, Arts, Traits, Reputations}, topic):
			goesOn = listItem().MatchString(next.text) || strings.HasPrefix(next.text, "(")
		default:
			goesOn = strings.HasPrefix(next.text, "(") ||
				(topic == Vis && !endsSentence(before.text) && wraps(before, next))
		}
		if !goesOn {
			return n
		}
	}
	return limit
}

// wraps reports whether a line is as long as those of a column, with no gap after it.
func wraps(before, next line) bool {
	const widestColumn, fullLine = 100, 40
	full := len(before.raw) > fullLine || (len(before.raw) > fullLine/2 && !endsSentence(before.raw))
	return full && !next.gap && !unknownLabel().MatchString(next.text) &&
		max(len(before.raw), len(next.raw)) < widestColumn
}

// join puts lines together again, with the words that a hyphen had split. A list becomes one line.
func join(first string, rest []line, list bool) string {
	text := []byte(first)
	before := first
	for _, next := range rest {
		switch word := strings.ToLower(lastWord(before)); {
		case len(text) == 0:
		case len(word) > 1 && strings.HasSuffix(word, "-") && !signed().MatchString(next.raw):
			if startsLow(next.raw) && !slices.Contains(compounds, strings.TrimLeft(word, "(")) {
				text = text[:len(text)-1]
			}
		case list || runsOn(before, next.raw):
			text = append(text, ' ')
		default:
			text = append(text, next.separator()...)
		}
		text, before = append(text, next.raw...), next.raw
	}
	return string(text)
}

func (l line) separator() string {
	switch {
	case l.inline:
		return " "
	case l.gap:
		return "\n\n"
	}
	return "\n"
}
