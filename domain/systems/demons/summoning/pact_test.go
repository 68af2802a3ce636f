package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/rules"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

func TestPlayersKnowAPactsDateIfTheyKnowBothParties(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", "name=Mae")
	saga.Put("lesser-demon", "name=Pip dl=10")
	saga.Put("demon-pact", "name=Luck binder=Mae demon=Pip due=today")
	known := func() []rules.AgendaItem {
		items, err := agenda.List(saga.Campaign, 0, saga.View().Today(), 10, sheet.Players)
		require.NoError(t, err)
		return items
	}
	require.Len(t, known(), 1)
	saga.Change("Pip", "hidden=yes")
	require.Empty(t, known())
}

func TestOneMinorAndOneMajorFavour(t *testing.T) {
	saga := college(t)
	p := saga.Session("demons.summon", "operator=Mae demon=Orm sp=60 bind=yes").Roll(1, 1, 99)
	require.NotContains(t, p.Offered(), "pact", "a pact needs the Triangle")
	p.Accept("minor-favour", "what=Find the key").Choose("bind").Roll(1, 1, 99)
	p.Accept("pact", "what=A servant due=in 7 years familiar=Wick form=A moth")
	for _, offer := range p.Progress.Offers {
		require.True(t, offer.Overrules, "%s is no longer owed", offer.Key)
	}
	p.Rest().Book()

	pact := saga.Read[*model.Pact]("A servant")
	require.Equal(t, []string{"The soul of Mae", "1 Spring 1227"}, []string{pact.Price, pact.Due.String()})
	require.Equal(t, saga.ID("Orm"), saga.Read[*model.Pact]("Find the key").Demon)
	require.Equal(t, saga.ID("Mae"), saga.Read[*model.Familiar]("Wick").Master)

	passed, err := agenda.Advance(saga.Campaign, pact.Due)
	require.NoError(t, err)
	require.Len(t, passed, 1)
	require.Zero(t, saga.Read[*model.Binder]("Mae").Spent, "points return overnight")
	require.Len(t, saga.DueSoon(), 1)
	require.NoError(t, editing.Do(saga.Campaign, pact.ID, "Mark as settled"))
	require.Empty(t, saga.DueSoon())
}

func TestAPactIsHiddenWithEitherParty(t *testing.T) {
	for _, hidden := range []string{"Mae", "Orm"} {
		saga := college(t)
		pact := saga.Put("demon-pact", "name=Orm builds a tower binder=Mae demon=Orm price=The soul of Mae")
		saga.Change(hidden, "hidden=yes")
		_, err := pages.Of(saga.Campaign, pact, sheet.Players)
		require.ErrorIs(t, err, secrets.ErrHidden, hidden)
		require.NotContains(t,
			string(saga.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data), hidden)
	}
}
