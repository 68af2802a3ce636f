package circles

import (
	"khatam/domain/reckon"
	"khatam/domain/record"
)

// Power is the P.P.E. that a maker has from elsewhere.
type Power struct{ LeyLine, Victim int }

func (p *Power) leyLineField() record.Field {
	return record.Int("ley-line", "P.P.E. from a ley line", &p.LeyLine, 0, mostPPE)
}

// share is what is left of a cost for the maker to pay.
func (p *Power) share(label string, cost int) reckon.Total {
	share := reckon.Sum("The maker's own P.P.E.",
		reckon.Term(label, cost), reckon.Term("Ley line", -p.LeyLine),
		reckon.Product("The sacrifice", reckon.Term("Its P.P.E.", p.Victim), reckon.Term("Doubled as it dies", 2)).Negated(),
	)
	if share.Value < 0 {
		return share.Plus(reckon.Term("More than is needed", -share.Value))
	}
	return share
}
