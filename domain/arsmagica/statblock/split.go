package statblock

import (
	"slices"
	"strings"
)

// Read finds every stat block in a text. It also gives the lines of those "Characteristics" that are no
// being's, such as a laboratory's. Text that belongs to no block stays with the block before it.
func Read(text string) (blocks []*Block, others []int) {
	lines := labelledLines(plainLines(text))
	var spans []span
	floor := 0 // no block reaches back beyond the last label of the one before
	for i, l := range lines {
		if l.topic != Characteristics {
			continue
		}
		if !isBeing(lines[i:]) {
			if l.text != "" {
				others, lines[i].heading = append(others, l.number), true // so that its labels are not the last block's
			}
			lines[i].topic = Prose
			continue
		}
		next := spanOf(lines, floor, i)
		if len(spans) == 0 || !next.isAnotherForm(lines, floor) {
			spans = append(spans, next)
		}
		floor = i + 1
	}
	for i, s := range spans {
		from, to := s.start, len(lines)
		if i == 0 {
			from = 0
		}
		if i+1 < len(spans) {
			to = spans[i+1].start
		}
		blocks = append(blocks, s.read(lines, from, to))
	}
	return blocks, others
}

// span is where a block lies among the lines.
type span struct {
	start, first, anchor int
	// title is the line with its name, or −1.
	title int
}

// isBeing reports whether a line of Characteristics, with those that may continue it, has a being's.
func isBeing(lines []line) bool {
	const enough, within = 4, 400 // so many Characteristics, in so many bytes
	var text strings.Builder
	text.WriteString(lines[0].text)
	for _, l := range lines[1:min(len(lines), len(CharacteristicNames)+1)] {
		if l.topic != Prose {
			break
		}
		text.WriteString(" " + l.text)
	}
	return len(characteristic().FindAllStringIndex(text.String()[:min(len(text.String()), within)], enough)) == enough
}

// spanOf reaches back from the Characteristics over the labels that come before them, to the name.
func spanOf(lines []line, floor, anchor int) span {
	const between = 4 // lines of remarks on a Might
	s := span{first: anchor, anchor: anchor}
	var seen []Topic
	for i := anchor - 1; i >= floor && s.first-i <= between && !lines[i].heading; i-- {
		l := lines[i]
		if l.topic == Prose {
			if isName(l.text) && startsAfresh(lines, i) {
				break
			}
			continue
		}
		if slices.Contains(seen, l.topic) ||
			!slices.Contains([]Topic{Name, Role, House, Order, Might}, l.topic) && !strings.EqualFold(l.label, "season") {
			break
		}
		s.first, seen = i, append(seen, l.topic)
	}
	s.title = titleAbove(lines, floor, s.first)
	if s.start = s.first; s.title >= 0 {
		s.start = s.title
	}
	return s
}

// isAnotherForm reports whether Characteristics are only those of the last block's other shape.
func (s span) isAnotherForm(lines []line, floor int) bool {
	return s.title < 0 && s.first == s.anchor && (s.anchor == floor || lines[s.anchor].qualified)
}

func (s span) read(lines []line, from, to int) *Block {
	b := New("")
	b.Line = lines[s.start].number
	if s.title >= 0 {
		b.Name = strings.Trim(lines[s.title].raw, "*: ")
	}
	end := s.anchor + 1
	for end < to && !lines[end].heading {
		end++
	}
	b.keep(lines[from:s.start])
	b.keep(lines[min(s.start+1, s.first):s.first])
	// Under the bare label that Write puts last, the notes are someone's own words and are not read.
	if at := slices.IndexFunc(lines[s.first:end], func(l line) bool {
		return l.written == string(Notes)+":"
	}); at >= 0 {
		b.take(lines[s.first : s.first+at+1])
		b.quote(lines[s.first+at+1 : to])
	} else {
		b.take(lines[s.first:end])
		b.keep(lines[end:to])
	}
	if b.Name == "" {
		b.findName(lines[s.first:end])
	}
	return b
}
