package campaign_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/systems/demons"
	"khatam/persistence/sandbox"
)

func names(t *testing.T, table *sandbox.Table, query campaign.Query) []string {
	t.Helper()
	rows, err := table.List(query)
	require.NoError(t, err)
	count, err := table.Count(query)
	require.NoError(t, err)
	require.GreaterOrEqual(t, count, len(rows))
	var all []string
	for _, row := range rows {
		all = append(all, row.Name)
	}
	return all
}

func TestListsFilterSortAndPage(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("demon-lord", "name=Šaddrun dl=9 rank=King")
	table.Put("demon-lord", "name=orimèth dl=28 domain=100% of O'Brien's locks")
	table.Put("demon-lord", "name=Velquor dl=10 rank=Duke")
	lords := []string{"demon-lord"}
	require.Equal(t, []string{"orimèth", "Šaddrun", "Velquor"}, names(t, table, campaign.Query{Kinds: lords}))
	require.Equal(t, []string{"orimèth", "Velquor", "Šaddrun"}, names(t, table, campaign.Query{Kinds: lords, SortBy: "dl", Descending: true}))
	require.Equal(t, []string{"Velquor"}, names(t, table, campaign.Query{Kinds: lords, SortBy: "rank", Offset: 1, Limit: 1}))
	require.Equal(t, []string{"Šaddrun"}, names(t, table, campaign.Query{Words: []string{"sad", "king"}}))
	require.Equal(t, []string{"orimèth"}, names(t, table, campaign.Query{Words: []string{"%"}}))
}

func TestARecordIsFoundByIdOrName(t *testing.T) {
	table := sandbox.Empty(t)
	first, second := table.Put("binder", "name=Émile"), table.Put("binder", "name=emile")
	require.Equal(t, []record.ID{first, second, first}, []record.ID{table.ID("Émile"), table.ID("emile"), table.ID(string(first))})
	_, err := table.View().Resolve("EMILE")
	require.ErrorContains(t, err, "2 records are named")
	_, err = table.Add(demons.FamiliarKind, sandbox.Keys("name=Moth given-by=emile")...)
	require.ErrorContains(t, err, `no demon-lord or lesser-demon named "emile"`)
}

func TestARefusedEditChangesNothing(t *testing.T) {
	table := sandbox.Demo(t)
	before := table.Contents()
	require.ErrorContains(t, table.Set(table.ID("Pell"), sandbox.Keys("level=3 willpower=abc")...), "Willpower (willpower)")
	require.ErrorContains(t, table.Set(table.ID("Pell"), sandbox.Keys("name=")...), "cannot be empty")
	require.Equal(t, before, table.Contents())
}

func TestDeletingSaysWhatLinksAndCanBeUndone(t *testing.T) {
	table := sandbox.Demo(t)
	before, id := table.Contents(), table.ID("Tallywick")
	var linked *campaign.LinkedError
	require.ErrorAs(t, table.Delete(id, false), &linked)
	require.ErrorContains(t, linked, "The Tide Book (grimoire)")
	require.NotContains(t, linked.Error(), "chronicle")

	require.NoError(t, table.Delete(id, true))
	table.Sound()
	require.Len(t, table.Read[*demons.Grimoire]("The Tide Book").Entries, 3)
	require.Equal(t, "Tallywick", table.Read[*campaign.Entry]("Ysolde Marr summons Tallywick").Mentions[0].Name)

	_, err := table.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, table.Contents())
	require.Error(t, table.Delete(campaign.SettingsID, true))
}

func TestDuplicatesGetNamesOfTheirOwn(t *testing.T) {
	table := sandbox.Demo(t)
	for range 2 {
		_, err := table.Duplicate(table.ID("Halphoreth"))
		require.NoError(t, err)
	}
	require.Equal(t, table.Read[*demons.Demon]("Halphoreth").Materials, table.Read[*demons.Demon]("Halphoreth (copy 2)").Materials)
}

func TestALongestNameCanBeDuplicated(t *testing.T) {
	table := sandbox.Empty(t)
	id, err := table.Duplicate(table.Put("binder", "name="+strings.Repeat("a", record.MaxLine)))
	require.NoError(t, err)
	require.Contains(t, record.NameOf(table.View(), id), "… (copy)")
}

func TestANameThatSeveralRecordsHaveIsNotFree(t *testing.T) {
	table := sandbox.Empty(t)
	for range 2 {
		table.Put("spirit", "name=Twin")
	}
	require.Equal(t, "Twin (2)", record.FreeName(table.View(), "Twin"))
	drawn := []string{"Twin", "Solo"}
	require.Equal(t, "Solo", (&campaign.Coiner{View: table.View()}).Coin(func() (name string) {
		name, drawn = drawn[0], drawn[1:]
		return name
	}))
}

func TestPictures(t *testing.T) {
	table := sandbox.Empty(t)
	encoded := func(width int) []byte {
		var picture bytes.Buffer
		require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, width, 2))))
		return picture.Bytes()
	}
	folder := fstest.MapFS{
		"seal": {Data: encoded(4)}, "not a PNG or JPEG": {Data: []byte("<svg/>")}, "damaged": {Data: encoded(4)[:45]},
		"6001 by 2": {Data: encoded(6001)}, "limit of 8 MiB": {Data: make([]byte, 8<<20+1)},
	}
	for name := range folder {
		if hash, err := table.AttachFile(folder, name); name == "seal" {
			require.NoError(t, err)
			table.Put("demon-lord", "name=Orm seal="+string(hash))
		} else {
			require.ErrorContains(t, err, name)
		}
	}
	table.Reopen()
	require.Equal(t, encoded(4), table.View().Picture(table.Read[*demons.Demon]("Orm").Seal))
	require.Contains(t, table.Contents(), "iVBORw0KGgo", "an export holds its pictures")
}
