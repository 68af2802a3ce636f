package exchange_test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/seasons"
	"khatam/domain/chronicle"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

const rumours = "Of [[Zzhidden]] and [[Rih]]. The cause is unknown. Ask [[Zzother|the ferryman]] about [[Zzother]]."

// secretive is the demo with every sort of thing that an export leaves out.
func secretive(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Demo(t)
	saga.Change("Sakhra", "name=Zzhidden hidden=yes")
	saga.Put("spirit", "name=Zzother hidden=yes")
	saga.Change("Rih", "might=37 pool-spent=4 revealed= notes=Fears [[Zzhidden]]")
	saga.Put("naranj", "name=Rih, come sort=summoning spirit=Rih level=37")
	saga.Put("note", "name=Rumours notes="+rumours+
		" gm-notes=[[Pell]] plates.1.caption=Zzmap plates.1.gm-only=yes plates.2.caption=Quay")
	saga.Put("sahir",
		`name=Zaynab notes=Serves [[Zzhidden]] naranjs=Rih, come projects=[{"naranj":"Rih, come","amount":4}]
		spirits=[{"spirit":"Hudhud","strength":1},{"spirit":"Zzhidden","strength":2},{"spirit":"Rih","strength":33}]
		vis=[{"pawns":2,"reason":"A gift from Zzhidden"},{"pawns":3,"reason":"Owed to Zzother"},{"pawns":1,"reason":"Found"}]
		abilities=[{"name":"Arabic","experience":[{"amount":30,"source":"Taught by Zzhidden"}]}]`)
	saga.Put("season", `who=Zaynab season=Spring 1219 state=history upshot=Rain days-missed=3
		activities=[{"activity":"other","text":"Hunting Zzother"},{"activity":"practise","subject":"Arabic"}]`)
	return saga
}

func playersSheet(saga *campaigntest.Saga, kind *record.Kind) transfer.Source {
	return saga.Exported(exchange.ExportOptions{Format: transfer.CSV, Kinds: []*record.Kind{kind}, NoSecrets: true})
}

