package solomonic

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/arsmagica/foundry"
	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
	"khatam/domain/transfer"
)

var readers = &transfer.Readers{Text: readStatBlocks, JSON: readActor}

func readStatBlocks(into *transfer.Batch, where, text string, starters []record.Record) bool {
	blocks, others := statblock.Read(text)
	for _, block := range blocks {
		arrive(into, fmt.Sprintf("%s, line %d", where, block.Line), original{Block: block, from: "a stat block"}, starters)
	}
	for _, line := range others {
		into.Skipped = append(into.Skipped, fmt.Sprintf("%s, line %d: these Characteristics are no being's, and may be a laboratory's.", where, line))
	}
	return len(blocks) > 0
}

func readActor(into *transfer.Batch, where string, document json.RawMessage) (bool, error) {
	block, secrets, err := foundry.Read(document, foundry.Scales{Ability: abilityScale.printed, Art: artScale.printed})
	if skipped, ok := errors.AsType[*foundry.SkippedError](err); ok {
		into.Skipped = append(into.Skipped, where+": "+skipped.Error()+".")
		return true, nil
	} else if errors.Is(err, foundry.ErrForeign) {
		return false, nil
	} else if err == nil {
		arrive(into, where, original{block, "Foundry", secrets}, nil)
	}
	return true, err
}

// original is a being as a book or Foundry gives it.
type original struct {
	*statblock.Block
	// from names it in the ledgers.
	from    string
	secrets string
}

// kind is a spirit for anything with Might, and a sahir for a mortal with Sihr or the Solomonic arts.
func (s original) kind() *record.Kind {
	solomonicArts := 0
	for _, score := range s.Arts {
		if _, solomonic := craftNamed(score.Name); solomonic {
			solomonicArts++
		}
	}
	named := func(name string) bool {
		first, _, _ := strings.Cut(record.Fold(name), " ")
		return first == "sihr" || first == "sahir" || first == "solomonic"
	}
	switch {
	case s.Has(statblock.Might):
		return SpiritKind
	case solomonicArts > 1 || slices.ContainsFunc(slices.Concat(s.Arts, s.Abilities), func(s statblock.Score) bool { return named(s.Name) }),
		slices.ContainsFunc(s.Virtues, func(v statblock.Virtue) bool { return named(v.Name) }):
		return SahirKind
	}
	return CharacterKind
}

func craftNamed(name string) (Art, bool) {
	_, found := crafts[Art(plain(name))]
	return Art(plain(name)), found
}

// longestList is the most that any of a being's lists holds.
const longestList = 2000

func arrive(into *transfer.Batch, where string, s original, starters []record.Record) {
	kind := s.kind()
	var orKind *record.Kind
	if kind == CharacterKind { // as a spirit looks whose Might is withheld
		orKind = SpiritKind
	}
	into.Records = append(into.Records, transfer.Incoming{Where: where, Kind: kind, OrKind: orKind, Name: s.Name, Fill: func(rec record.Record, filling *transfer.Filling) error {
		if longest := max(len(s.Virtues), len(s.Abilities), len(s.Arts), len(s.Spells)); longest > longestList {
			return fmt.Errorf("a list of %d is over the limit of %d", longest, longestList)
		}
		c := &copyist{original: s, Filling: filling, taken: []statblock.Topic{statblock.Name}}
		rec.Head().Name, filling.Remarks = s.Name, slices.Clone(s.Doubts)
		c.being(rec.(anyone).being())
		var secret []statblock.Topic
		switch rec := rec.(type) {
		case *Spirit:
			c.spirit(rec)
			secret = []statblock.Topic{statblock.Might, statblock.Powers, statblock.Weaknesses, statblock.Vis}
		case *Sahir:
			c.person(&rec.Person)
			c.sahir(rec)
		case *Character:
			c.person(&rec.Person)
			c.character(rec)
		}
		c.leave(rec.Head(), secret)
		return nil
	}})
	for _, spell := range s.Spells {
		if _, isNaranj := naranjFrom(spell); isNaranj && kind == SahirKind && len(s.Spells) <= longestList {
			into.Records = append(into.Records, naranjArrival(where, spell, starters))
		}
	}
}

// copyist copies a source into a record, which may have a past of its own.
type copyist struct {
	original
	*transfer.Filling
	taken []statblock.Topic
	// extras are the details of those topics that have no field.
	extras []string
}

// takes reports whether the source has a topic, and keeps that out of the notes.
func (c *copyist) takes(topic statblock.Topic) bool {
	c.taken = append(c.taken, topic)
	return c.Has(topic)
}

// figure gives a figure that fits its field. Any other stays in the notes.
func (c *copyist) figure(topic statblock.Topic, lowest, highest int) (statblock.Score, bool) {
	figure, given := c.Figures[topic]
	if given && (figure.Score < lowest || figure.Score > highest) {
		return figure, false
	}
	return figure, c.takes(topic) && given
}

func (c *copyist) text(topic statblock.Topic, at *string, longest int) {
	if text := c.Texts[topic]; len([]rune(text)) <= longest && c.takes(topic) {
		*at = text
	}
}

func (c *copyist) extra(format string, values ...any) {
	line := fmt.Sprintf(format, values...)
	c.extras = append(c.extras, line)
	c.Remark("No field holds this, so it is kept in the notes: “%s”", record.Clip(line, 120))
}

// withhold moves among the secrets each new line that tells of a spirit's Might or names one of its powers.
func (c *copyist) withhold(notes, secrets *string, known string) {
	var open, telling []string
	for line := range strings.SplitSeq(*notes, "\n") {
		tells := record.Names(line, "Might") || slices.ContainsFunc(c.Powers, func(p statblock.Power) bool { return record.Names(line, p.Name) })
		if tells && !strings.Contains(known, line) {
			telling = append(telling, line)
		} else {
			open = append(open, line)
		}
	}
	if len(telling) > 0 {
		*notes, *secrets = strings.TrimSpace(strings.Join(open, "\n")), transfer.Annotate(*secrets, strings.Join(telling, "\n"))
		c.Remark("What tells of its Might or its powers is kept in the GM notes.")
	}
}

func (c *copyist) leave(head *record.Header, secret []statblock.Topic) {
	left := c.Leave(c.taken, secret)
	if len(secret) > 0 {
		c.withhold(&left.Notes, &left.Secrets, head.Notes)
	}
	head.Notes = transfer.Annotate(head.Notes, transfer.Annotate(left.Notes, strings.Join(c.extras, "\n")))
	head.GMNotes = transfer.Annotate(head.GMNotes, transfer.Annotate(left.Secrets, c.secrets))
	c.Remarks = append(c.Remarks, left.Remarks...)
	if clipped := record.Clip(head.Notes, record.MaxProse); clipped != head.Notes {
		head.Notes = clipped
		c.Remark("The text around this block is cut off at %d characters, which is all that notes hold.", record.MaxProse)
	}
}
