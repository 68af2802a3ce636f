package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/search"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
)

func found(t *testing.T, saga *campaigntest.Saga, text string, audience sheet.Audience) (names []string) {
	hits, err := search.Find(saga.Campaign, text, 10, audience)
	require.NoError(t, err, text)
	for _, hit := range hits {
		names = append(names, hit.Name)
	}
	return names
}

func TestSearchFindsNamesAsPeopleTypeThem(t *testing.T) {
	saga := campaigntest.Empty(t)
	for _, name := range []string{
		"ʿArkhamān", "al-Ḥajjāj", "Południca", "O'Brien", "خَادِمُ الجِنِّ", "أحمد", "Данаил",
	} {
		saga.Put("spirit", "name="+name)
	}
	for typed, name := range map[string]string{
		"arkhaman": "ʿArkhamān", "'ARKH": "ʿArkhamān", "hajj": "al-Ḥajjāj",
		"al-Hajjaj": "al-Ḥajjāj", "hajjaj al": "al-Ḥajjāj", "poludnica": "Południca",
		"o'brien": "O'Brien", "obri": "O'Brien", "خادم": "خَادِمُ الجِنِّ",
		"الجِنِّ": "خَادِمُ الجِنِّ", "احمد": "أحمد", "أَحْمَد": "أحمد", "дана": "Данаил",
	} {
		require.Equal(t, []string{name}, found(t, saga, typed, sheet.GM), typed)
	}
	for _, nonsense := range []string{
		"", `"`, `zz" OR "a`, "*", "NEAR(zz zz)", "open : zz", "'; DROP TABLE names;--", "#",
	} {
		require.Empty(t, found(t, saga, nonsense, sheet.GM), nonsense)
	}
}

func TestSearchPutsNamesFirstAndFollowsEveryChange(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Wellspring of the deep")
	saga.Put("spirit", "name=Old well")
	saga.Put("spirit", "name=Well")
	saga.Put("chronicle", "name=The well runs dry")
	saga.Put("note", "name=Plot notes=One two three four five six, a *well* hides it")
	require.Equal(t, []string{
		"Well", "Wellspring of the deep", "Old well", "Plot", "The well runs dry",
	}, found(t, saga, "well", sheet.GM))
	hits, err := search.Find(saga.Campaign, "plot hides", 5, sheet.GM)
	require.NoError(t, err)
	require.Equal(t, "…five six, a *well* hides it", hits[0].Excerpt)

	saga.Change("Plot", "notes=Nothing tags=Red herring, Qaf")
	require.Empty(t, found(t, saga, "hides", sheet.GM))
	require.Equal(t, []string{"Plot"}, found(t, saga, "#qaf", sheet.GM))
	_, err = saga.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, []string{"Plot"}, found(t, saga, "hides", sheet.GM))
	saga.Sound()
}

func TestPlayersFindNoSecret(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("demon-lord", "name=Orm true-name=Zalgoth gm-notes=Weak to salt notes=Serves [[Vex]] tags=traitor")
	saga.Put("demon-lord", "name=Vex hidden=yes notes=Tall")
	saga.Put("chronicle", "name=A tall shadow mentions=Vex")
	for _, secret := range []string{"zalgoth", "salt", "vex", "tall", "#traitor"} {
		require.NotEmpty(t, found(t, saga, secret, sheet.GM), secret)
		require.Empty(t, found(t, saga, secret, sheet.Players), secret)
	}
	require.NoError(t, editing.Reveal(saga.Campaign, saga.ID("Orm"), "true-name", sheet.Players, true))
	require.Equal(t, []string{"Orm"}, found(t, saga, "zalgoth", sheet.Players))
}

func TestANotesLinkSurvivesRenamingAndKeepsSecrets(t *testing.T) {
	saga := campaigntest.Empty(t)
	orm := saga.Put("demon-lord", "name=Orm")
	plot := saga.Put("note", "name=Plot notes=Ask **[[orm]]** or [[Orm|the lord]], not [[Nobody]].")
	saga.Put("note", "name=Scheme gm-notes=[[Orm]] lies")
	saga.Change("Orm", "name=Ormund")
	saga.Put("spirit", "name=Orm")
	saga.Change("Plot", "tags=x")
	read := func(name string, audience sheet.Audience) sheet.Page {
		page, err := pages.Of(saga.Campaign, saga.ID(name), audience)
		require.NoError(t, err)
		return page
	}
	prose := read("Plot", sheet.GM).Sections[0].Blocks[0].(sheet.Prose)
	require.Equal(t, "Ask Ormund or the lord, not Nobody.", prose.Text)
	require.Contains(t, prose.Spans, sheet.Span{Text: "Ormund", Bold: true, Link: orm})
	require.Regexp(t, "In the notes of.*Plot.*Scheme", fmt.Sprint(read("Ormund", sheet.GM)))
	require.Contains(t, fmt.Sprint(read("Ormund", sheet.Players)), string(plot))
	require.NotContains(t, fmt.Sprint(read("Ormund", sheet.Players)), "Scheme")
	require.NotContains(t, fmt.Sprint(read("Ormund", sheet.GM)), "In the chronicle")

	require.NoError(t, editing.Reveal(saga.Campaign, orm, record.HiddenKey, sheet.Players, false))
	require.NotContains(t, fmt.Sprint(read("Plot", sheet.Players)), "Orm")
	require.NoError(t, editing.Delete(saga.Campaign, orm, false), "a note never keeps a record from being deleted")
	saga.Sound()
}

func TestNotesAreMarkdownAndNeverHTML(t *testing.T) {
	saga := campaigntest.Empty(t)
	id := saga.Put("note", "name=Plot")
	notes := "# Rumours\n- one\n  - *two*\n1. first\n\n> said\n\n<b>x</b> 2 * 3 " +
		"a_b_c\nnext \\*line\\*\n\n     deep\n\n| A | B |\n|---|---|\n| 1 | [[Plot]] |\n"
	require.NoError(t, editing.Set(saga.Campaign, id, record.Assignment{Path: "notes", Text: notes}))
	page, err := pages.Of(saga.Campaign, id, sheet.GM)
	require.NoError(t, err)
	blocks := page.Sections[0].Blocks
	var lines []string
	for _, block := range blocks[:len(blocks)-1] {
		lines = append(lines,
			fmt.Sprint(block.(sheet.Prose).Look, strings.ReplaceAll(block.(sheet.Prose).Text, "\u00a0", " ")))
	}
	require.Equal(t, []string{
		"1Rumours", "0• one", "0  • two", "01. first", "2said", "0<b>x</b> 2 * 3 a_b_c\nnext *line*", "0deep",
	}, lines)
	require.Equal(t, sheet.Table{
		Head: []string{"A", "B"}, Rows: [][]sheet.Cell{{{Text: "1"}, {Text: "Plot", Link: id}}},
	}, blocks[len(blocks)-1])
}
