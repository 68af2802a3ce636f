package exchange

import (
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// keptColumns gives a field of the GM's own for each unknown column that they have asked to keep.
func (p *planning) keptColumns(strays []transfer.Stray) (fields []transfer.Incoming) {
	kind := p.campaign.Catalog.OwnFields
	for _, heading := range p.decisions.Columns {
		var on []string
		for _, stray := range strays {
			if stray.Heading == heading && !stray.HasField(p.view) {
				on = record.Ticked(on, stray.Kind.Key, true)
			}
		}
		if on == nil {
			continue
		}
		fill := func(rec record.Record, filling *transfer.Filling) error {
			field := rec.(*record.OwnField)
			field.On = slices.Compact(slices.Sorted(slices.Values(append(field.On, on...))))
			if filling.Fresh { // nobody knows yet whether players may see it
				field.Name, field.Hidden = heading, true
			}
			return nil
		}
		fields = append(fields, transfer.Incoming{Where: "The column " + heading, Kind: kind, Name: heading, Fill: fill})
	}
	return fields
}

// noteStrays tells of the columns that have no field, and offers to keep them.
func (p *planning) noteStrays(strays []transfer.Stray) {
	strays = slices.DeleteFunc(slices.Clone(strays), func(stray transfer.Stray) bool { return stray.HasField(p.after) })
	for len(strays) > 0 {
		first := strays[0]
		var quoted []string
		for ; len(strays) > 0 && strays[0].Where == first.Where && strays[0].Kind == first.Kind; strays = strays[1:] {
			quoted = append(quoted, "“"+strays[0].Heading+"”")
			if !first.Kind.Single && !first.Kind.Minor {
				p.Columns = record.Ticked(p.Columns, strays[0].Heading, true)
			}
		}
		p.Notices = append(p.Notices, fmt.Sprintf("%s: %s have no field for %s, so that goes into the GM notes.",
			first.Where, strings.ToLower(first.Kind.Plural), record.Clip(sheet.Listed(quoted), 300)))
	}
}
