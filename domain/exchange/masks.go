package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"khatam/domain/record"
)

// What players read in place of a link to a hidden record, and of its name in a row.
const (
	linkStandIn = "unknown"
	nameStandIn = "?"
)

// part is a piece of a text, as it is and as players read it.
type part struct {
	real, shown string
	// plain marks one that is no link and no hidden name.
	plain bool
}

func plainPart(text string) part { return part{text, text, true} }

func shownText(parts []part) string {
	var text strings.Builder
	for _, p := range parts {
		text.WriteString(p.shown)
	}
	return text.String()
}

// interleaved puts a part between each two pieces of a text.
func interleaved(pieces []string, between func(n int) part) (parts []part) {
	for n, piece := range pieces {
		if n > 0 {
			parts = append(parts, between(n-1))
		}
		parts = append(parts, plainPart(piece))
	}
	return parts
}

// citationParts splits notes at their [[links]].
func (d *disclosure) citationParts(head *record.Header, text string) []part {
	const cut = "\x00" // which no valid text holds
	var links []part
	text = head.ReplaceCitations(strings.ReplaceAll(text, cut,
		""), d.View, func(id record.ID, name, words string) string {
		link := part{real: "[[" + strings.TrimSuffix(name+"|"+words, "|") + "]]"}
		if link.shown = link.real; d.gone(id, nil) {
			link.shown = cmp.Or(words, linkStandIn)
		}
		links = append(links, link)
		return cut
	})
	return interleaved(strings.Split(text, cut), func(n int) part { return links[n] })
}

// nameParts splits a text at the names of hidden records.
func (d *disclosure) nameParts(text string) []part {
	parts := []part{plainPart(text)}
	for _, name := range d.hidden() {
		if !strings.Contains(text, name) || !record.Names(shownText(parts), name) {
			continue
		}
		var split []part
		for _, p := range parts {
			if p.plain {
				split = append(split, interleaved(strings.Split(p.real, name), func(int) part {
					return part{real: name, shown: nameStandIn}
				})...)
			} else {
				split = append(split, p)
			}
		}
		parts = split
	}
	return parts
}

// unmasked gives an edited text with the link or the name put back behind each stand-in that is left in it.
// The words around a stand-in tell which one it is, and tell it from the same word that was typed.
func unmasked(mine, theirs []part) string {
	var standIns []string
	for _, p := range mine {
		if p.real != p.shown {
			standIns = append(standIns, regexp.QuoteMeta(p.shown))
		}
	}
	slices.Sort(standIns)
	standIns = slices.Compact(standIns)
	slices.Reverse(standIns) // so that a longer one comes before its start
	if pattern, err := regexp.Compile(strings.Join(standIns, "|")); err == nil && len(standIns) > 0 {
		var had, have []spot
		mine, had = spotsIn(mine, pattern)
		theirs, have = spotsIn(theirs, pattern)
		pairs := newPairing(len(have), len(had))
		pairs.equal(surroundings(have), surroundings(had))
		pairs.nearest(func(i, j int) int { return have[i].likeness(had[j]) })
		for i, j := range pairs.to {
			if p := &theirs[have[i].part]; j >= 0 && p.plain {
				p.real = mine[had[j].part].real
			}
		}
	}
	var text strings.Builder
	for _, p := range theirs {
		text.WriteString(p.real)
	}
	return text.String()
}

// spot is a place in a text where players read a stand-in, or words that look like one.
type spot struct {
	part                 int
	before, shown, after string
}

// spotsIn splits plain parts further, so that each spot is a part.
func spotsIn(parts []part, standIns *regexp.Regexp) (split []part, spots []spot) {
	const around = 40 // bytes
	whole, at := shownText(parts), 0
	add := func(p part, isSpot bool) {
		end := at + len(p.shown)
		if isSpot {
			spots = append(spots, spot{
				len(split), whole[max(0, at-around):at], p.shown, whole[end:min(len(whole), end+around)],
			})
		}
		split, at = append(split, p), end
	}
	for _, p := range parts {
		if !p.plain {
			add(p, p.real != p.shown)
			continue
		}
		from := 0
		for _, found := range standIns.FindAllStringIndex(p.real, -1) {
			add(plainPart(p.real[from:found[0]]), false)
			add(plainPart(p.real[found[0]:found[1]]), true)
			from = found[1]
		}
		add(plainPart(p.real[from:]), false)
	}
	return split, spots
}

func surroundings(spots []spot) []string {
	keys := make([]string, len(spots))
	for i, s := range spots {
		keys[i] = s.before + "\x00" + s.shown + "\x00" + s.after
	}
	return keys
}

// likeness grows with the text that two spots share on either side. The end of a word or of a question is no stand-in.
func (s spot) likeness(other spot) int {
	if s.shown != other.shown || s.joined() != other.joined() {
		return 0
	}
	before, after := 0, 0
	for before < min(len(s.before), len(other.before)) &&
		s.before[len(s.before)-1-before] == other.before[len(other.before)-1-before] {
		before++
	}
	for after < min(len(s.after), len(other.after)) && s.after[after] == other.after[after] {
		after++
	}
	return 1 + before + after
}

// joined reports whether a letter touches the spot.
func (s spot) joined() bool {
	last, _ := utf8.DecodeLastRuneInString(s.before)
	first, _ := utf8.DecodeRuneInString(s.after)
	return unicode.IsLetter(last) || unicode.IsLetter(first)
}
