package editing_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/editing"
	"khatam/domain/picture"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

func TestListsFilterSortAndPage(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("demon-lord", "name=Šaddrun dl=9 rank=King")
	saga.Put("demon-lord", "name=orimèth dl=28 domain=100% of O'Brien's locks")
	saga.Put("demon-lord", "name=Velquor dl=10 rank=Duke")
	lords := []string{"demon-lord"}
	require.Equal(t, []string{"orimèth", "Šaddrun", "Velquor"}, saga.Names(campaign.Query{Kinds: lords}))
	require.Equal(t, []string{"orimèth", "Velquor", "Šaddrun"}, saga.Names(campaign.Query{
		Kinds: lords, SortBy: "dl", Descending: true,
	}))
	require.Equal(t, []string{"Velquor"}, saga.Names(campaign.Query{Kinds: lords, SortBy: "rank", Offset: 1, Limit: 1}))
	require.Equal(t, []string{"Šaddrun"}, saga.Names(campaign.Query{Words: []string{"sad", "king"}}))
	require.Equal(t, []string{"orimèth"}, saga.Names(campaign.Query{Words: []string{"%"}}))
}

func TestARecordIsFoundByIdOrName(t *testing.T) {
	saga := campaigntest.Empty(t)
	first, second := saga.Put("binder", "name=Émile"), saga.Put("binder", "name=emile")
	require.Equal(t, []record.ID{first, second, first}, []record.ID{
		saga.ID("Émile"), saga.ID("emile"), saga.ID(string(first)),
	})
	_, err := saga.View().Resolve("EMILE")
	require.ErrorContains(t, err, "2 records are named")
	_, err = editing.Add(saga.Campaign, model.FamiliarKind, campaigntest.Keys("name=Moth given-by=emile")...)
	require.ErrorContains(t, err, `no demon-lord or lesser-demon named "emile"`)
}

func TestARefusedEditChangesNothing(t *testing.T) {
	saga := campaigntest.Demo(t)
	before := saga.Contents()
	require.ErrorContains(t, editing.Set(saga.Campaign, saga.ID("Pell"), campaigntest.Keys("level=3 willpower=abc")...),
		"Willpower (willpower)")
	require.ErrorContains(t,
		editing.Set(saga.Campaign, saga.ID("Pell"), campaigntest.Keys("name=")...), "cannot be empty")
	require.Equal(t, before, saga.Contents())
}

func TestDeletingSaysWhatLinksAndCanBeUndone(t *testing.T) {
	saga := campaigntest.Demo(t)
	before, id := saga.Contents(), saga.ID("Tallywick")
	var linked *campaign.LinkedError
	require.ErrorAs(t, editing.Delete(saga.Campaign, id, false), &linked)
	require.ErrorContains(t, linked, "The Tide Book (grimoire)")
	require.NotContains(t, linked.Error(), "chronicle")

	require.NoError(t, editing.Delete(saga.Campaign, id, true))
	saga.Sound()
	require.Len(t, saga.Read[*model.Grimoire]("The Tide Book").Entries, 3)
	require.Equal(t, "Tallywick", saga.Read[*chronicle.Entry]("Ysolde Marr summons Tallywick").Mentions[0].Name)

	_, err := saga.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, saga.Contents())
	require.Error(t, editing.Delete(saga.Campaign, rules.SettingsID, true))
}

func TestDuplicatesGetNamesOfTheirOwn(t *testing.T) {
	saga := campaigntest.Demo(t)
	for range 2 {
		_, err := editing.Duplicate(saga.Campaign, saga.ID("Halphoreth"))
		require.NoError(t, err)
	}
	require.Equal(t, saga.Read[*model.Demon]("Halphoreth").Materials,
		saga.Read[*model.Demon]("Halphoreth (copy 2)").Materials)
}

func TestALongestNameCanBeDuplicated(t *testing.T) {
	saga := campaigntest.Empty(t)
	id, err := editing.Duplicate(saga.Campaign, saga.Put("binder", "name="+strings.Repeat("a", record.MaxLine)))
	require.NoError(t, err)
	require.Contains(t, record.NameOf(saga.View(), id), "… (copy)")
}

func TestANameThatSeveralRecordsHaveIsNotFree(t *testing.T) {
	saga := campaigntest.Empty(t)
	for range 2 {
		saga.Put("spirit", "name=Twin")
	}
	require.Equal(t, "Twin (2)", record.FreeName(saga.View(), "Twin"))
	drawn := []string{"Twin", "Solo"}
	require.Equal(t, "Solo", (&rules.NameMaker{View: saga.View()}).Make(func() (name string) {
		name, drawn = drawn[0], drawn[1:]
		return name
	}))
}

func TestPictures(t *testing.T) {
	saga := campaigntest.Empty(t)
	encoded := func(width int) []byte {
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 2))))
		return file.Bytes()
	}
	folder := fstest.MapFS{
		"seal": {Data: encoded(4)}, "not a PNG, JPEG or WebP": {Data: []byte("<svg/>")}, "damaged": {Data: encoded(4)[:45]},
		"limit of 100 MiB": {Data: make([]byte, picture.MaxFileBytes+1)},
	}
	for name := range folder {
		if hash, err := saga.AttachFile(folder, name); name == "seal" {
			require.NoError(t, err)
			saga.Put("demon-lord", "name=Orm seal="+string(hash))
		} else {
			require.ErrorContains(t, err, name)
		}
	}
	saga.Reopen()
	require.Equal(t, encoded(4), saga.View().Picture(saga.Read[*model.Demon]("Orm").Seal))
	require.Contains(t, saga.Contents(), "iVBORw0KGgo", "an export holds its pictures")
}
