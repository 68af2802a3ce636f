package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// weigh completes a record as saving it would, and sets it beside the one that it matches.
func (p *planning) weigh(e *candidate) {
	if entry, ok := e.rec.(*chronicle.Entry); ok && !e.Finished && entry.Order == 0 {
		entry.ID = ""
		p.tx.PlaceEntry(entry)
		entry.ID, entry.Order = e.id, entry.Order+e.n
	}
	if !e.Finished && (e.fresh() || !record.Alike(e.before, e.rec)) {
		record.Tidy(e.rec, p.after)
	}
	head := e.rec.Head()
	result := ImportResult{Row: campaign.Row{
		ID: e.id, Kind: e.Kind.Key, Name: head.Name, Summary: sheet.SummaryOf(e.rec), Hidden: head.Hidden,
	}, KindName: e.Kind.Name, Where: e.Where, Fate: Added, Remarks: e.remarks}
	if !e.fresh() {
		result.Differences = differences(e.before, e.rec, p.after)
	}
	_, stored := p.view.Get(e.id)
	switch {
	case e.fresh():
	case e.decision == Update && (!stored || !record.Alike(e.before, e.rec)):
		result.Fate = Changed
	case len(result.Differences) == 0:
		result.Fate, result.Why, e.open = Skipped, cmp.Or(e.refusal, "it is here already"), nil
	case e.first != nil:
		result.Fate, result.Why = Skipped, "another of this name comes first, at "+e.first.Where
	case e.namesakes > 0:
		result.Fate = Skipped
		result.Why = fmt.Sprintf("%d records have this name, and nothing tells which it is", e.namesakes)
		result.Differences = nil
	default:
		result.Fate, result.Why = Skipped, "yours differs, and is kept"
	}
	if result.Fate == Skipped {
		result.Remarks = nil
	}
	if len(e.open) > 0 {
		result.Open, result.Decision = append([]Decision{Keep}, e.open...), e.decision
	}
	p.Results[e.n] = result
	p.after.forget()
}

// differences tells of notes that have only grown by what they gain, and of a row that has changed in one line.
func differences(before, after record.Form, view record.View) (all []record.Difference) {
	added := map[string]int{}
	for _, difference := range record.Compare(before, after, view) {
		if gained, grown := strings.CutPrefix(difference.After, difference.Before+"\n"); grown {
			difference = record.Difference{Label: difference.Label, After: gained, Row: true}
		}
		if difference.Row {
			difference.Before, difference.After = gist(difference.Before), gist(difference.After)
			name := rowName.FindString(difference.Before + difference.After)
			if i, replaced := added[difference.Label+name]; replaced && difference.After == "" && name != "" {
				all[i].Before, all[i].Row = difference.Before, false
				delete(added, difference.Label+name)
				continue
			} else if difference.Before == "" {
				added[difference.Label+name] = len(all)
			}
		}
		all = append(all, difference)
	}
	return append(all, unworded(before, after, len(all) == 0)...)
}

// unworded names the changed fields that only Khatam writes, which have no words to compare. Those without a label
// mostly follow from other fields, and are named when nothing else has changed.
func unworded(before, after record.Form, alone bool) (all []record.Difference) {
	olds := record.FieldsOf(before)
	for i, field := range record.FieldsOf(after) {
		_, isGroup := field.Value.(record.Group)
		kept := transfer.IsKept(field)
		if (kept || (alone && (field.Label == "" || isGroup))) && !record.Same(olds[i].Value, field.Value) {
			all = append(all, record.Difference{
				Label: labelOf(field), Before: "as it was", After: "as the source has it",
			})
		}
	}
	return all
}

func labelOf(field record.Field) string { return cmp.Or(field.Label, field.Key) }

// rowName is a row's words up to its first figure or detail.
var rowName = regexp.MustCompile(`^[^\d·+−]*`)

func gist(text string) string { return record.Clip(strings.Join(strings.Fields(text), " "), 200) }
