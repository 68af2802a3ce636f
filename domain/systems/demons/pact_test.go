package demons_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons"
	"khatam/domain/transfer"
	"khatam/persistence/sandbox"
)

func TestPlayersKnowAPactsDateIfTheyKnowBothParties(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("binder", "name=Mae")
	table.Put("lesser-demon", "name=Pip dl=10")
	table.Put("demon-pact", "name=Luck binder=Mae demon=Pip due=today")
	require.True(t, table.Matters()[0].Public)
	table.Change("Pip", "hidden=yes")
	require.False(t, table.Matters()[0].Public)
}

func TestOneMinorAndOneMajorFavour(t *testing.T) {
	table := college(t)
	p := table.Sitting("demons.summon", "operator=Mae demon=Orm sp=60 bind=yes").Roll(1, 1, 99)
	require.NotContains(t, p.Offered(), "pact", "a pact needs the Triangle")
	p.Accept("minor-favour", "what=Find the key").Choose("bind").Roll(1, 1, 99)
	p.Accept("pact", "what=A servant due=in 7 years familiar=Wick form=A moth")
	for _, offer := range p.Progress.Offers {
		require.True(t, offer.Overrules, "%s is no longer owed", offer.Key)
	}
	p.Rest().Book()

	pact := table.Read[*demons.Pact]("A servant")
	require.Equal(t, []string{"The soul of Mae", "1 Spring 1227"}, []string{pact.Price, pact.Due.String()})
	require.Equal(t, table.ID("Orm"), table.Read[*demons.Pact]("Find the key").Demon)
	require.Equal(t, table.ID("Mae"), table.Read[*demons.Familiar]("Wick").Master)

	passed, err := table.Advance(pact.Due)
	require.NoError(t, err)
	require.Len(t, passed, 1)
	require.Zero(t, table.Read[*demons.Binder]("Mae").Spent, "points return overnight")
	require.Len(t, table.Matters(), 1)
	require.NoError(t, table.Do(pact.ID, "Mark as settled"))
	require.Empty(t, table.Matters())
}

func TestAPactIsHiddenWithEitherParty(t *testing.T) {
	for _, hidden := range []string{"Mae", "Orm"} {
		table := college(t)
		pact := table.Put("demon-pact", "name=Orm builds a tower binder=Mae demon=Orm price=The soul of Mae")
		table.Change(hidden, "hidden=yes")
		_, err := table.Page(pact, sheet.Players)
		require.ErrorIs(t, err, campaign.ErrHidden, hidden)
		require.NotContains(t, string(table.Packed(campaign.Parcel{Format: transfer.JSON, NoSecrets: true}).Data), hidden)
	}
}
