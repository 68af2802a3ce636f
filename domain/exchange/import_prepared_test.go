package exchange_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems/demons/summoning"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

func prepare(t *testing.T, saga *campaigntest.Saga, name, keys string) {
	_, err := saga.Begin("demons.summon", keys).Prepare(name)
	require.NoError(t, err)
}

func resume(t *testing.T, saga *campaigntest.Saga, name string) *play.Session {
	preset, found, err := play.PreparedAs(saga.Campaign, name)
	require.NoError(t, err)
	require.True(t, found, name)
	session, err := play.Resume(saga.Campaign, preset.Draft)
	require.NoError(t, err)
	require.Equal(t, session.Actor(), preset.Actor)
	return session
}

func TestPreparedRitualsMoveWithTheWholeCampaign(t *testing.T) {
	from, into := campaigntest.Demo(t), campaigntest.Empty(t)
	require.Contains(t, from.Contents(), `"khatam": 1,`, "an older Khatam reads this whole")
	session := from.Begin("demons.summon", "operator=Corvane Ashe demon=Halphoreth assistants=Pell")
	total, err := session.TotalNamed("Total Throw")
	require.NoError(t, err)
	require.NoError(t, session.Modify(ritual.Modifier{Total: total, Label: "New moon", Amount: 2}))
	require.NoError(t, session.Adapt())
	_, err = session.Prepare("Friday")
	require.NoError(t, err)

	var content strings.Builder
	result, err := exchange.Export(from.Campaign, campaigntest.Task(), wholeJSON, &content)
	require.NoError(t, err)
	require.Contains(t, content.String(), `"khatam": 2,`, "an older Khatam would drop the ritual")
	require.Contains(t, result.Summary(wholeJSON),
		"and 1 prepared ritual, with the secrets. The history and unfinished work stay behind")
	require.Contains(t, result.Summary(wholeJSON), "khatam-cli copy")
	for _, options := range []exchange.ExportOptions{{NoSecrets: true}, {Records: []record.ID{from.ID("Pell")}}} {
		options.Format = transfer.JSON
		require.NotContains(t, string(from.Exported(options).Data), `"prepared": [`)
	}

	corvane, lord := into.Put("binder", "name=Corvane Ashe"), into.Put("demon-lord", "name=Halphoreth dl=28")
	plan := into.Import(exchange.Keep, from.Exported(wholeJSON))
	last := plan.Results[len(plan.Results)-1]
	require.Equal(t, []string{"Friday", "prepared-ritual", "added"}, []string{last.Name, last.Kind, string(last.Fate)})
	moved := resume(t, into, "Friday")
	require.Empty(t, moved.Problems())
	require.Equal(t, corvane, moved.Actor(), "its links lead to the records that were here")
	require.Equal(t, lord, moved.Form.(*summoning.Setup).Checklist[0].From)
	require.Equal(t, session.Progress.Script.Modifiers, moved.Progress.Script.Modifiers)
	require.True(t, into.Import(exchange.Keep, from.Exported(wholeJSON)).Idle())
	requireNoNews(t, from.Import(exchange.Update, from.Exported(wholeJSON)), "at home")
}

func TestAPreparedRitualOfTheSameNameIsDecidedAbout(t *testing.T) {
	from := campaigntest.Empty(t)
	prepare(t, from, "Friday", "dl=12")
	for decision, want := range map[exchange.Decision][]string{
		exchange.Keep:   {"friday", "5"},
		exchange.Update: {"Friday", "12"},
		exchange.Copy:   {"friday", "5", "Friday (2)", "12"},
	} {
		into := campaigntest.Empty(t)
		prepare(t, into, "friday", "dl=5")
		plan := into.Import(decision, from.Exported(wholeJSON))
		if last := plan.Results[len(plan.Results)-1]; decision != exchange.Copy {
			require.Contains(t, last.Differences[0].String(), "5 → 12")
		}
		presets, err := play.Prepared(into.Campaign)
		require.NoError(t, err)
		var got []string
		for _, preset := range presets {
			dl, _ := record.Lookup(resume(t, into, preset.Name).Form.Fields(), "dl")
			got = append(got, preset.Name, record.Words(dl, nil))
		}
		require.Equal(t, want, got)
	}
}

func TestAPreparedRitualThatCannotBeTakenStopsTheImport(t *testing.T) {
	from, into := campaigntest.Empty(t), campaigntest.Empty(t)
	prepare(t, from, "Friday", "dl=12")
	for cause, edit := range map[string]func(string) string{
		`prepared ritual 1 (Friday): this Khatam has no procedure "x"`: replacing("demons.summon", "x"),
		`there is no field "wings"`:                                    replacing(`"dl"`, `"wings"`),
		"needs a name":                                                 replacing("Friday", " "),
		"export format 3, which needs a newer Khatam":                  replacing(`"khatam": 2`, `"khatam": 3`),
	} {
		_, err := into.Plan(exchange.Keep, campaigntest.File("a.json", edit(from.Contents())))
		require.ErrorContains(t, err, cause)
	}

	plan, err := into.Plan(exchange.Keep, from.Exported(wholeJSON))
	require.NoError(t, err)
	prepare(t, into, "Friday", "dl=5")
	require.ErrorIs(t, plan.Commit(campaigntest.Task()), exchange.ErrStalePreview)
	require.Contains(t, into.Contents(), `"dl": 5`)
}
