package solomonic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/exchange"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems/solomonic"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

const notBookedHere = "only a season that was booked in this file can be amended"

func (s saga) importFrom(other saga, decision exchange.Decision) {
	s.Import(decision, other.Exported(exchange.ExportOptions{Format: transfer.JSON}))
	// Test campaigns all count their ids from 1, so this one skips those that the other has used.
	for last := other.NewID(); s.NewID() < last; {
		continue
	}
}

func (s saga) bookOnSeed(seed uint64) {
	session := s.Begin("solomonic.season", "idle=yes")
	require.NoError(s.tb, session.RollTheRest(dice.Seeded(seed)))
	_, err := session.Finish()
	require.NoError(s.tb, err)
}

func (s saga) bookedSeasons() (booked []*solomonic.Season) {
	for _, cell := range record.All[*solomonic.Season](s.View().Having("season", "season", 1, float64(s.open()))) {
		if cell.State == rules.CellBooked {
			booked = append(booked, cell)
		}
	}
	require.NotEmpty(s.tb, booked)
	return booked
}

func (s saga) requireNoAmendment(season string) {
	s.tb.Helper()
	before := s.Contents()
	require.ErrorContains(s.tb, s.Begin("solomonic.amend", "season="+season).Ready(), notBookedHere, season)
	require.Equal(s.tb, before, s.Contents())
}

func (s saga) revertLatest() {
	latest, _, err := s.Ends()
	require.NoError(s.tb, err)
	_, err = history.Revert(s.Campaign, latest.ID, nil)
	require.NoError(s.tb, err)
}

func TestOnlyTheSeasonsBookedInThisFileCanBeAmended(t *testing.T) {
	demo := saga{Saga: campaigntest.Demo(t), tb: t}
	summer := demo.open()
	demo.bookOnSeed(1)
	// One file is empty. The other has booked Spring itself, and has Summer as a plan.
	for s, firstImported := range map[saga]calendar.Date{{Saga: campaigntest.Empty(t), tb: t}: 0, {Saga: campaigntest.Demo(t), tb: t}: summer} {
		s.importFrom(demo, exchange.Update)
		s.bookOnSeed(2)
		for _, cell := range s.bookedSeasons() {
			s.Change(string(cell.ID), "notes=An edit is no booking")
			if cell.Date >= firstImported && cell.Date <= summer {
				s.requireNoAmendment(string(cell.ID))
				continue
			}
			before := others(t, s, "season", "chronicle")
			s.Play("solomonic.amend", "season="+string(cell.ID))
			require.Equal(t, before, others(t, s, "season", "chronicle"), "amending nothing in %s", cell.Name)
		}
	}
}

func TestASeasonThatWasAmendedInAnotherFileIsNotAmendedHere(t *testing.T) {
	here, there := house(t), house(t)
	here.work("extract", "")
	there.work("extract", "")
	there.Play("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	here.importFrom(there, exchange.Update)
	here.requireNoAmendment("Salim, Spring 1220")

	_, err := here.Undo(campaign.Latest)
	require.NoError(t, err)
	here.Play("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	require.Equal(t, there.totals("Salim"), here.totals("Salim"))
}

func TestARevertIsNeitherABookingNorAnAmendment(t *testing.T) {
	s := house(t)
	idle := s.totals("Salim")
	s.work("extract", "")
	booked := s.totals("Salim")
	s.revertLatest()
	s.revertLatest() // which books it again
	s.Play("solomonic.amend", "season=Salim, Spring 1220 modifier=10")
	require.NotEqual(t, booked, s.totals("Salim"))
	s.revertLatest()
	require.Equal(t, booked, s.totals("Salim"))
	s.Play("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	require.Equal(t, idle, s.totals("Salim"))
}

func TestCatchingUpDoesNotTakeAnImportBack(t *testing.T) {
	from, s := house(t), saga{Saga: campaigntest.Empty(t), tb: t}
	from.book()
	from.work("practise", ".subject=Finesse")
	s.importFrom(from, exchange.Keep)
	for _, each := range []saga{from, s} {
		each.Change("Salim, Spring 1220", "activities=extract")
		each.Play("solomonic.catch-up", "who=Salim")
	}
	require.Equal(t, from.totals("Salim"), s.totals("Salim"))
}

// A booked season can be given to another character only by its key, and that one may be newer than the booking.
func TestAnAmendmentMeetsACharacterWhoWasNotThereYet(t *testing.T) {
	s := house(t)
	s.Put("sahir", "name=Ann")
	s.plan("Ann", 0, "practise", ".subject=Bargain")
	s.work("extract", "")
	s.Put("sahir", "name=Bo")
	s.Change("Ann, Spring 1220", "who=Bo")
	before := s.totals("Salim")
	s.Play("solomonic.amend", "season=Salim, Spring 1220")
	require.Equal(t, before, s.totals("Salim"))
}
