package summoning_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/printing"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

// worksheetRows gives the rows of one of the worksheet's tables, each as a line.
func worksheetRows(t *testing.T, keys, title string) (rows []string) {
	printout, err := printing.Worksheet(campaigntest.Demo(t).Begin("demons.summon", keys))
	require.NoError(t, err)
	document, err := printout.For(sheet.GM)
	require.NoError(t, err)
	for _, row := range document.Chapters[0].Take(title)[0].(sheet.Table).Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, cell.Text)
		}
		rows = append(rows, sheet.Dotted(cells...))
	}
	return rows
}

func TestTheWorksheetGivesEachTargetNumber(t *testing.T) {
	// C is 4 × 5 × 48 ÷ 12 = 80. AF is 16 × C ÷ 100, at a C of 80 − 12, of a third of that, and of 80 ÷ 3.
	rows := worksheetRows(t, "dl=12 bl=1 rl=3 wp=16 sp=48 bind=yes", "Target numbers")
	require.Equal(t, []string{
		"To summon the demon · C 80 · 80 or less",
		"If it succeeds: the battle · AF 10.88, DF 12 · 9 or less · 15 or less",
		"If the demon wins that and is refused dismissal: " +
			"the battle outside the circles · AF 3.63, DF 12 · 2 or less · 80 or less",
		"If it fails: the battle outside the circles · AF 4.27, DF 12 · 2 or less · 80 or less",
		"To bind the demon · C 34 · 34 or less",
	}, rows[:5])
}

func TestTheWorksheetFollowsSeveralDemonsAndTooFewPoints(t *testing.T) {
	all := strings.Join(worksheetRows(t, `operator=Corvane Ashe demon=Tallywick sp=40 bind=yes battles=separate
		further=[{"demon":"Issachené","timing":"simultaneous"}]`, "Target numbers"), "\n")
	require.Contains(t, all, "To summon Issachené")
	require.Contains(t, all, "DF 12, against Tallywick")
	require.Contains(t, worksheetRows(t, "dl=12 bl=1 rl=3 wp=16 sp=5", "Target numbers")[0],
		"With too few Spell Points")
}

func TestTheWorksheetGivesEachSoulsRisk(t *testing.T) {
	require.Equal(t, []string{
		"The Operator · certain", "Assistant 1 · 96 or less", "Celebrant 1 · 24 or less", "Extra 1 · 24 or less",
	},
		worksheetRows(t, `dl=12 bl=1 rl=3 wp=16 sp=48 assistants=[{"sp":2,"rl":2}] celebrants=1 extras=1`,
			"Forfeiture, if a demon is Loosed"))
}

func TestTheWorksheetSpendsAnOverruledPoolAsTheRitualDoes(t *testing.T) {
	budget := worksheetRows(t, "operator=Pell demon=Tallywick sp=900", "Spell Points, if all goes to plan")
	require.Equal(t, "Pell · 900 · 900 · not counted", budget[0])
}
