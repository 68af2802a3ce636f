package circles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/circles"
	"khatam/persistence/sandbox"
)

func TestAReleaseIsRolledInSecret(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{"leaves": 0.7, "stays": 0.1, "pretends": 0.2}, sandbox.Rehearse(t, circles.Release, "").Odds(), 1e-12)
	seen := func(roll int) (pages []sheet.Page, matters []campaign.Matter) {
		table := held(t)
		entry := table.End(table.Begin("circles.release", "being=Baal"), roll)
		for _, name := range []string{"Baal", entry.Name} {
			page, err := table.Page(table.ID(name), sheet.Players)
			require.NoError(t, err)
			pages = append(pages, page)
		}
		require.Zero(t, being(table, "Baal").Since, "the date is no secret, and goes into an export")
		return pages, table.Matters()
	}
	gone, _ := seen(70)
	lurking, matters := seen(81)
	require.Equal(t, gone, lurking)
	require.Equal(t, "Only pretended to leave, and means harm to Orsk", matters[0].What)
}

func TestAnElementalOrAKeptDealNeedsNoRoll(t *testing.T) {
	table := held(t)
	table.Change("Baal", "elemental=yes")
	table.Play("circles.deal", "being=Imp service=Spy until=+100 flesh=An ear")
	require.Len(t, table.Read[*circles.Maker]("Orsk").Scars, 1)
	table.Change("campaign", "date=in 2 months")
	require.ErrorContains(t, table.Begin("circles.battle", "being=Imp").Ready(), "bound by its deal")
	for _, name := range []string{"Imp", "Baal"} {
		require.Equal(t, ritual.Odds{circles.Leaves: 1}, table.Sitting("circles.release", "being="+name).Odds())
	}
	require.Len(t, table.Sitting("circles.release", "being=Imp unpaid=yes").Odds(), 3)

	table.Play("circles.deal", "being=Imp service=Spy on")
	require.Len(t, table.Sitting("circles.release", "being=Imp").Odds(), 3, "a late promise does not bind")
}

func TestTheMastersDeathFreesThemAll(t *testing.T) {
	table := held(t)
	table.Change("Baal", "elemental=yes")
	table.Play("circles.death", "maker=Orsk")
	require.Equal(t, circles.Loose, being(table, "Imp").Standing)
	require.Equal(t, circles.Away, being(table, "Baal").Standing)
	require.ErrorContains(t, table.Begin("circles.release", "being=Imp").Ready(), "unless it agrees")
	require.ErrorContains(t, table.Begin("circles.deal", "being=Imp service=Spy").Ready(), "Orsk is dead")
}

func TestADealOnTheDayThatAServantBreaksFreeDoesNotBind(t *testing.T) {
	table := held(t)
	table.Change("campaign", "date=in 2 months")
	table.Play("circles.battle", "being=Imp", 20, 20, 20)
	table.Play("circles.deal", "being=Imp service=Spy")
	require.False(t, being(table, "Imp").Deal.Binding)
}

func TestWithNoCircleNamedABeingSavesAgainstItsSummonersLevel(t *testing.T) {
	table := held(t)
	table.Change("Orsk", "level=14")
	table.Play("circles.release", "being=Baal", 75)
	for _, name := range []string{"Imp", "Baal"} {
		require.InDelta(t, 3.0/20, table.Sitting("circles.enter", "being="+name).Odds()[circles.Enters], 1e-12, name)
	}
}

func TestALurkerIsOfferedToBeSummonedOnlyByItsTrueName(t *testing.T) {
	table := held(t)
	table.Play("circles.release", "being=Baal", 81)
	require.Empty(t, table.Matters()[0].Action.Label)
	require.Equal(t, "It is gone for good", table.Matters()[0].Deed)
	table.Change("Baal", "name-known-to=Orsk")
	require.Equal(t, "Summon it again", table.Matters()[0].Action.Label)
}
