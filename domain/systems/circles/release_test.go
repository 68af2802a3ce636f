package circles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/pages"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/circles"
	"khatam/persistence/campaigntest"
)

func TestAReleaseIsRolledInSecret(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{
		"leaves": 0.7, "stays": 0.1, "pretends": 0.2,
	}, campaigntest.Rehearse(t, circles.Release, "").Odds(), 1e-12)
	seen := func(roll int) (shown []sheet.Page, matters []rules.AgendaItem) {
		saga := held(t)
		entry := saga.End(saga.Begin("circles.release", "being=Baal"), roll)
		for _, name := range []string{"Baal", entry.Name} {
			page, err := pages.Of(saga.Campaign, saga.ID(name), sheet.Players)
			require.NoError(t, err)
			shown = append(shown, page)
		}
		require.Zero(t, being(saga, "Baal").Since, "the date is no secret, and goes into an export")
		return shown, saga.DueSoon()
	}
	gone, _ := seen(70)
	lurking, matters := seen(81)
	require.Equal(t, gone, lurking)
	require.Equal(t, "Only pretended to leave, and means harm to Orsk", matters[0].What)
}

func TestAnElementalOrAKeptDealNeedsNoRoll(t *testing.T) {
	saga := held(t)
	saga.Change("Baal", "elemental=yes")
	saga.Play("circles.deal", "being=Imp service=Spy until=+100 flesh=An ear")
	require.Len(t, saga.Read[*circles.Maker]("Orsk").Scars, 1)
	saga.Change("campaign", "date=in 2 months")
	require.ErrorContains(t, saga.Begin("circles.battle", "being=Imp").Ready(), "bound by its deal")
	for _, name := range []string{"Imp", "Baal"} {
		require.Equal(t, ritual.Odds{circles.Leaves: 1}, saga.Session("circles.release", "being="+name).Odds())
	}
	require.Len(t, saga.Session("circles.release", "being=Imp unpaid=yes").Odds(), 3)

	saga.Play("circles.deal", "being=Imp service=Spy on")
	require.Len(t, saga.Session("circles.release", "being=Imp").Odds(), 3, "a late promise does not bind")
}

func TestTheMastersDeathFreesThemAll(t *testing.T) {
	saga := held(t)
	saga.Change("Baal", "elemental=yes")
	saga.Play("circles.death", "maker=Orsk")
	require.Equal(t, circles.Loose, being(saga, "Imp").Standing)
	require.Equal(t, circles.Away, being(saga, "Baal").Standing)
	require.ErrorContains(t, saga.Begin("circles.release", "being=Imp").Ready(), "unless it agrees")
	require.ErrorContains(t, saga.Begin("circles.deal", "being=Imp service=Spy").Ready(), "Orsk is dead")
}

func TestADealOnTheDayThatAServantBreaksFreeDoesNotBind(t *testing.T) {
	saga := held(t)
	saga.Change("campaign", "date=in 2 months")
	saga.Play("circles.battle", "being=Imp", 20, 20, 20)
	saga.Play("circles.deal", "being=Imp service=Spy")
	require.False(t, being(saga, "Imp").Deal.Binding)
}

func TestWithNoCircleNamedABeingSavesAgainstItsSummonersLevel(t *testing.T) {
	saga := held(t)
	saga.Change("Orsk", "level=14")
	saga.Play("circles.release", "being=Baal", 75)
	for _, name := range []string{"Imp", "Baal"} {
		require.InDelta(t, 3.0/20, saga.Session("circles.enter", "being="+name).Odds()[circles.Enters], 1e-12, name)
	}
}

func TestALurkerIsOfferedToBeSummonedOnlyByItsTrueName(t *testing.T) {
	saga := held(t)
	saga.Play("circles.release", "being=Baal", 81)
	require.Empty(t, saga.DueSoon()[0].Action.Label)
	require.Equal(t, "It is gone for good", saga.DueSoon()[0].QuickAction)
	saga.Change("Baal", "name-known-to=Orsk")
	require.Equal(t, "Summon it again", saga.DueSoon()[0].Action.Label)
}
