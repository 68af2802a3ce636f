package sheet

import (
	"slices"

	"khatam/domain/record"
)

// Trail names the records that one is inside, from the outermost inward.
func (d Builder) Trail(rec record.Record) Prose {
	var spans []Span
	lead := "Inside "
	for _, id := range slices.Backward(record.Ancestors(d, rec)) {
		spans, lead = append(spans, Span{Text: lead}, Span{Text: record.NameOf(d, id), Link: id}), " › "
	}
	return Prose{Text: textOf(spans), Spans: spans}
}

// Roster names some records, each with its few words.
func (d Builder) Roster(records []record.Record) (table Table) {
	for _, rec := range records {
		table.Row(d.Link(rec.Head().ID), Words(SummaryOf(rec)).In(Faint))
	}
	return table
}

// Gathering is a record whose page lists the records of some kinds that link to it, so that they need no other list.
type Gathering interface{ Gathers() []string }
