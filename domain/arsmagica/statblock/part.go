package statblock

import (
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Part is a label with all that belongs to it, or a paragraph that has none.
type Part struct {
	Topic Topic
	Label string
	Text  string
	// Rest is whatever of the text was not understood.
	Rest string
	// Repeated marks a label that the block has had already. Nothing is read from it.
	Repeated bool
	// Break is what separates it from the part before: a space, a line end, or two.
	Break string
}

// Has reports whether the block has a part on a topic.
func (b *Block) Has(topic Topic) bool {
	return slices.ContainsFunc(b.Parts, func(p Part) bool { return p.Topic == topic })
}

// Doubt notes something that the GM should look at.
func (b *Block) Doubt(format string, values ...any) {
	b.Doubts = append(b.Doubts, fmt.Sprintf(format, values...))
}

// Leftovers is all that a record has no field for.
type Leftovers struct {
	Notes, Secrets string
	// Remarks point it out.
	Remarks []string
}

// Leave gathers what is left once some topics are taken. What is left of a secret topic stays secret.
func (b *Block) Leave(taken, secret []Topic) (left Leftovers) {
	var notes, secrets strings.Builder
	var labels []string
	prose, follows := false, false
	for _, part := range b.Parts {
		text, into, where := part.Text, &notes, "the notes"
		if slices.Contains(secret, part.Topic) {
			into, where = &secrets, "the GM notes"
		}
		switch {
		case part.Repeated:
			left.Remarks = append(left.Remarks, fmt.Sprintf("A second “%s” is kept in %s.", part.Label, where))
		case slices.Contains(taken, part.Topic):
			if text = part.Rest; text != "" {
				left.Remarks = append(left.Remarks, fmt.Sprintf("Not fully understood, and kept in %s: “%s”",
					where, record.Clip(strings.Join(strings.Fields(text), " "), 120)))
			}
		case part.Topic == Prose || part.Topic == Notes:
			prose = prose || text != ""
		case !slices.Contains(labels, part.Label):
			labels = append(labels, part.Label)
		}
		if text != "" && into.Len() > 0 {
			if part.Break == "" || (part.Break == " " && !follows) {
				part.Break = "\n"
			}
			into.WriteString(part.Break)
		}
		into.WriteString(text)
		follows = text != "" && into == &notes
	}
	if prose {
		labels = append(labels, "the running text")
	}
	if len(labels) > 0 {
		left.Remarks = append(left.Remarks, "Kept in the notes: "+sheet.Listed(labels)+".")
	}
	left.Notes, left.Secrets = notes.String(), secrets.String()
	return left
}
