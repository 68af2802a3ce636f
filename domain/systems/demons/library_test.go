package demons_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

func TestTheLibraryHasTheSeventyTwoInTheBooksOrder(t *testing.T) {
	starters, err := library.Starters(campaigntest.Files().World, model.LordKind)
	require.NoError(t, err)
	require.Len(t, starters, 72)
	lords, said := record.All[*model.Demon](starters), map[string]string{}
	for i, lord := range lords {
		require.Equal(t, record.Given(i+1), lord.Goetia)
		require.True(t, strings.Contains(lord.Titles, string(lord.Rank)) || lord.Titles == "Knight", lord.Name)
		require.InDelta(t, 30, lord.DL, 5, lord.Name)
		for _, words := range []string{
			lord.TrueName, lord.Appearance, lord.MinorFavours[0].Text, lord.MajorFavours[0].Text, lord.Pacts[0].Text,
		} {
			require.NotContains(t, said, words, lord.Name)
			said[words] = lord.Name
		}
	}
	paimon, ipos := lords[8], lords[21]
	require.Equal(t, record.Given(200), paimon.Legions)
	require.Equal(t, []string{"Ipos", "Earl & Prince", "Prince"}, []string{ipos.Name, ipos.Titles, string(ipos.Rank)})
	page := sheet.Builder{View: record.Nowhere{}}.PageOf(paimon)
	require.Contains(t, page.Take("In the Ars Goetia")[1].(sheet.Prose).Text, "Khatam's own")
}

func TestTheLodgeCanSummonStraightFromTheLibrary(t *testing.T) {
	saga := campaigntest.Empty(t)
	before := saga.Contents()
	binders, err := library.Starters(saga.Files.World, model.BinderKind)
	require.NoError(t, err)
	ids, err := library.Take(saga.Campaign, binders...)
	require.NoError(t, err)
	require.Len(t, ids, 5)
	saga.Sound()

	for _, entry := range saga.Read[*model.Grimoire]("The Book of the Cracked Bell").Entries {
		p := saga.Session("demons.summon",
			`operator=Hesper Quill bind=yes assistants=["Osric Thane","Marguerite Sloe","Tobias Wick","Linnet Farrow"] demon=`+
				string(entry.Demon))
		require.NoError(t, p.Ready())
		require.Greater(t, p.Odds()[model.InTriangle], 0.5, p.Plan.Title)
	}
	undo, _, err := saga.Ends()
	require.NoError(t, err)
	_, err = saga.Undo(undo.ID)
	require.NoError(t, err)
	require.Equal(t, before, saga.Contents())
}

func TestATakenRecordLinksToTheCampaignsOwnOfThatName(t *testing.T) {
	saga := campaigntest.Empty(t)
	own := saga.Put("chamber", "name=the bellfounders cellar")
	linnet, err := library.Named(saga.Files.World, "linnet farrow")
	require.NoError(t, err)
	_, err = library.Take(saga.Campaign, linnet...)
	require.NoError(t, err)
	require.Equal(t, own, saga.Read[*model.Binder]("Linnet Farrow").Chamber)
	require.Equal(t, saga.ID("Dantalion"), saga.Read[*model.Demon]("Quillick").Lord)
}

func TestTheHostsFillEveryEmptyPlaceOnce(t *testing.T) {
	saga := campaigntest.Demo(t)
	hosts := saga.Order("hosts", "seed=7")
	first, err := hosts.Records(saga.View())
	require.NoError(t, err)
	made, err := library.Generate(saga.Campaign, hosts)
	require.NoError(t, err)
	require.Len(t, made, 666-4)
	require.Equal(t, first[300].Head().Name, made[300].Head().Name)

	names, places := map[string]bool{}, map[string]int{}
	for _, lord := range record.All[*model.Demon](saga.View().Having("demon-lord", "number", 1, 666)) {
		names[lord.Name] = true
		places[string(lord.Alignment)]++
		places[string(lord.Rank)]++
	}
	require.Len(t, names, 666)
	require.Subset(t, places, map[string]int{"G/L": 74, "E/L": 74, "E/C": 74, "King": 9, "Prince": 27, "Earl": 225})

	_, err = library.Generate(saga.Campaign, hosts)
	require.ErrorContains(t, err, "every place has its lord")
	spare, err := library.Generate(saga.Campaign, saga.Order("lord", "rank=King alignment=E/L"))
	require.NoError(t, err)
	require.Regexp(t, `^E/L King · DL 3[45]`, sheet.SummaryOf(spare[0]))
	require.False(t, spare[0].(*model.Demon).Number.Set)
	require.Empty(t, rules.GeneratorsOf(model.LesserKind))
}
