package systems_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calc"
	"khatam/domain/printing"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/markup"
)

func TestEveryProcedureHasAWorksheetThatChangesNothing(t *testing.T) {
	eachExample(t, func(t *testing.T, saga *campaigntest.Saga, p campaigntest.Player) {
		before := saga.Contents()
		printout, err := printing.Worksheet(p.Session)
		require.NoError(t, err)
		document, err := printout.For(sheet.GM)
		require.NoError(t, err)
		require.Equal(t, p.Plan.Title, document.Title)
		require.Equal(t, len(p.Procedure.Endings) != 1, slices.Contains(document.Sections(), "Chances"))
		// A worksheet ends at the outcome, and a season's dice come after it.
		if prompt := p.Progress.Prompt; prompt != nil && prompt.Die != nil && p.Progress.Outcome == "" {
			for _, total := range prompt.Totals {
				require.Contains(t, markup.Markdown(document), "| "+calc.Format(total.Value)+" |", total.Label)
			}
		}
		require.Equal(t, before, saga.Contents())
	})
}