// withCell edits the cell of a CSV file that is in a record's row and under a heading.
func withCell(t *testing.T, source transfer.Source, name, heading string, edit func(string) string) transfer.Source {
	rows, err := csv.NewReader(bytes.NewReader(source.Data)).ReadAll()
	require.NoError(t, err)
	column := slices.Index(rows[0], heading)
	require.GreaterOrEqual(t, column, 0, rows[0])
	cell := &rows[slices.IndexFunc(rows, func(row []string) bool { return row[0] == name })][column]
	was := *cell
	*cell = edit(was)
	require.NotEqual(t, was, *cell)
	var file bytes.Buffer
	require.NoError(t, csv.NewWriter(&file).WriteAll(rows))
	return transfer.Source{Name: source.Name, Data: file.Bytes()}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func requireNoNews(t *testing.T, plan *exchange.Import, about any) {
	t.Helper()
	for _, result := range plan.Results {
		require.Empty(t, result.Differences, "%v: %s", about, result.Name)
		require.Equal(t, "it is here already", result.Why, "%v: %s", about, result.Name)
	}
	require.True(t, plan.Idle(), about)
}

func TestAnUntouchedExportWithoutSecretsChangesNothing(t *testing.T) {
	saga := secretive(t)
	all := []exchange.ExportOptions{
		{Format: transfer.JSON}, {Format: transfer.XLSX}, {Format: transfer.CSV, Seasons: true},
	}
	for _, kind := range []*record.Kind{model.SahirKind, seasons.Kind, chronicle.Kind} {
		all = append(all, exchange.ExportOptions{Format: transfer.CSV, Kinds: []*record.Kind{kind}},
			exchange.ExportOptions{Format: transfer.TSV, Kinds: []*record.Kind{kind}})
	}
	all = append(all, exchange.ExportOptions{Format: transfer.Text})
	for _, options := range all {
		options.NoSecrets = true
		requireNoNews(t, saga.Import(exchange.Update, saga.Exported(options)), options)
	}
}

func TestAnEditedCellOfAPlayersSheetChangesOnlyItself(t *testing.T) {
	saga := secretive(t)
	const spirits, vis = "Spirits present", "Vis gained and spent"
	for _, c := range []struct {
		name, heading string
		edit          func(string) string
		// keys make the same change by hand.
		keys string
	}{
		{"Zaynab", "Age", func(string) string { return "61" }, "age=61"},
		{"Zaynab", spirits, replacing(`"strength": 33`, `"strength": 9`), "spirits.3.strength=9"},
		{"Zaynab", spirits, func(string) string { return "(none)" }, `spirits=[{"spirit":"Zzhidden","strength":2}]`},
		{
			"Zaynab",
			spirits,
			replacing(`"Hudhud"`, `"Zawbaʿa"`),
			`spirits=[{"spirit":"Zzhidden","strength":2},{"spirit":"Zawbaʿa","strength":1},{"spirit":"Rih","strength":33}]`,
		},
		{"Zaynab", vis, replacing(`"pawns": 2`, `"pawns": 5`), "vis.1.pawns=5"},
		{"Zaynab", vis, replacing(`"pawns": 3`, `"pawns": 3, "reason": "Paid to ? at last"`), "vis.2.reason=Paid to Zzother at last"},
		{"Zaynab", vis, replacing(`"pawns": 3`, `"pawns": 3, "reason": "Whose?"`), "vis.2.reason=Whose?"},
		{"Zaynab", vis, replacing("}]", `}, {"pawns": 7}]`), "vis.4.pawns=7"},
		{"Zaynab", "Abilities", replacing(`"amount": 30`, `"amount": 31`), "abilities.1.experience.1.amount=31"},
		{"Zaynab", "GM notes", func(string) string { return "New" }, "gm-notes=New"},
		{"Rih", "Might", func(string) string { return "10" }, "might=10"},
		{"Rumours", "Notes", replacing("Of ", "Much talk of ", "Ask", "Pay"), "notes=" +
			replacing("Of ", "Much talk of ", "Ask", "Pay")(rumours)},
		{"Rumours", "Notes", replacing("Of unknown and [[Rih]]. ", ""), "notes=" +
			strings.TrimPrefix(rumours, "Of [[Zzhidden]] and [[Rih]]. ")},
		{"Rumours", "Notes", func(string) string {
			return "Ask the ferryman about unknown. Of unknown and more."
		}, "notes=Ask [[Zzother|the ferryman]] about [[Zzother]]. Of [[Zzhidden]] and more."},
		{"Rumours", "Pictures", replacing("Quay", "Harbour"), "plates.2.caption=Harbour"},
	} {
		before, kind := saga.Contents(), saga.Read[record.Record](c.name).Head().Kind
		source := withCell(t, playersSheet(saga, kind), c.name, c.heading, c.edit)
		saga.Change(c.name, c.keys)
		want := saga.Shown(c.name)
		undo(t, saga)

		plan := saga.Import(exchange.Update, source)
		require.Equal(t, want, saga.Shown(c.name), c.keys)
		require.Equal(t, 1, plan.Count(exchange.Changed), c.keys)
		require.True(t, saga.Import(exchange.Update, source).Idle(), "a second time: %s", c.keys)
		undo(t, saga)
		require.Equal(t, before, saga.Contents())
	}
}

func undo(t *testing.T, saga *campaigntest.Saga) {
	_, err := saga.Undo(0)
	require.NoError(t, err)
}

func TestEditedJSONGridsAndStatBlocksKeepWhatTheyLeaveOut(t *testing.T) {
	saga := secretive(t)
	update := func(options exchange.ExportOptions, old, with string) {
		options.NoSecrets = true
		source := saga.Exported(options)
		require.Contains(t, string(source.Data), old)
		source.Data = bytes.Replace(source.Data, []byte(old), []byte(with), 1)
		require.Equal(t, 1, saga.Import(exchange.Update, source).Count(exchange.Changed))
	}
	zaynab := []record.ID{saga.ID("Zaynab")}
	update(exchange.ExportOptions{Format: transfer.JSON, Records: zaynab}, `"strength": 33`, `"strength": 9`)
	spirits := saga.Read[*model.Sahir]("Zaynab").Spirits
	require.Len(t, spirits, 3)
	require.Equal(t, []any{saga.ID("Zzhidden"), 9}, []any{spirits[1].Spirit, spirits[2].Strength})

	update(exchange.ExportOptions{Format: transfer.Text, Records: zaynab}, "Serves unknown", "Serves unknown\nLimps")
	require.Equal(t, "Serves [[Zzhidden]]\nLimps", saga.Read[*model.Sahir]("Zaynab").Notes)

	agenda := saga.Read[*seasons.Season]("Zaynab, Spring 1219").Plan
	update(exchange.ExportOptions{Format: transfer.CSV, Seasons: true}, "→ Rain", "→ Snow")
	season := saga.Read[*seasons.Season]("Zaynab, Spring 1219")
	require.Equal(t, []any{agenda, "Snow"}, []any{season.Plan, season.Outcome})
}

func TestASheetWithTheSecretsCanDeleteThem(t *testing.T) {
	saga := secretive(t)
	source := saga.Exported(exchange.ExportOptions{Format: transfer.CSV, Kinds: []*record.Kind{rules.NoteKind}})
	plan := saga.Import(exchange.Update, withCell(t, source, "Rumours", "Pictures", func(string) string {
		return "(none)"
	}))
	require.Empty(t, saga.Read[*rules.Note]("Rumours").Plates)
	require.Empty(t, plan.Notices)
	undo(t, saga)

	plan = saga.Import(exchange.Update, campaigntest.File("notes.csv", "Name,Pictures\nRumours,(none)\n"))
	require.Equal(t, []record.Plate{{Caption: "Zzmap", GMOnly: true}}, saga.Read[*rules.Note]("Rumours").Plates)
	require.Contains(t, plan.Notices,
		"The source lacks what players may not see of 1 record. That stays as it is here.")
}

func TestWhateverAnImportChangesHasALineInThePreview(t *testing.T) {
	saga := secretive(t)
	lines := func(old, with string) (all []string) {
		plan, err := saga.Plan(exchange.Update,
			campaigntest.File("a.json", strings.Replace(saga.Contents(), old, with, 1)))
		require.NoError(t, err)
		require.False(t, plan.Idle())
		for _, result := range plan.Results {
			for _, difference := range result.Differences {
				all = append(all, difference.String())
			}
		}
		return all
	}
	require.Equal(t, []string{
		"Secret steps and figures: as it was → as the source has it",
	}, lines(`"needs": "`, `"needs": "x`))
	require.Equal(t, []string{"weakened: as it was → as the source has it"}, lines(`"weakened": 0`, `"weakened": 7`))
	require.Equal(t, []string{
		"Notes: …Ask [[Zzother|the ferryman]] about [[Zzother]]. → …Ask [[Zzother|the ferryman]] about it.",
	}, lines("about [[Zzother]].", "about it."))
}
