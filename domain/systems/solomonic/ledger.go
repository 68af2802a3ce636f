package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Ledger is the dated points behind a score.
type Ledger []record.Posting

// The sources of the postings that typing a score makes.
const (
	opening    = "Opening balance"
	adjustment = "Adjusted by the GM"
)

func (l Ledger) points() int {
	sum := 0.0
	for i := range l {
		sum += l[i].Amount
	}
	return int(calc.Round(sum, 6))
}

// settled is the ledger without the posting that a score being typed has made so far.
func (l Ledger) settled() Ledger {
	if last := len(l) - 1; last >= 0 && l[last].Date == 0 && (l[last].Source == opening || l[last].Source == adjustment) {
		return slices.Clip(l[:last])
	}
	return slices.Clip(l)
}

// reach posts whatever brings the ledger to so many points.
func (l *Ledger) reach(points int) {
	*l = l.settled()
	if len(*l) == 0 {
		*l = Ledger{{Amount: float64(points), Source: opening}}
	} else if gap := points - l.points(); gap != 0 {
		*l = append(*l, record.Posting{Amount: float64(gap), Source: adjustment})
	}
}

// scoreField shows the ledger as a score. Typing another posts the difference, and keeps the history.
func (l *Ledger) scoreField(key, label string, s scale) record.Field {
	return l.derivedField(key, label, maxScore, func() int { return s.score(l.points()) }, func(score int) {
		if before := l.settled().points(); s.score(before) == score {
			l.reach(before)
		} else {
			l.reach(s.cost(score))
		}
	})
}

func (l *Ledger) pointsField(key, label string) record.Field {
	return l.derivedField(key, label, float64(abilityScale.cost(maxScore)), l.points, l.reach)
}

func (l *Ledger) derivedField(key, label string, most float64, get func() int, put func(int)) record.Field {
	return record.Field{Key: key, Label: label, Value: record.Number{
		Max: most, Whole: true, Derived: true,
		Get: func() record.Optional { return record.Given(get()) },
		Put: func(typed record.Optional) {
			put(typed.OrInt(0))
			if len(*l) == 1 && (*l)[0] == (record.Posting{Source: opening}) {
				*l = nil
			}
		},
	}}
}

func (l *Ledger) rowsField(key, label string) record.Field {
	return record.Rows(key, label, "entry", (*[]record.Posting)(l))
}

func (l *Ledger) post(books *record.Books, amount int, source string) {
	*l = append(*l, record.Posting{Date: books.Today(), Amount: float64(amount), Source: clip(source)})
}

// explained is a score with the entries behind it.
func (l Ledger) explained(label, unit string, s scale) calc.Total {
	score := s.score(l.points())
	note := calc.Count(s.cost(score+1)-l.points(), "more point") + " to the next"
	return calc.Formula(label, float64(score), note, record.Balance(unit, l))
}
