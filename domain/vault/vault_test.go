package vault_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"khatam/assets"
	"khatam/domain/arsmagica"
	"khatam/domain/campaign"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/domain/vault"
	"khatam/domain/world"
	"khatam/persistence/campaigntest"
	"khatam/ui/markup"
)

var obsidian = map[string]string{
	".obsidian/Settings.md": "not a note",
	"Plots/Plots.md":        "All the plots. #index",
	"Plots/Act 1/Overview.md": "---\ntags: [plot, act/one]\nstatus: open\naliases:\n  - The opening\n---\n" +
		"Meet [[gimpy|the innkeeper]] in [[Pavis#The walls]]. " +
		"See [the sequel](../Act%202/Overview.md), #3 and\u00a0#urgent.\n" +
		"%%He is [[Gimpy|a spy]].%%\n\n`#code [[x\\|y]]` and [[Nobody]]\n\n> [!secret]\n> ![[map.png|300]]\n",
	"Plots/Act 2/Overview.md": "Follows [[Act 1/Overview]], or [[The opening]].\n\n| a |\n|---|\n| [[Gimpy\\|G]] |",
	"Gimpy.md":                "---\ntype: NPC\nrole: Innkeeper\nLives in: [[Pavis]]\nhidden: true\n---\nOne leg.",
	"Pavis/Pavis.md":          "---\ntype: city\nmap: \"[[map.png]]\"\n---\n",
	"Pavis/The Rubble.md":     "---\ntype: location\n---\nRuins.",
	"Broken.md":               "---\nhidden: true\nplot: a: b\n---\nText.",
	"Files/map.png":           string(assets.Icon),
}

func folderOf(t testing.TB, files map[string]string, saved func(string) string) transfer.Source {
	folder := t.TempDir()
	for name, text := range files {
		if strings.HasSuffix(name, ".md") && saved != nil {
			text = saved(text)
		}
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o750))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return transfer.Source{Name: folder}
}

func exported(t testing.TB, saga *campaigntest.Saga, audience sheet.Audience) map[string]string {
	export, err := vault.Write(saga.Campaign, campaigntest.Task(), audience, markup.Sections)
	require.NoError(t, err)
	files := map[string]string{}
	for _, file := range export.Files {
		require.NotContains(t, files, file.Path)
		files[file.Path] = string(file.Content)
	}
	return files
}

func citedBy(saga *campaigntest.Saga, name string) (names []string) {
	for _, citation := range saga.Read[record.Record](name).Head().Cited {
		names = append(names, record.NameOf(saga.View(), citation.Record))
	}
	return names
}

func TestAVaultComesInWithItsLinksTagsAndFolders(t *testing.T) {
	saga := campaigntest.Empty(t)
	before, source := saga.Contents(), folderOf(t, obsidian, nil)
	saga.Import(exchange.Keep, source)
	saga.Sound()
	assert.Equal(t, []string{"Act 1", "Act 2", "Broken", "Overview (Act 1)", "Overview (Act 2)", "Plots"},
		saga.Names(campaign.Query{Kinds: []string{"note"}}))

	first := saga.Read[*rules.Note]("Overview (Act 1)")
	assert.Equal(t, "- status: open\n- aliases: The opening\n\n"+
		"Meet [[gimpy|the innkeeper]] in [[Pavis#The walls]]. "+
		"See [[../Act 2/Overview.md|the sequel]], #3 and\u00a0#urgent.\n\n"+
		"`#code [[x\\|y]]` and [[Nobody]]", first.Notes)
	assert.Equal(t, "He is [[Gimpy|a spy]].", first.GMNotes)
	assert.Equal(t, "plot, act/one, urgent", first.Tags)
	assert.True(t, first.Plates[0].GMOnly)
	assert.Equal(t, []record.ID{saga.ID("Act 1"), saga.ID("Plots")}, record.Ancestors(saga.View(), first))
	assert.Equal(t, []string{"Gimpy", "Pavis", "Overview (Act 2)", "Gimpy"}, citedBy(saga, first.Name))
	assert.Equal(t, []string{first.Name, first.Name, "Gimpy"}, citedBy(saga, "Overview (Act 2)"))

	gimpy, pavis := saga.Read[*world.Person]("Gimpy"), saga.Read[*arsmagica.Place]("Pavis")
	assert.Equal(t, []string{"Innkeeper", string(pavis.ID), "One leg."},
		[]string{gimpy.Role, string(gimpy.Place), gimpy.Notes})
	assert.True(t, gimpy.Hidden)
	assert.Equal(t, "city", pavis.Type)
	assert.Equal(t, assets.Icon, saga.View().Picture(pavis.Map))
	assert.Equal(t, pavis.ID, saga.Read[*arsmagica.Place]("The Rubble").Within)
	broken := saga.Read[*rules.Note]("Broken")
	assert.True(t, broken.Hidden)
	assert.True(t, saga.Read[record.Record]("Pavis").Head().Hidden, "which says nothing of who may read it")
	assert.Contains(t, broken.GMNotes, "plot: a: b")

	assert.True(t, saga.Import(exchange.Update, source).Idle(), "a second import changes nothing")
	_, err := saga.Undo(campaign.Latest)
	require.NoError(t, err)
	assert.Equal(t, before, saga.Contents())
}

