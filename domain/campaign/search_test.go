package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

func found(t *testing.T, table *sandbox.Table, text string, audience sheet.Audience) (names []string) {
	hits, err := table.Search(text, 10, audience)
	require.NoError(t, err, text)
	for _, hit := range hits {
		names = append(names, hit.Name)
	}
	return names
}

func TestSearchFindsNamesAsPeopleTypeThem(t *testing.T) {
	table := sandbox.Empty(t)
	for _, name := range []string{"ʿArkhamān", "al-Ḥajjāj", "Południca", "O'Brien", "خَادِمُ الجِنِّ", "أحمد", "Данаил"} {
		table.Put("spirit", "name="+name)
	}
	for typed, name := range map[string]string{
		"arkhaman": "ʿArkhamān", "'ARKH": "ʿArkhamān", "hajj": "al-Ḥajjāj", "al-Hajjaj": "al-Ḥajjāj", "hajjaj al": "al-Ḥajjāj", "poludnica": "Południca",
		"o'brien": "O'Brien", "obri": "O'Brien", "خادم": "خَادِمُ الجِنِّ", "الجِنِّ": "خَادِمُ الجِنِّ", "احمد": "أحمد", "أَحْمَد": "أحمد", "дана": "Данаил",
	} {
		require.Equal(t, []string{name}, found(t, table, typed, sheet.GM), typed)
	}
	for _, nonsense := range []string{"", `"`, `zz" OR "a`, "*", "NEAR(zz zz)", "open : zz", "'; DROP TABLE names;--", "#"} {
		require.Empty(t, found(t, table, nonsense, sheet.GM), nonsense)
	}
}

func TestSearchPutsNamesFirstAndFollowsEveryChange(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("spirit", "name=Wellspring of the deep")
	table.Put("spirit", "name=Old well")
	table.Put("spirit", "name=Well")
	table.Put("chronicle", "name=The well runs dry")
	table.Put("note", "name=Plot notes=One two three four five six, a *well* hides it")
	require.Equal(t, []string{"Well", "Wellspring of the deep", "Old well", "Plot", "The well runs dry"}, found(t, table, "well", sheet.GM))
	hits, err := table.Search("plot hides", 5, sheet.GM)
	require.NoError(t, err)
	require.Equal(t, "…five six, a *well* hides it", hits[0].Excerpt)

	table.Change("Plot", "notes=Nothing tags=Red herring, Qaf")
	require.Empty(t, found(t, table, "hides", sheet.GM))
	require.Equal(t, []string{"Plot"}, found(t, table, "#qaf", sheet.GM))
	_, err = table.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, []string{"Plot"}, found(t, table, "hides", sheet.GM))
	table.Sound()
}

func TestPlayersFindNoSecret(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("demon-lord", "name=Orm true-name=Zalgoth gm-notes=Weak to salt notes=Serves [[Vex]] tags=traitor")
	table.Put("demon-lord", "name=Vex hidden=yes notes=Tall")
	table.Put("chronicle", "name=A tall shadow mentions=Vex")
	for _, secret := range []string{"zalgoth", "salt", "vex", "tall", "#traitor"} {
		require.NotEmpty(t, found(t, table, secret, sheet.GM), secret)
		require.Empty(t, found(t, table, secret, sheet.Players), secret)
	}
	require.NoError(t, table.Reveal(table.ID("Orm"), "true-name", true))
	require.Equal(t, []string{"Orm"}, found(t, table, "zalgoth", sheet.Players))
}

func TestANotesLinkSurvivesRenamingAndKeepsSecrets(t *testing.T) {
	table := sandbox.Empty(t)
	orm := table.Put("demon-lord", "name=Orm")
	plot := table.Put("note", "name=Plot notes=Ask **[[orm]]** or [[Orm|the lord]], not [[Nobody]].")
	table.Put("note", "name=Scheme gm-notes=[[Orm]] lies")
	table.Change("Orm", "name=Ormund")
	table.Put("spirit", "name=Orm")
	table.Change("Plot", "tags=x")
	read := func(name string, audience sheet.Audience) sheet.Page {
		page, err := table.Page(table.ID(name), audience)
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

	require.NoError(t, table.Hide(orm, true))
	require.NotContains(t, fmt.Sprint(read("Plot", sheet.Players)), "Orm")
	require.NoError(t, table.Delete(orm, false), "a note never keeps a record from being deleted")
	table.Sound()
}

func TestNotesAreMarkdownAndNeverHTML(t *testing.T) {
	table := sandbox.Empty(t)
	id := table.Put("note", "name=Plot")
	notes := "# Rumours\n- one\n  - *two*\n1. first\n\n> said\n\n<b>x</b> 2 * 3 a_b_c\nnext \\*line\\*\n\n     deep\n\n| A | B |\n|---|---|\n| 1 | [[Plot]] |\n"
	require.NoError(t, table.Set(id, record.Assignment{Path: "notes", Text: notes}))
	page, err := table.Page(id, sheet.GM)
	require.NoError(t, err)
	blocks := page.Sections[0].Blocks
	var lines []string
	for _, block := range blocks[:len(blocks)-1] {
		lines = append(lines, fmt.Sprint(block.(sheet.Prose).Look, strings.ReplaceAll(block.(sheet.Prose).Text, "\u00a0", " ")))
	}
	require.Equal(t, []string{"1Rumours", "0• one", "0  • two", "01. first", "2said", "0<b>x</b> 2 * 3 a_b_c\nnext *line*", "0deep"}, lines)
	require.Equal(t, sheet.Table{Head: []string{"A", "B"}, Rows: [][]sheet.Cell{{{Text: "1"}, {Text: "Plot", Link: id}}}}, blocks[len(blocks)-1])
}
