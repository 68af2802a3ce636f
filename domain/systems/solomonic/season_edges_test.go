package solomonic_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/chronicle"
	"khatam/domain/pages"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
)

func TestASpiritThatComesLateIsNotTheSeasons(t *testing.T) {
	s := house(t)
	s.Put("spirit", "name=Nar might=10 form=Ignem")
	s.Change("Salim", "spirits.2.spirit=Nar spirits.2.strength=99 spirits.2.since=90 Spring 1220")
	// Summoned anew with a 5: Presence 2 + Sihr 15 + aura 3 + 5 − Might 10 = 15.
	require.Equal(t, "41 · +4 Vim", s.work("extract", "spirit=Nar", 5, 5))
	require.Equal(t, 99, s.sahir("Salim").Spirits[1].Strength)
}

func TestCatchingUpDoesNotSeeTheSeasonsThatWereBookedAhead(t *testing.T) {
	s := house(t)
	s.book()
	s.work("other", `.text=A vision .gains=[{"subject":"Alchemy","points":100}]`)
	s.book()
	for _, season := range []string{"Spring", "Autumn"} {
		s.Change("Salim, "+season+" 1220", "activities=extract")
	}
	require.Equal(t, []string{"30 · +3 Vim", "35 · +3 Vim"}, []string{s.grid(s.open().PlusSeasons(-3), 3).Rows[0].Cells[0].Figures(), s.cell("Salim", -1).Figures()})
	s.Play("solomonic.catch-up", "who=Salim")
	require.Equal(t, rules.CellUndecided, s.cell("Salim", -1).State)
	s.Play("solomonic.catch-up", "who=Salim")
	require.Equal(t, []string{"30 · +3 Vim", "35 · +3 Vim"}, []string{s.cell("Salim", -3).Figures(), s.cell("Salim", -1).Figures()})
	require.Equal(t, "224", s.totals("Salim")["art 1"])

	settled := s.totals("Salim")
	s.Play("solomonic.amend", "season=Salim, Spring 1220")
	require.Equal(t, settled, s.totals("Salim"))
	require.Equal(t, "30 · +3 Vim", s.cell("Salim", -3).Figures())
}

func TestABargainCountsTheMightThatTheWorkTakes(t *testing.T) {
	s := house(t)
	s.Put("spirit", "name=Nar might=10 form=Ignem")
	require.Contains(t, s.objects("al-iksir", "spirit=Nar"), "may cost it 10 Might")
	s.plan("Salim", 0, "al-iksir", "spirit=Nar .pawns=1")
	p := s.Session("solomonic.season", "").Roll(5)
	require.Equal(t, 3.0, p.Figure("Might that it loses"))
	p.Rest(9, 3).Book()
	require.Equal(t, []int{9, 1}, []int{s.spirit("Nar").Might, s.spirit("Nar").Lost})
	for year, might := range []int{9, 10} {
		for s.open().SeasonName() != fmt.Sprint("Spring ", 1221+year) {
			s.book()
		}
		require.Equal(t, might, s.spirit("Nar").Might, "a point takes at least a year")
	}
}

func TestASeasonDoesEachThingOnce(t *testing.T) {
	s := house(t)
	require.Contains(t, s.objects("extract", "activities.2.activity=extract"), "planned twice")
	require.Contains(t, s.objects("bond", "activities.2.activity=bond"), "planned twice")
	require.Equal(t, "30 · +3 Vim", s.work("extract", "activities.2.activity=extract overrule=yes"))
}

func TestAnExperimentEndsAsOneAndUsesTheTeamsBestSecondPower(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=25")
	s.Put("sahir", "name=Ann gift=yes arts.alchemy=16")
	s.plan("Ann", 0, "assist", ".with=Salim")
	require.Equal(t, "32 · 7 of 25", s.work("invent", ".naranj=Fire .experiment=Travel spirit=Sakhr strength=4", 5), "Travel 12 in place of Alchemy, and the die")
	require.Equal(t, "55 · A discovery", s.work("invent", ".naranj=Fire modifier=23", 5, 1, 9))
}

func TestAnAssistantWhoCatchesUpIsExposedToTheLeadersArt(t *testing.T) {
	s := house(t)
	s.Put("sahir", "name=Ann arts.alchemy=1 abilities.Swim=3")
	s.work("extract", "")
	s.Change("Ann, Spring 1220", "activities=assist activities.1.with=Salim")
	s.Play("solomonic.catch-up", "who=Ann")
	require.Equal(t, "3", s.totals("Ann")["art 1"])
}

