package circles

import (
	"khatam/domain/calc"
	"khatam/domain/record"
)

// Power is the P.P.E. that a maker has from elsewhere.
type Power struct{ LeyLine, Victim int }

func (p *Power) leyLineField() record.Field {
	return record.Int("ley-line", "P.P.E. from a ley line", &p.LeyLine, 0, maxPPE)
}

// share is what is left of a cost for the maker to pay.
func (p *Power) share(label string, cost int) calc.Total {
	share := calc.Sum("The maker's own P.P.E.",
		calc.Term(label, cost), calc.Term("Ley line", -p.LeyLine),
		calc.Product("The sacrifice", calc.Term("Its P.P.E.", p.Victim), calc.Term("Doubled as it dies", 2)).Negated(),
	)
	if share.Value < 0 {
		return share.Plus(calc.Term("More than is needed", -share.Value))
	}
	return share
}
