package campaign

import (
	"cmp"
	"math"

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

// Narrow applies the sieve to a query that sorts the chronicle by date.
func (s ChronicleFilter) Narrow(query Query) Query {
	if query.About, query.Procedure, query.Within = s.About, s.Procedure, nil; s.From != 0 || s.Until != 0 {
		query.SortBy, query.Within = "date", &[2]float64{float64(s.From), float64(cmp.Or(s.Until, math.MaxInt32))}
	}
	return query
}

// Form is the form that fills the sieve, with the procedures of some systems.
func (s *ChronicleFilter) Form(systems []*rules.System) record.Form {
	var procedures []record.Option
	for _, system := range systems {
		for _, procedure := range system.Procedures {
			procedures = append(procedures, record.Option{
				Key: procedure.Key, Label: system.Name + ": " + procedure.Name,
			})
		}
	}
	return record.Listed{
		record.MentionOf("about", "Who or what took part", &s.About).Or("anyone"),
		record.OneOf("procedure", "Kind of entry", &s.Procedure, record.OrUnset("Any", procedures)),
		record.Date("from", "From", &s.From).Or("the beginning"), record.Date("to", "To", &s.Until).Or("the end"),
	}
}