func TestAVaultSavedOnWindowsReadsTheSame(t *testing.T) {
	clean, windows := campaigntest.Empty(t), campaigntest.Empty(t)
	clean.Import(exchange.Keep, folderOf(t, obsidian, nil))
	windows.Import(exchange.Keep, folderOf(t, obsidian, func(text string) string {
		return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	}))
	assert.Equal(t, clean.Contents(), windows.Contents())
}

func TestTheWorldComesBackFromItsExport(t *testing.T) {
	from, into := campaigntest.Demo(t), campaigntest.Empty(t)
	files := exported(t, from, sheet.GM)
	source := folderOf(t, files, nil)
	into.Import(exchange.Keep, source)
	into.Sound()
	again := exported(t, into, sheet.GM)
	for _, name := range []string{
		"People/Umm Khalid.md", "People/Masud the Weigher.md", "Factions/The Pearl Merchants.md",
		"Places/The port of Basra.md", "Talk at high table/The lamp on Gannet Rock.md",
	} {
		require.Contains(t, files, name)
		assert.Equal(t, files[name], again[name])
	}
	assert.Contains(t, into.Read[*rules.Note]("Nadira bint Hamid").GMNotes, "Sihr")

	for _, result := range from.Import(exchange.Update, source).Results {
		assert.Equal(t, exchange.Skipped, result.Fate, "%s: %v", result.Name, result.Differences)
	}
}

func TestThePlayersFolderHasNoSecrets(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Umm Khalid", "name=Zzaunt hidden=yes")
	saga.Change("Masud the Weigher", "notes=Knows [[Zzaunt]] wants=Zzgold gm-notes=Zzplot tags=Zztag")
	for name, text := range exported(t, saga, sheet.Players) {
		for _, secret := range []string{"zzaunt", "zzgold", "zzplot", "zztag", "bribes", "hidden store"} {
			require.NotContains(t, strings.ToLower(name+text), secret)
		}
	}
	assert.Contains(t, exported(t, saga, sheet.GM)["People/Masud the Weigher.md"], "> [!secret] GM notes\n> Zzplot")
}

func TestAnyNameMakesASafeFileAndComesBack(t *testing.T) {
	from, into := campaigntest.Empty(t), campaigntest.Empty(t)
	names := []string{
		"../../up", "CON", ".hidden", "a/b", "a:b", "A?B", "x.md", "[#|^]", "...", strings.Repeat("ج", 400),
	}
	require.NoError(t, from.Book("Add", func(books *record.Books) error {
		for _, name := range names {
			books.Put(&rules.Note{Kind: rules.NoteKind, Name: name, Notes: "See [[a/b]]."})
		}
		return nil
	}))
	files := exported(t, from, sheet.GM)
	for name := range files {
		assert.Regexp(t, `^[^./\\:*?"<>|#^\[\]][^/\\:*?"<>|#^\[\]]{0,70}\.md$`, name)
	}
	assert.Contains(t, files, "CON-.md")
	into.Import(exchange.Keep, folderOf(t, files, nil))
	assert.ElementsMatch(t, names, into.Names(campaign.Query{Kinds: []string{"note"}}))
	assert.Equal(t, []string{"a/b"}, citedBy(into, "CON"))
}

func TestAFolderInUseIsNotWrittenToUnasked(t *testing.T) {
	formats, folder := campaigntest.Files().Formats, folderOf(t, map[string]string{"a.md": "mine"}, nil).Name
	files := []transfer.File{{Path: "a.md", Content: []byte("theirs")}}
	reads := func() string {
		text, err := os.ReadFile(filepath.Join(folder, "a.md"))
		require.NoError(t, err)
		return string(text)
	}
	assert.ErrorContains(t, formats.WriteFolder(t.Context(), folder, files, false), "would replace 1 file")
	assert.Equal(t, "mine", reads())
	require.NoError(t, formats.WriteFolder(t.Context(), folder, files, true))
	assert.Equal(t, "theirs", reads())
}

func TestAFolderThatCannotBeReadSaysWhy(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"has no Markdown files":      {"a.txt": "text"},
		"sub/a.md: this is not text": {"sub/a.md": "a\x00b"},
	} {
		_, err := campaigntest.Empty(t).Plan(exchange.Keep, folderOf(t, files, nil))
		assert.ErrorContains(t, err, want)
	}
}
