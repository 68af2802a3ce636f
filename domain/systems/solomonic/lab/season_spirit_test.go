package lab_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest/arstest"
)

func TestASpiritThatComesLateIsNotTheSeasons(t *testing.T) {
	s := arstest.House(t)
	s.Put("spirit", "name=Nar might=10 form=Ignem")
	s.Change("Salim", "spirits.2.spirit=Nar spirits.2.strength=99 spirits.2.since=90 Spring 1220")
	// Summoned anew with a 5: Presence 2 + Sihr 15 + aura 3 + 5 − Might 10 = 15.
	require.Equal(t, "41 · +4 Vim", s.Work("extract", "spirit=Nar", 5, 5))
	require.Equal(t, 99, s.Sahir("Salim").Spirits[1].Strength)
}

func TestABargainCountsTheMightThatTheWorkTakes(t *testing.T) {
	s := arstest.House(t)
	s.Put("spirit", "name=Nar might=10 form=Ignem")
	require.Contains(t, s.Conflicts("al-iksir", "spirit=Nar"), "may cost it 10 Might")
	s.PlanSeason("Salim", 0, "al-iksir", "spirit=Nar .pawns=1")
	p := s.Session("solomonic.season", "").Roll(5)
	require.Equal(t, 3.0, p.Figure("Might that it loses"))
	p.Rest(9, 3).Book()
	require.Equal(t, []int{9, 1}, []int{s.Spirit("Nar").Might, s.Spirit("Nar").Lost})
	for year, might := range []int{9, 10} {
		for s.OpenSeason().SeasonName() != fmt.Sprint("Spring ", 1221+year) {
			s.BookSeason()
		}
		require.Equal(t, might, s.Spirit("Nar").Might, "a point takes at least a year")
	}
}

func TestAResistedSummonsNamesItsRemedy(t *testing.T) {
	s := arstest.House(t)
	s.Put("spirit", "name=Nar might=20 form=Ignem")
	s.PlanSeason("Salim", 0, "extract", "spirit=Nar")
	require.Contains(t, fmt.Sprint(s.Cell("Salim", 0).Warnings), "resists")
	for range 4 {
		if strings.Contains(fmt.Sprint(s.Cell("Salim", 0).Warnings), "resists") {
			s.Remedy("Salim", "Summon for")
		}
	}

	require.NotContains(t, fmt.Sprint(s.Cell("Salim", 0).Warnings), "resists")
}

func TestTheSeasonsSpiritIsSummonedAndBargainedWith(t *testing.T) {
	s := arstest.House(t)
	s.Put("spirit", "name=Nar might=10 form=Ignem")
	// Summoning is 2 + 15 + 3 + the die, and the bargain 1 + 4 + 1 + Strength + the die against 21.
	s.PlanSeason("Salim", 0, "extract", "spirit=Nar")
	require.Equal(t, "41 · +4 Vim", s.Cell("Salim", 0).Figures())
	p := s.Session("solomonic.season", "").RollAll(0, 4).RollAll(0, 4).Choose("again").Roll(9, 2)
	require.Contains(t, p.Story(), "Nar refuses the bargain")
	p.Book()
	require.Equal(t, "45 · +4 Vim", s.Cell("Salim", -1).Figures())
	require.Equal(t, "8", s.Flat("Salim", "vis-held.Ignem"), "the offering is paid once")
	require.Len(t, s.Sahir("Salim").Spirits, 1, "it leaves with the season")
}

func TestTimeInBaynaIsDaysMissed(t *testing.T) {
	s := arstest.House(t)
	s.PlanSeason("Salim", 0, "extract", "strength=30")
	s.PlanSeason("Salim", 1, "extract", "strength=0")
	s.Put("fatra-bayna", "name=Gone sahir=Salim date=71 Spring 1220 returns=88 Summer 1220")
	require.Equal(t, 56-10-2*8.0, s.Cell("Salim", 0).Total.Value, "21 days are 18 work days")
	require.Equal(t, "In Bayna", s.Cell("Salim", 1).Title)
	require.Contains(t, s.Cell("Salim", 1).Warnings[0], "so the plan is lost")
}
