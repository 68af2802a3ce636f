package render_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/pdf"
	"khatam/ui/render"
)

// everything is every kind's sheets, all the cards that there are, and the chronicle.
func everything(saga *campaigntest.Saga) []printing.Printout {
	var all, carded printing.Selection
	for _, kind := range saga.Catalog.Kinds() {
		all.Kinds = append(all.Kinds, kind.Key)
		if _, ok := kind.New().(sheet.Carded); ok {
			carded.Kinds = append(carded.Kinds, kind.Key)
		}
	}
	return []printing.Printout{
		printing.Sheets(saga.Campaign, all),
		printing.Cards(saga.Campaign, carded),
		printing.Chronicle(saga.Campaign, 0, 0),
	}
}

// inEveryFormat is all that can be read in each format, a PDF's bookmarks and metadata included.
func inEveryFormat(t *testing.T, audience sheet.Audience, printouts ...printing.Printout) map[render.Format]string {
	read := map[render.Format]string{}
	for _, printout := range printouts {
		p := printOn(t, pdf.A4, printout, audience)
		top, inner := p.bookmarks()
		read[render.PDF] += fmt.Sprint(p.text(), top, inner, p.metadata())
		for _, format := range []render.Format{render.HTML, render.Markdown} {
			read[format] += string(proofOf(t, printout, audience, format, "").Content)
		}
	}
	return read
}

const unprinted = "Hushunprinted"

// markSecrets writes a word of its own into every secret text, and every text inside a secret list.
func markSecrets(t *testing.T, saga *campaigntest.Saga, rec record.Record) (marks []string) {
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
			if field.Key == "tags" || field.Key == "source" || field.Key == "reason" { // which not even the GM's copy prints
				mark = unprinted
			} else {
				marks = append(marks, mark)
			}
			values = append(values, record.Assignment{Path: path, Text: mark})
		} else if secret {
			secretLists = append(secretLists, path)
		}
	})
	if values != nil {
		require.NoError(t,
			editing.Set(saga.Campaign, rec.Head().ID, append(values, record.Assignment{Path: "revealed"})...))
	}
	return marks
}

func TestNoSecretReachesAPlayerCopyInAnyFormat(t *testing.T) {
	saga := campaigntest.Demo(t)
	var marks []string
	for _, kind := range saga.Catalog.Kinds() {
		rows, err := saga.List(campaign.Query{Kinds: []string{kind.Key}})
		require.NoError(t, err)
		require.True(t, kind.Single || len(rows) > 0, "the demo needs a %s", kind.Key)
		for _, row := range rows {
			rec, err := saga.Get(row.ID)
			require.NoError(t, err)
			marks = append(marks, markSecrets(t, saga, rec)...)
		}
	}
	// The rest are a hidden record, and the secret rolls of a forfeiture.
	marks = append(marks, "The King Beneath the Weir",
		"The page is cut out", "The soul of Celebrant", "always forfeits")
	forPlayers := inEveryFormat(t, sheet.Players, everything(saga)...)
	for format, forGM := range inEveryFormat(t, sheet.GM, everything(saga)...) {
		for _, mark := range marks {
			require.True(t, strings.Contains(forGM, mark), "the GM's %s lacks %q", format, mark)
			require.False(t, strings.Contains(forPlayers[format], mark), "the players' %s has %q", format, mark)
		}
		require.NotContains(t, forPlayers[format], "GM copy")
		require.NotContains(t, forPlayers[format], unprinted)
	}
}

// The formats draw nothing but the document, so one reading of it serves for all three.
func TestAHiddenRecordIsNamedInNoPlayerCopy(t *testing.T) {
	saga := campaigntest.Demo(t)
	rows, err := saga.List(campaign.Query{Kinds: saga.Catalog.SystemKinds()})
	require.NoError(t, err)
	for _, row := range rows {
		require.NoError(t, editing.Set(saga.Campaign, row.ID, campaigntest.Keys("name=Unspeakable hidden=yes")...))
		_, err := printing.Sheets(saga.Campaign, printing.Selection{Records: []record.ID{row.ID}}).For(sheet.Players)
		require.ErrorIs(t, err, secrets.ErrHidden)
		for _, printout := range everything(saga) {
			require.False(t, strings.Contains(string(proofOf(t, printout, sheet.Players, render.HTML, "").Content),
				"Unspeakable"), row.Name)
		}
		_, err = saga.Undo(campaign.Latest)
		require.NoError(t, err)
	}
}

func TestASecretFigureIsNotGivenAway(t *testing.T) {
	saga := campaigntest.Demo(t)
	read := func() (all []string) {
		for _, printout := range everything(saga) {
			all = append(all, string(proofOf(t, printout, sheet.Players, render.HTML, "").Content))
		}
		return all
	}
	const episode = "Idris al-Tabib in Bayna, Summer 1220"
	saga.Change(episode, "revealed=")
	before := read()
	saga.Change("Zawbaʿa", "might=45 realm=divine form=Ignem pool-spent=7")
	saga.Change("Pell", "mislearnt=E/L")
	saga.Change(episode, "roll=40 duration=year returns=+300")
	require.Equal(t, before, read())
}

func TestAGrimoireGivesPlayersOnlyTheTrueNamesThatAreRevealedAndInIt(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Change("Halphoreth", "revealed=true-name")
	saga.Change("The King Beneath the Weir", "revealed=true-name hidden=no")
	for format, text := range inEveryFormat(t, sheet.Players, sheetsOf(saga, "The Tide Book")) {
		require.Contains(t, text, "Hal-ab-Oreth-Ussum", format)
		require.Contains(t, text, "The King Beneath the Weir", format)
		require.NotContains(t, text, "Uth-Morrowan", format)
		require.NotContains(t, text, "Isha-Ken-Varruh", format)
	}
}

func TestAWorksheetKeepsItsSecrets(t *testing.T) {
	saga := campaigntest.Demo(t)
	worksheet := func(procedure, keys string) printing.Printout {
		printout, err := printing.Worksheet(saga.Begin(procedure, keys))
		require.NoError(t, err)
		return printout
	}
	saga.Change("Corvane Ashe", "mislearnt=E/L")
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
	require.ErrorIs(t, err, secrets.ErrHidden)

	offer, err := worksheet("solomonic.summon", "sahir=Nadira bint Hamid spirit=Zawbaʿa").Offer()
	require.NoError(t, err)
	require.Equal(t, []sheet.Audience{sheet.GM}, offer.Copies)
}
