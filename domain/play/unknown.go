package play

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// figure is one field of one record.
type figure struct {
	rec record.Record
	key string
}

// mostFiguresNamed bounds the planning that it takes to say which figures matter.
const mostFiguresNamed = 12

// unknownFigures objects to each figure that is not known and that the ritual depends on. It finds those by
// planning again with other values, so that no rule has to ask.
func (s *Session) unknownFigures(view *campaign.View) (objections []string) {
	var unknown []figure
	for _, id := range slices.Sorted(maps.Keys(s.Read)) {
		if rec := view.Loaded(id); rec != nil {
			for _, key := range rec.Head().Unknown {
				unknown = append(unknown, figure{rec, key})
			}
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	usual := s.storyWith(nil)
	if s.storyWith(unknown) == usual {
		return nil
	}
	for _, one := range unknown[:min(len(unknown), mostFiguresNamed)] {
		if field, _ := record.Lookup(one.rec.Fields(), one.key); s.storyWith([]figure{one}) != usual {
			objections = append(objections,
				fmt.Sprintf("The %s of %s is not known. Enter it there, or overrule this to use %s.",
					field.Label, one.rec.Head().Name, record.Words(field, view)))
		}
	}
	if objections == nil {
		return []string{"This needs figures that are not known. Enter them, or overrule this to use the defaults."}
	}
	return objections
}

// storyWith plays the ritual on fixed dice with some figures changed, and writes down all that it says.
func (s *Session) storyWith(changed []figure) string {
	then := s.Campaign.View()
	s.Read.Restore(then)
	books, read := record.OpenBooks(then, nil), maps.Clone(s.Read)
	for _, one := range changed {
		rec, _ := books.Edit[record.Record](one.rec.Head().ID)
		field, _ := record.Lookup(rec.Fields(), one.key)
		shift(field)
		stored, err := campaign.Encode(rec)
		then.Fail(err)
		read[stored.ID] = &stored
	}
	view := s.Campaign.View()
	read.Restore(view)
	plan := s.Form.(ritual.Setup).Plan(view)
	progress, err := s.Procedure.Tell(plan, ritual.Script{}, ritual.Telling{Hand: dice.Seeded(1)})
	story, _ := json.Marshal(progress.Transcript()) // which holds only text and numbers
	return fmt.Sprint(string(story), plan.Objections, err)
}

// shift gives a number or a choice another value.
func shift(field record.Field) {
	const step = 7 // enough to reach another magnitude
	switch value := field.Value.(type) {
	case record.Number:
		value.Put(record.Given(min(value.Max, value.Get().Value+step)))
	case record.Choice:
		_ = value.Parse(value.Options[(value.Index()+1)%len(value.Options)].Key, nil) // one of its own keys
	}
}
