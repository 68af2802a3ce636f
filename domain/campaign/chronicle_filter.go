package campaign

import (
	"cmp"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// ChronicleFilter narrows the chronicle.
type ChronicleFilter struct {
	About       record.ID
	Procedure   string
	From, Until calendar.Date
}

// Narrow applies the filter to a query that sorts the chronicle by date.
func (f ChronicleFilter) Narrow(query Query) Query {
	query.About, query.Procedure, query.Within = f.About, f.Procedure, nil
	if f.From != 0 || f.Until != 0 {
		query.SortBy, query.Within = "date", &[2]float64{float64(f.From), float64(cmp.Or(f.Until, calendar.Never))}
	}
	return query
}

// Form edits the filter. It offers the procedures of the given systems.
func (f *ChronicleFilter) Form(systems []*rules.System) record.Form {
	var procedures []record.Option
	for _, system := range systems {
		for _, procedure := range system.Procedures {
			procedures = append(procedures, record.Option{
				Key: procedure.Key, Label: system.Name + ": " + procedure.Name,
			})
		}
	}
	return record.Listed{
		record.MentionOf("about", "Who or what took part", &f.About).Or("anyone"),
		record.OneOf("procedure", "Kind of entry", &f.Procedure, record.OrUnset("Any", procedures)),
		record.Date("from", "From", &f.From).Or("the beginning"), record.Date("to", "To", &f.Until).Or("the end"),
	}
}
