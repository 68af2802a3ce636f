package seasons_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/exchange"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

const notBookedHere = "only a season that was booked in this file can be amended"

func importFrom(s arstest.Saga, other arstest.Saga, decision exchange.Decision) {
	s.Import(decision, other.Exported(exchange.ExportOptions{Format: transfer.JSON}))
	// Test campaigns all count their ids from 1, so this one skips those that the other has used.
	for last := other.NewID(); s.NewID() < last; {
		continue
	}
}

func bookOnSeed(s arstest.Saga, seed uint64) {
	session := s.Begin("solomonic.season", "idle=yes")
	require.NoError(s.TB, session.RollTheRest(dice.Seeded(seed)))
	_, err := session.Finish()
	require.NoError(s.TB, err)
}

func bookedSeasons(s arstest.Saga) (booked []*seasons.Season) {
	for _, cell := range record.All[*seasons.Season](s.View().Having("season", "season", 1, float64(s.OpenSeason()))) {
		if cell.State == rules.CellBooked {
			booked = append(booked, cell)
		}
	}
	require.NotEmpty(s.TB, booked)
	return booked
}

func requireNoAmendment(s arstest.Saga, season string) {
	s.TB.Helper()
	before := s.Contents()
	require.ErrorContains(s.TB, s.Begin("solomonic.amend", "season="+season).Ready(), notBookedHere, season)
	require.Equal(s.TB, before, s.Contents())
}

func revertLatest(s arstest.Saga) {
	latest, _, err := s.Ends()
	require.NoError(s.TB, err)
	_, err = history.Revert(s.Campaign, latest.ID, nil)
	require.NoError(s.TB, err)
}

func TestOnlyTheSeasonsBookedInThisFileCanBeAmended(t *testing.T) {
	demo := arstest.Wrap(t, campaigntest.Demo(t))
	summer := demo.OpenSeason()
	bookOnSeed(demo, 1)
	// One file is empty. The other has booked Spring itself, and has Summer as a plan.
	for s, firstImported := range map[arstest.Saga]calendar.Date{
		{Saga: campaigntest.Empty(t), TB: t}: 0, {Saga: campaigntest.Demo(t), TB: t}: summer,
	} {
		importFrom(s, demo, exchange.Update)
		bookOnSeed(s, 2)
		for _, cell := range bookedSeasons(s) {
			s.Change(string(cell.ID), "notes=An edit is no booking")
			if cell.Date >= firstImported && cell.Date <= summer {
				requireNoAmendment(s, string(cell.ID))
				continue
			}
			before := arstest.Others(t, s, "season", "chronicle")
			s.Play("solomonic.amend", "season="+string(cell.ID))
			require.Equal(t, before, arstest.Others(t, s, "season", "chronicle"), "amending nothing in %s", cell.Name)
		}
	}
}

func TestASeasonThatWasAmendedInAnotherFileIsNotAmendedHere(t *testing.T) {
	here, there := arstest.House(t), arstest.House(t)
	here.Work("extract", "")
	there.Work("extract", "")
	there.Play("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	importFrom(here, there, exchange.Update)
	requireNoAmendment(here, "Salim, Spring 1220")

	_, err := here.Undo(campaign.Latest)
	require.NoError(t, err)
	here.Play("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	require.Equal(t, there.Totals("Salim"), here.Totals("Salim"))
}

func TestARevertIsNeitherABookingNorAnAmendment(t *testing.T) {
	s := arstest.House(t)
	idle := s.Totals("Salim")
	s.Work("extract", "")
	booked := s.Totals("Salim")
	revertLatest(s)
	revertLatest(s) // which books it again
	s.Play("solomonic.amend", "season=Salim, Spring 1220 modifier=10")
	require.NotEqual(t, booked, s.Totals("Salim"))
	revertLatest(s)
	require.Equal(t, booked, s.Totals("Salim"))
	s.Play("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	require.Equal(t, idle, s.Totals("Salim"))
}

func TestCatchingUpDoesNotTakeAnImportBack(t *testing.T) {
	from, s := arstest.House(t), arstest.Wrap(t, campaigntest.Empty(t))
	from.BookSeason()
	from.Work("practise", ".subject=Finesse")
	importFrom(s, from, exchange.Keep)
	for _, each := range []arstest.Saga{from, s} {
		each.Change("Salim, Spring 1220", "activities=extract")
		each.Play("solomonic.catch-up", "who=Salim")
	}
	require.Equal(t, from.Totals("Salim"), s.Totals("Salim"))
}

// A booked season can be given to another character only by its key, and that one may be newer than the booking.
func TestAnAmendmentMeetsACharacterWhoWasNotThereYet(t *testing.T) {
	s := arstest.House(t)
	s.Put("sahir", "name=Ann")
	s.PlanSeason("Ann", 0, "practise", ".subject=Bargain")
	s.Work("extract", "")
	s.Put("sahir", "name=Bo")
	s.Change("Ann, Spring 1220", "who=Bo")
	before := s.Totals("Salim")
	s.Play("solomonic.amend", "season=Salim, Spring 1220")
	require.Equal(t, before, s.Totals("Salim"))
}
