package packs

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// mostEntries keeps the pack of a long campaign small enough to send and to read.
const mostEntries = 120

// story is the latest of the chronicle, the earliest first.
type story struct {
	entries []*chronicle.Entry
	// cut says that there are earlier entries.
	cut bool
}

func (g *gathering) readStory() story {
	rows := g.view.List(campaign.Query{
		Kinds: []string{chronicle.Kind.Key}, SortBy: "date", Descending: true, Limit: mostEntries + 1,
	})
	entries := record.All[*chronicle.Entry](g.view.Among(campaign.IDsOf(rows[:min(len(rows), mostEntries)])))
	slices.Reverse(entries)
	return story{entries, len(rows) > mostEntries}
}

// storySoFar has a section for each season, and leaves the last one open.
func (g *gathering) storySoFar() sheet.Chapter {
	chapter := sheet.Chapter{Title: string(Story)}
	if g.story.cut {
		chapter.Subtitle = fmt.Sprintf("The latest %d entries. Your GM can print the earlier ones.", mostEntries)
	}
	for rest := g.story.entries; len(rest) > 0; {
		season := rest[0].Date.SeasonStart()
		var blocks []sheet.Block
		for ; len(rest) > 0 && rest[0].Date.SeasonStart() == season; rest = rest[1:] {
			blocks = append(blocks, g.told(rest[0])...)
		}
		chapter.AddWide(season.SeasonName(), blocks...)
		chapter.Sections[len(chapter.Sections)-1].Folded = len(rest) > 0
	}
	return chapter
}

// told is an entry without its dice.
func (g *gathering) told(entry *chronicle.Entry) []sheet.Block {
	text := cmp.Or(entry.Headline, entry.Outcome)
	if seasons := g.Catalog.Seasons(g.settings); seasons != nil && entry.Procedure == seasons.Book.Key {
		text = cmp.Or(workIn(entry.Steps), text)
	}
	return append([]sheet.Block{headed(entry.Name, entry.Date.String(), text)}, g.builder.Read(entry).Notes("notes")...)
}

// headed is a paragraph that starts with a name and a remark on it.
func headed(name, remark, text string) sheet.Prose {
	prose := sheet.Prose{Text: name, Spans: []sheet.Span{{Text: name, Bold: true}}}
	if remark != "" {
		prose.Text, prose.Spans = prose.Text+" · "+remark, append(
			prose.Spans,
			sheet.Span{Text: " · " + remark, Italic: true},
		)
	}
	if text != "" {
		prose.Text, prose.Spans = prose.Text+"\n"+text, append(prose.Spans, sheet.Span{Text: "\n" + text})
	}
	return prose
}

// workIn tells what each character did in a season. That is the last result under their heading that no dice gave.
func workIn(steps sheet.Steps) (text string) {
	var work sheet.Step
	for _, step := range slices.Backward(steps) {
		if step.Heading && work.Title != "" {
			text, work = sheet.Joined("\n", step.Title+": "+work.Title+" → "+work.Result, text), sheet.Step{}
		} else if work.Title == "" && step.Result != "" && len(step.Faces) == 0 {
			work = step
		}
	}
	return text
}
