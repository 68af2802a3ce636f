package demons_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons"
	"khatam/persistence/sandbox"
)

func TestTheLibraryHasTheSeventyTwoInTheBooksOrder(t *testing.T) {
	stock, err := sandbox.Library().Stock(demons.LordKind)
	require.NoError(t, err)
	require.Len(t, stock, 72)
	lords, said := record.All[*demons.Demon](stock), map[string]string{}
	for i, lord := range lords {
		require.Equal(t, record.Given(i+1), lord.Goetia)
		require.True(t, strings.Contains(lord.Titles, string(lord.Rank)) || lord.Titles == "Knight", lord.Name)
		require.InDelta(t, 30, lord.DL, 5, lord.Name)
		for _, words := range []string{lord.TrueName, lord.Appearance, lord.MinorFavours[0].Text, lord.MajorFavours[0].Text, lord.Pacts[0].Text} {
			require.NotContains(t, said, words, lord.Name)
			said[words] = lord.Name
		}
	}
	paimon, ipos := lords[8], lords[21]
	require.Equal(t, record.Given(200), paimon.Legions)
	require.Equal(t, []string{"Ipos", "Earl & Prince", "Prince"}, []string{ipos.Name, ipos.Titles, string(ipos.Rank)})
	page := sheet.Desk{View: record.Nowhere{}}.PageOf(paimon)
	require.Contains(t, page.Take("In the Ars Goetia")[1].(sheet.Prose).Text, "Khatam's own")
}

func TestTheLodgeCanSummonStraightFromTheLibrary(t *testing.T) {
	table := sandbox.Empty(t)
	before := table.Contents()
	binders, err := table.Library.Stock(demons.BinderKind)
	require.NoError(t, err)
	ids, err := table.Take(binders...)
	require.NoError(t, err)
	require.Len(t, ids, 5)
	table.Sound()

	for _, entry := range table.Read[*demons.Grimoire]("The Book of the Cracked Bell").Entries {
		p := table.Sitting("demons.summon", `operator=Hesper Quill bind=yes assistants=["Osric Thane","Marguerite Sloe","Tobias Wick","Linnet Farrow"] demon=`+string(entry.Demon))
		require.NoError(t, p.Ready())
		require.Greater(t, p.Odds()[demons.InTriangle], 0.5, p.Plan.Title)
	}
	undo, _, err := table.Ends()
	require.NoError(t, err)
	_, err = table.Undo(undo.ID)
	require.NoError(t, err)
	require.Equal(t, before, table.Contents())
}

func TestATakenRecordLinksToTheCampaignsOwnOfThatName(t *testing.T) {
	table := sandbox.Empty(t)
	own := table.Put("chamber", "name=the bellfounders cellar")
	linnet, err := table.Library.Stocked("linnet farrow")
	require.NoError(t, err)
	_, err = table.Take(linnet...)
	require.NoError(t, err)
	require.Equal(t, own, table.Read[*demons.Binder]("Linnet Farrow").Chamber)
	require.Equal(t, table.ID("Dantalion"), table.Read[*demons.Demon]("Quillick").Lord)
}

func TestTheHostsFillEveryEmptyPlaceOnce(t *testing.T) {
	table := sandbox.Demo(t)
	hosts := table.Order("hosts", "seed=7")
	first, err := hosts.Records(table.View())
	require.NoError(t, err)
	made, err := table.Invent(hosts)
	require.NoError(t, err)
	require.Len(t, made, 666-4)
	require.Equal(t, first[300].Head().Name, made[300].Head().Name)

	names, places := map[string]bool{}, map[string]int{}
	for _, lord := range record.All[*demons.Demon](table.View().Having("demon-lord", "number", 1, 666)) {
		names[lord.Name] = true
		places[string(lord.Alignment)]++
		places[string(lord.Rank)]++
	}
	require.Len(t, names, 666)
	require.Subset(t, places, map[string]int{"G/L": 74, "E/L": 74, "E/C": 74, "King": 9, "Prince": 27, "Earl": 225})

	_, err = table.Invent(hosts)
	require.ErrorContains(t, err, "every place has its lord")
	spare, err := table.Invent(table.Order("lord", "rank=King alignment=E/L"))
	require.NoError(t, err)
	require.Regexp(t, `^E/L King · DL 3[45]`, sheet.SummaryOf(spare[0]))
	require.False(t, spare[0].(*demons.Demon).Number.Set)
	require.Empty(t, campaign.GeneratorsOf(demons.LesserKind))
}