func TestAnAbsentStudentIsNotInitiated(t *testing.T) {
	s := house(t)
	s.Put("sahir", "name=Ann")
	s.plan("Ann", 0, "attend", ".with=Salim days-missed=78")
	require.Contains(t, s.objects("initiate", ".student=Ann .subject=Travel"), "Ann misses too much")
}

func TestASeasonsReportKeepsItsSecrets(t *testing.T) {
	s := house(t)
	s.Put("sahir", "name=Ann")
	s.plan("Ann", 0, "work", ".text=spying hidden=yes")
	require.Contains(t, s.work("study-jinni", ".subject=Travel"), "+12")
	entry := s.Saga.Read[*chronicle.Entry]("The season of Spring 1220")
	for audience, told := range map[sheet.Audience]bool{sheet.GM: true, sheet.Players: false} {
		page, err := pages.Of(s.Saga.Campaign, entry.ID, audience)
		require.NoError(t, err)
		for _, secret := range []string{"spying", "+12"} {
			require.Equal(t, told, strings.Contains(fmt.Sprint(page), secret), secret)
		}
	}
}

func TestAnAuthorCopiesHisOwnText(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.work("invent", ".naranj=Fire")
	s.work("write", ".naranj=Fire")
	require.Equal(t, "Copied", s.work("copy", ".naranj=Fire"))
}

func TestAnAmendmentFlagsAnAgingRollThatItWouldChange(t *testing.T) {
	s := house(t)
	s.Change("campaign", "date=Autumn 1220 open-season=Autumn 1220")
	s.Change("Salim", "age=60")
	s.work("work", "")
	s.work("work", "", 6) // 6 + 7 for his age − 3 for Alchemy make 10: an Aging Point
	require.Equal(t, 1.0, s.Play("solomonic.amend", "season=Salim, Autumn 1220 activities=al-iksir activities.1.pawns=1", 3).Progress.Values["flagged"])
}

func TestALaboratoryWithNoKeeperIsNamedOnce(t *testing.T) {
	s := house(t)
	s.Change("Furnace", "keeper=")
	require.Contains(t, s.objects("extract", ""), "keeps no laboratory")
	s.plan("Salim", 0, "extract", "laboratory=Furnace")
	s.plan("Salim", 1, "extract", "")
	require.Equal(t, "30 · +3 Vim", s.cell("Salim", 1).Figures())
}

func TestAResistedSummonsNamesItsRemedy(t *testing.T) {
	s := house(t)
	s.Put("spirit", "name=Nar might=20 form=Ignem")
	require.Contains(t, s.objects("extract", "spirit=Nar"), "Extra quarter hours")
	require.NotContains(t, s.objects("extract", "spirit=Nar extra-time=4"), "Extra quarter hours")
}

func TestASubjectThatMayBeMistypedIsPointedOut(t *testing.T) {
	s := house(t)
	require.Contains(t, s.objects("practise", ".subject=Concen"), "added as a new Ability")
	for _, known := range []string{"Concentration", "Area Lore: Mosul", "Alchemy", "bargain"} {
		require.Empty(t, s.objects("practise", ".subject="+known))
	}
	night := &solomonic.Night{Present: []solomonic.Share{{Who: s.ID("Salim"), Subject: "Concen", Points: 5}}}
	require.Len(t, night.Plan(s.View()).Warnings, 1)
}

func TestABooksSubjectIsDoubtedAndNotOneLeftOverInThePlan(t *testing.T) {
	s := house(t)
	s.Put("book", "name=Tome subject=Physic")
	require.Empty(t, s.objects("read", ".book=Tome .subject=Concen"))
	s.Change("Tome", "subject=Physik")
	require.Contains(t, s.objects("read", ".book=Tome"), "added as a new Ability")
}

func TestTheGiftOpensNoArtsToAMagus(t *testing.T) {
	s := house(t)
	s.Put("character", "name=Magus gift=yes seasons=yes")
	s.plan("Magus", 0, "assist", ".with=Salim")
	require.Contains(t, s.objects("extract", ""), "Magus does not have Solomonic Alchemy")
}

func TestADisasterWarpsAnAssistantWhoIsNoSahir(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("character", "name=Bo seasons=yes virtues=Solomonic Alchemy")
	s.plan("Bo", 0, "assist", ".with=Salim")
	require.Equal(t, "28 · Disaster", s.work("invent", ".naranj=Fire .experiment=Travel", 1, 9, 0, 0))
	require.Equal(t, "1", s.flat("Bo", "warping-points"))
}
