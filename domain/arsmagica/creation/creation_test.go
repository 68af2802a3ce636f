package creation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/creation"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

// unmet lists what the guide of a record still asks for.
func unmet(t *testing.T, saga *campaigntest.Saga, name string) (lines []string) {
	editor, err := editing.Edit(saga.Campaign, saga.ID(name))
	require.NoError(t, err)
	advice := editor.Advice()
	for _, notice := range advice.Notices {
		lines = append(lines, notice.Text)
	}
	for _, section := range advice.Sections {
		table, _ := section.Blocks[0].(sheet.Table)
		for _, row := range table.Rows {
			if row[0].Text == creation.Unmet {
				lines = append(lines, row[1].Text)
			}
		}
	}
	return lines
}

func TestEveryTemplateKeepsTheRules(t *testing.T) {
	saga, made := campaigntest.Empty(t), 0
	for _, kind := range saga.Catalog.Kinds() {
		for _, guide := range kind.Guides {
			begun := kind.New()
			require.NoError(t, record.Assign(begun, saga.View(), guide.Values...))
			for _, template := range begun.(record.Stepped).Steps()[0].Templates {
				_, err := editing.Add(saga.Campaign, kind, slices.Concat(guide.Values, template.Values, campaigntest.Keys("name="+template.Label))...)
				require.NoError(t, err)
				made++
				// Spells and a spirit are records of their own, which the GM chooses.
				assert.Empty(t, slices.DeleteFunc(unmet(t, saga, template.Label), func(line string) bool {
					return strings.Contains(line, "spell levels") || strings.HasPrefix(line, "A spirit to call") ||
						strings.HasPrefix(line, "A True Name")
				}), template.Label)
			}
		}
	}
	require.GreaterOrEqual(t, made, 14)
}

func TestTheGuideNamesWhatBreaksARule(t *testing.T) {
	for keys, broken := range map[string]string{
		`grog=yes virtues=["Wealthy"]`:              "A grog takes no Major Virtue or Flaw",
		`virtues=["Tough","Tough"]`:                 "Tough can be taken only once",
		`virtues=["Vizier"]`:                        "Vizier needs Sahir",
		`virtues=["Tough"]`:                         "Virtues cost 1 of the 0 points",
		`virtues=["Enemies","Dark Secret"]`:         "No more than one Story Flaw",
		`virtues=["Second Sight"]`:                  "Second Sight gives 5 for Second Sight. 5 is left",
		`virtues=["Large"]`:                         "Size +1, by the Virtues and Flaws",
		"characteristics.str=4":                     "Strength can be bought only from −3 to +3",
		"abilities.Swim=6":                          "At 25, Swim can be no higher than 5",
		"abilities.Medicine=1":                      "Medicine is Academic, and takes a Virtue that opens it",
		"age=6 abilities.Arabic=5 abilities.Ride=4": "35 of the experience that is spent was meant for those",
		"age=5 abilities.Ride=5 abilities.Hunt=5":   "More experience is spent than was earned",
		"age=37": "3 Aging rolls",
	} {
		saga := campaigntest.Empty(t)
		saga.Put("character", "name=Ali creation=yes "+keys)
		assert.Contains(t, strings.Join(unmet(t, saga, "Ali"), "\n"), broken)
	}
}
