package press_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
	"khatam/ui/pdf"
	"khatam/ui/press"
)

// everything is every kind's sheets, all the cards that there are, and the chronicle.
func everything(table *sandbox.Table) []campaign.Printout {
	var all, carded campaign.Pack
	for _, kind := range table.Catalog.Kinds() {
		all.Kinds = append(all.Kinds, kind.Key)
		if _, ok := kind.New().(sheet.Carded); ok {
			carded.Kinds = append(carded.Kinds, kind.Key)
		}
	}
	return []campaign.Printout{table.Sheets(all), table.Cards(carded), table.Chronicle(0, 0)}
}

// inEveryFormat is all that can be read in each format, a PDF's bookmarks and metadata included.
func inEveryFormat(t *testing.T, audience sheet.Audience, printouts ...campaign.Printout) map[press.Format]string {
	read := map[press.Format]string{}
	for _, printout := range printouts {
		p := printOn(t, pdf.A4, printout, audience)
		top, inner := p.bookmarks()
		read[press.PDF] += fmt.Sprint(p.text(), top, inner, p.metadata())
		for _, format := range []press.Format{press.HTML, press.Markdown} {
			read[format] += string(proofOf(t, printout, audience, format, "").Content)
		}
	}
	return read
}

// markSecrets writes a word of its own into every secret text, and every text inside a secret list.
func markSecrets(t *testing.T, table *sandbox.Table, rec record.Record) (marks []string) {
	var secretLists []record.Path
	var values []record.Assignment
	record.Walk(rec, func(path record.Path, field record.Field) {
		secret := field.Secret
		for _, list := range secretLists {
			_, inside := path.Within(list)
			secret = secret || inside
		}
		if _, isText := field.Value.(record.Text); isText && secret && !field.Idle {
			mark := fmt.Sprintf("Hush%sx%d", strings.ReplaceAll(string(rec.Head().ID), "-", ""), len(marks))
			marks, values = append(marks, mark), append(values, record.Assignment{Path: path, Text: mark})
		} else if secret {
			secretLists = append(secretLists, path)
		}
	})
	if values != nil {
		require.NoError(t, table.Set(rec.Head().ID, append(values, record.Assignment{Path: "revealed"})...))
	}
	return marks
}

func TestNoSecretReachesAPlayerCopyInAnyFormat(t *testing.T) {
	table := sandbox.Demo(t)
	var marks []string
	for _, kind := range table.Catalog.Kinds() {
		rows, err := table.List(campaign.Query{Kinds: []string{kind.Key}})
		require.NoError(t, err)
		require.True(t, kind.Single || len(rows) > 0, "the demo needs a %s", kind.Key)
		for _, row := range rows {
			rec, err := table.Get(row.ID)
			require.NoError(t, err)
			marks = append(marks, markSecrets(t, table, rec)...)
		}
	}
	// The rest are a hidden record, and the secret rolls of a forfeiture.
	marks = append(marks, "The King Beneath the Weir", "The page is cut out", "The soul of Celebrant", "always forfeits")
	forPlayers := inEveryFormat(t, sheet.Players, everything(table)...)
	for format, forGM := range inEveryFormat(t, sheet.GM, everything(table)...) {
		for _, mark := range marks {
			require.True(t, strings.Contains(forGM, mark), "the GM's %s lacks %q", format, mark)
			require.False(t, strings.Contains(forPlayers[format], mark), "the players' %s has %q", format, mark)
		}
		require.NotContains(t, forPlayers[format], "GM copy")
	}
}

// The formats draw nothing but the document, so one reading of it serves for all three.
func TestAHiddenRecordIsNamedInNoPlayerCopy(t *testing.T) {
	table := sandbox.Demo(t)
	rows, err := table.List(campaign.Query{Kinds: table.Catalog.SystemKinds()})
	require.NoError(t, err)
	for _, row := range rows {
		require.NoError(t, table.Set(row.ID, sandbox.Keys("name=Unspeakable hidden=yes")...))
		_, err := table.Sheets(campaign.Pack{Records: []record.ID{row.ID}}).For(sheet.Players)
		require.ErrorIs(t, err, campaign.ErrHidden)
		for _, printout := range everything(table) {
			require.False(t, strings.Contains(string(proofOf(t, printout, sheet.Players, press.HTML, "").Content), "Unspeakable"), row.Name)
		}
		_, err = table.Undo(campaign.Latest)
		require.NoError(t, err)
	}
}

func TestASecretFigureIsNotGivenAway(t *testing.T) {
	table := sandbox.Demo(t)
	read := func() (all []string) {
		for _, printout := range everything(table) {
			all = append(all, string(proofOf(t, printout, sheet.Players, press.HTML, "").Content))
		}
		return all
	}
	const episode = "Idris al-Tabib in Bayna, Summer 1220"
	table.Change(episode, "revealed=")
	before := read()
	table.Change("Zawbaʿa", "might=45 realm=divine form=Ignem pool-spent=7")
	table.Change("Pell", "mislearnt=E/L")
	table.Change(episode, "roll=40 duration=year returns=+300")
	require.Equal(t, before, read())
}

func TestAGrimoireGivesPlayersOnlyTheTrueNamesThatAreRevealedAndInIt(t *testing.T) {
	table := sandbox.Demo(t)
	table.Change("Halphoreth", "revealed=true-name")
	table.Change("The King Beneath the Weir", "revealed=true-name hidden=no")
	for format, text := range inEveryFormat(t, sheet.Players, sheetsOf(table, "The Tide Book")) {
		require.Contains(t, text, "Hal-ab-Oreth-Ussum", format)
		require.Contains(t, text, "The King Beneath the Weir", format)
		require.NotContains(t, text, "Uth-Morrowan", format)
		require.NotContains(t, text, "Isha-Ken-Varruh", format)
	}
}

func TestAWorksheetKeepsItsSecrets(t *testing.T) {
	table := sandbox.Demo(t)
	worksheet := func(procedure, keys string) campaign.Printout {
		printout, err := table.Begin(procedure, keys).Worksheet()
		require.NoError(t, err)
		return printout
	}
	table.Change("Corvane Ashe", "mislearnt=E/L")
	summoning := worksheet("demons.summon", "operator=Corvane Ashe demon=Halphoreth bind=yes celebrants=7 extras=1")
	forPlayers := inEveryFormat(t, sheet.Players, summoning)
	for format, forGM := range inEveryFormat(t, sheet.GM, summoning) {
		require.Contains(t, forPlayers[format], "To bind Halphoreth")
		for _, secret := range []string{"orfeit", "false"} {
			require.Contains(t, forGM, secret)
			require.NotContains(t, forPlayers[format], secret)
		}
	}
	_, err := worksheet("demons.summon", "operator=Corvane Ashe demon=The King Beneath the Weir").For(sheet.Players)
	require.ErrorIs(t, err, campaign.ErrHidden)

	offer, err := worksheet("solomonic.summon", "sahir=Nadira bint Hamid spirit=Zawbaʿa").Offer()
	require.NoError(t, err)
	require.Equal(t, []sheet.Audience{sheet.GM}, offer.Copies)
}
