package printing

import (
	"context"
	"errors"
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Worksheet prints the ritual from its first roll, for running it with no computer.
func Worksheet(s *play.Session) (Printout, error) {
	// The printout has its own copy of the set-up, because the GM may go on typing.
	procedure, plan, read, setup := s.Procedure, s.Plan, s.Read, s.Procedure.Blank()
	if err := errors.Join(s.Problems().Err(), record.Copy(s.Form, setup)); err != nil {
		return Printout{}, err
	}
	start := procedure.DryRun(plan, s.Progress.Script)
	own, designed := setup.(ritual.Worksheeted)
	return Printout{gmFirst, s.Campaign, func(builder sheet.Builder) (sheet.Document, error) {
		if builder.Audience == sheet.Players && !designed {
			return sheet.Document{},
				errors.New("this ritual's worksheet has no player copy, because its figures tell secrets")
		}
		if name := hiddenFrom(read, builder); name != "" {
			return sheet.Document{},
				fmt.Errorf("the worksheet has no player copy, because of %s: %w", name, campaign.ErrHidden)
		}
		page := sheet.Page{
			Title: plan.Title, Subtitle: sheet.Dotted("Worksheet", procedure.Name), Notices: findingsFor(builder, plan),
		}
		if view, ok := builder.View.(*campaign.View); ok {
			read.Restore(view) // a ritual that has begun plays on the records as they then were
		}
		page.AddWide("Chances", chancesOf(procedure, start))
		if designed {
			own.Worksheet(builder, start, &page)
		} else {
			start.Worksheet(builder, &page)
		}
		page.AddWide("What happened", sheet.Ruled(4))
		return singlePage(page), nil
	}}, nil
}

// hiddenFrom names a record that was read and that the audience may not know of, if there is one.
func hiddenFrom(r campaign.Snapshot, builder sheet.Builder) (name string) {
	for id := range r {
		if !builder.Knows(id) {
			name = max(name, record.NameOf(builder, id))
		}
	}
	return name
}

// findingsFor is what the rules say of a set-up. That may tell a secret, so players get none of it.
func findingsFor(builder sheet.Builder, plan ritual.Plan) (notices []sheet.Notice) {
	if builder.Audience == sheet.Players {
		return nil
	}
	for _, objection := range plan.Objections {
		notices = append(notices, sheet.Notice{Text: "Against the rules: " + objection, Tone: sheet.Bad})
	}
	for _, warning := range plan.Warnings {
		notices = append(notices, sheet.Notice{Text: warning, Tone: sheet.Caution})
	}
	return notices
}

func chancesOf(procedure *ritual.Procedure, start ritual.DryRun) sheet.Block {
	if len(procedure.Endings) == 1 {
		return nil
	}
	odds, err := start.Odds(context.Background())
	if err != nil {
		return sheet.Prose{Text: "None are given: " + err.Error() + ".", Aside: true}
	}
	var chances sheet.Scores
	for _, ending := range procedure.Endings {
		if p, possible := odds[ending.Outcome]; possible {
			chances = append(chances, sheet.Fact{Label: ending.Label, Value: sheet.Words(calc.Percent(p))})
		}
	}
	return chances
}
