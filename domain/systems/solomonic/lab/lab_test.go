package lab_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/character"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/lab"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestWorkedLabTotal(t *testing.T) {
	workshop := func(keys string) ritual.Progress { return campaigntest.Rehearse(t, lab.Calculating, keys).Progress }
	worked := campaigntest.Rehearse(t, lab.Calculating,
		"intelligence=2,1,-1 ability=3,2,4 art=10 strength=4 aura=3 days-missed=10,10,14 level=15")
	require.Equal(t, lab.Works, worked.Progress.Outcome)
	require.Equal(t, map[string]float64{
		"lab-total": 22, "seasons-to-invent": 3, "lesser-binding-level": 11, "vis-extracted": 2,
	}, worked.Progress.Values)
	require.Equal(t, -6.0, worked.Progress.Steps[0].Totals[0].Terms[6].Value)

	require.Equal(t, 28.0,
		workshop("intelligence=2,1,-1 ability=3,2,4 art=10 strength=4 aura=3 days-missed=0,0,30").Values["lab-total"],
		"one may miss all 30")
	require.Equal(t, 12.0, workshop("intelligence=2,9 art=10 days-missed=0,69").Values["lab-total"],
		"9 days of work is no part")
	require.NotContains(t, workshop("art=15 level=15").Values, "seasons-to-invent")
	require.Equal(t, lab.Works, workshop("art=12 days-missed=11").Outcome)
	require.Equal(t, lab.Fails, workshop("art=11 days-missed=11").Outcome)
	require.Equal(t, 2.0, workshop("art=2 ability=40").Values["vis-extracted"], "the vis limit")
	require.ErrorContains(t, campaigntest.Rehearse(t, lab.Calculating, "intelligence=1,2 ability=3").
		Ready(), "1 figure for 2 participants")
}

func TestExtractingRemovingAndTransferringVis(t *testing.T) {
	s := arstest.House(t)
	require.Equal(t, "30 · +3 Vim", s.Work("extract", ".object=alum"))
	require.Equal(t, "23", s.Flat("Salim", "vis-held.Vim"))
	require.Equal(t, "122", s.Totals("Salim")["art 1"], "and exposure")

	s.Put("spirit", "name=Ghul might=10 form=Corpus realm=faerie")
	require.Contains(t, s.Conflicts("remove", ".spirit=Ghul"), "grave offence")
	require.Equal(t, "30 · +6 Corpus", s.Work("remove", ".spirit=Ghul .willing=yes"))
	require.Equal(t, "30 · +4 Corpus", s.Work("remove", ".spirit=Ghul .willing=yes"), "no more than it has")
	require.Zero(t, s.Spirit("Ghul").Might)

	require.Equal(t, "30 · 15 moved", s.Work("transfer", ".art=Terram .object=A Stone .into=a cup, a ring"))
	vis := s.Sahir("Salim").Vis
	require.Equal(t, "15", s.Flat("Salim", "vis-held.Terram"), "the other 5 are lost")
	require.Equal(t, []int{-20, 8, 7}, []int{vis[len(vis)-3].Pawns, vis[len(vis)-2].Pawns, vis[len(vis)-1].Pawns})

	s.Change("House", "aura=0")
	require.Contains(t, s.Conflicts("extract", ""), "stands in none")
}

func TestALaboratoryIsSetUpAndPenalisesOtherFields(t *testing.T) {
	s := arstest.House(t)
	s.Change("Furnace", "ready=no fields=")
	require.Contains(t, s.Conflicts("extract", ""), "Furnace has not been set up")
	s.Work("set-up", "")
	require.Equal(t, `["Area Lore","Artes Liberales","Philosophiae","Realm Lore"]`, s.Flat("Furnace", "fields"))
	s.PlanSeason("Salim", 0, "al-iksir", "")
	require.Equal(t, 3+15+2+4+3-3.0, s.Cell("Salim", 0).Total.Value)
}

func TestConnectionsAreFixedAndTransferred(t *testing.T) {
	s := arstest.House(t)
	s.Put("arcane-connection", "name=Hair holder=Salim target=Sakhr lasts=months expires=50 Summer 1220")
	s.Work("fix", ".connection=Hair")
	require.Equal(t, []string{`"indefinite"`, `""`}, []string{s.Flat("Hair", "lasts"), s.Flat("Hair", "expires")})
	s.Work("transfer-connection", ".connection=Hair .into=Ring")
	require.Equal(t, s.Flat("Hair", "target"), s.Flat("Ring", "target"))
	require.Equal(t, "18", s.Flat("Salim", "vis-held.Vim"))
	s.Change("Salim", "arts.astrology=0")
	require.Contains(t, s.Conflicts("transfer-connection", ".connection=Hair .into=Cup"), "the limit is 0")
}

func TestInventionGathersPointsOverSeasons(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=22")
	s.PlanSeason("Salim", 0, "invent", ".naranj=Fire")
	require.Equal(t, "2 more seasons", s.Cell("Salim", 0).Outlook())
	s.PlanSeason("Salim", 1, "invent", ".naranj=Fire")
	s.PlanSeason("Salim", 3, "invent", ".naranj=Fire")
	s.PlanSeason("Salim", 4, "invent", ".naranj=Fire")
	require.Equal(t, "30 · 8 of 22 ends Winter 1220", s.Cell("Salim", 0).Figures()+" "+s.Cell("Salim", 0).Outlook())
	require.Equal(t, []string{"Salim knows Fire already."}, s.Cell("Salim", 4).Objections)
	for range 4 {
		s.BookSeason()
	}
	require.Equal(t, "yes", s.Totals("Salim")["knows Fire"])
	require.Equal(t, "false", s.Flat("Notes on Fire", "written-up"))
}

func TestLabTextsAreWrittenCopiedAndUsed(t *testing.T) {
	s := arstest.House(t)
	s.Put("library", "name=Shelf")
	for name, level := range map[string]int{"A": 10, "B": 20, "C": 35, "Long": 95} {
		s.Put("naranj", fmt.Sprintf("name=%s art=alchemy level=%d", name, level))
		s.Put("lab-text", fmt.Sprintf("name=T%s naranj=%[1]s holder=Shelf", name))
	}
	require.Contains(t, s.Conflicts("invent", ".naranj=C"), "The lab total is 30, and the work needs 35")
	require.Equal(t, "30 · Invented · Invented",
		s.Work("invent", ".naranj=A activities.2.activity=invent activities.2.naranj=B"))
	s.Change("Salim", "naranjs.3.naranj=Long")
	require.Equal(t, "Written · Falls short",
		s.Work("write", ".naranj=Long activities.2.activity=write activities.2.naranj=A"), "Arabic 5 writes 100 levels")
	require.Equal(t, "Copied · Falls short", s.Work("copy",
		".naranj=C .holder=Shelf activities.2.activity=copy activities.2.naranj=C"), "Scribe 1 copies 60")
	require.Equal(t, s.Flat("TC", "holder"), s.Flat("Text of C", "holder"))

	s.Put("sahir", "name=Other seasons=no")
	s.Put("naranj", "name=D art=alchemy level=25")
	s.Put("lab-text", "name=TD naranj=D author=Other holder=Shelf written-up=no")
	require.Equal(t, "30 · 5 of 25", s.Work("invent", ".naranj=D"), "another's notes are no use")
}

func TestSummoningSpellsNeedAWayToTheSpirit(t *testing.T) {
	s := arstest.House(t)
	s.Put("spirit", "name=Far might=20")
	s.Put("naranj", "name=Call sort=summoning spirit=Far")
	require.Contains(t, s.Conflicts("invent", ".naranj=Call"), "needs Far present or an Arcane Connection")
	s.Put("arcane-connection", "name=Hair holder=Salim target=Far")
	require.Equal(t, "23 · 3 of 20", s.Work("invent", ".naranj=Call"))
	require.Equal(t, "23 · Invented", s.Work("invent", ".naranj=Call .true-name=yes"))
}

func TestSeveralActivitiesShareTheLowestTotal(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("arcane-connection", "name=Hair target=Sakhr lasts=years")
	// Astrology gives 23, less levels 10 and 5, shared between two.
	require.Equal(t, "23 · 4 of 10 · Fixed",
		s.Work("invent", ".naranj=Fire activities.2.activity=fix activities.2.connection=Hair"))
	require.Contains(t, s.Conflicts("extract", "activities.2.activity=work"), "cannot share a season")
}

func TestATeamAddsUpAndNeedsLeadership(t *testing.T) {
	s := arstest.House(t)
	for _, name := range []string{"Ann", "Bo"} {
		s.Put("sahir", "name="+name+" characteristics.int=1 arts.alchemy=3 abilities.Philosophiae=2")
		s.PlanSeason(name, 0, "assist", ".with=Salim days-missed=17")
	}
	s.PlanSeason("Salim", 0, "extract", "")
	require.Equal(t, []string{
		"A team of 3 needs Leadership 2, and its best is 1.",
	}, s.Cell("Salim", 0).Objections, "Storytelling 8 gives 1")
	require.NotEmpty(t, s.Cell("Ann", 0).Objections)
	s.Change("Bo", "abilities.Leadership=2")
	require.Equal(t, 30+3+3-6.0, s.Cell("Salim", 0).Total.Value)
	s.Change("Bo", "art-experience.alchemy=")
	require.Equal(t, []string{"Bo does not have Solomonic Alchemy."}, s.Cell("Salim", 0).Objections)
}

func TestTheUnGiftedCapAndADeficiency(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=25")
	s.Change("Salim", "gift=no virtues=Deficient Alchemy")
	require.Contains(t, s.Conflicts("invent", ".naranj=Fire"), "can work up to level 20")
	require.Equal(t, "15 · +1 Vim", s.Work("extract", ""))
}

func TestNaranjsAreTaughtUpToTheTeachersTotal(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=A art=alchemy level=15")
	s.Put("naranj", "name=B art=astrology level=10")
	s.Change("Salim", `naranjs=["A","B"] virtues.2.name=Puissant Alchemy`)
	s.Put("sahir", "name=Ann gift=yes")
	s.PlanSeason("Ann", 0, "learn",
		".naranj=A .with=Salim activities.2.activity=learn activities.2.naranj=B activities.2.with=Salim")
	require.Equal(t, "29 · Learnt · Learnt", s.Cell("Ann", 0).Figures())
	s.PlanSeason("Salim", 0, "extract", "")
	require.Contains(t, s.Cell("Ann", 0).Objections[0], "Salim has other plans")
}

func TestSeekingScouringAndWarding(t *testing.T) {
	s := arstest.House(t)
	s.Put("arcane-connection", "name=Reed target=House")
	require.Equal(t, "21 · Up to Might 10", s.Work("scour", ".connection=Reed .art=Ignem"))
	require.Equal(t, []string{"10", `"Ignem"`}, []string{
		s.Flat("A spirit from House", "might"), s.Flat("A spirit from House", "form"),
	})
	require.EqualValues(t, "captive", s.Sahir("Salim").Spirits[1].Hold)

	s.PlanSeason("Salim", 0, "seek", ".connection=Reed .art=Ignem")
	s.Session("solomonic.season", "").Fill("now", "name=Nar might=21 realm=infernal").Book()
	require.Equal(t, []string{"21", "8"}, []string{s.Flat("Nar", "might"), s.Flat("Salim", "vis-held.Ignem")})

	require.Contains(t, s.Conflicts("ward", ""), "A ward of Might 11 would stop the most")
	require.Equal(t, "26 · Might 11", s.Work("ward", ".text=the gate .might=11"))
	require.Equal(t, fmt.Sprint(20+3+3-11), s.Flat("Ward on the gate, Autumn 1220", "penetration"))
}

func TestAlIksirSpendsBothTables(t *testing.T) {
	s := arstest.House(t)
	s.Change("Salim",
		`age=30 characteristics.sta=-2 declined.sta=1 aging=[{"characteristic":"qik","points":1}] characteristics.qik=2`)
	s.PlanSeason("Salim", 0, "al-iksir", "")
	p := s.Session("solomonic.season", "") // a total of 27 gives 5 points
	p.Choose("raise-sta").Choose("point-qik").Choose("age").Choose("looks")
	p.Fill("memories", "ability=Arabic").Roll(7).Fill("trait", "name=Stony").
		Choose("warping").Roll(9, 2).Choose("warping").Roll(9, 2).Book()
	salim := s.Sahir("Salim")
	require.Equal(t, []int{28, 18, -1}, []int{salim.Age, salim.ApparentAge.OrInt(0), salim.Characteristics[5]})
	require.Subset(t, s.Totals("Salim"), map[string]string{"Arabic": "68", "warping-points": "4"})
	require.Equal(t, []ars.Trait{{Name: "Stony", Score: 3}}, salim.Traits)
	require.Equal(t, []string{"15", "15"}, []string{s.Flat("Salim", "vis-held.Terram"), s.Flat("Sakhr", "might")})
	require.Empty(t, salim.Spirits, "the spirit goes free")

	s.PlanSeason("Salim", 2, "idle", "")
	s.BookSeason()
	s.BookSeason()
	s.BookSeason(2) // he ages although he is 29
	require.Equal(t, 15, s.Spirit("Sakhr").Might, "no point returns within a year")
}

func TestOpeningTheArts(t *testing.T) {
	s := arstest.House(t)
	s.Put("sahir", "name=Ann gift=yes unopened=yes arts.summoning=1")
	require.Contains(t, s.Conflicts("open-arts", ".student=Ann .powers=2 .opened=yes"), "needs 28")
	require.Equal(t, "26 · Opened", s.Work("open-arts", ".student=Ann .powers=1 .opened=yes"))
	require.False(t, s.Sahir("Ann").Unopened)
	require.Equal(t, ars.Virtues{{Name: "Deficient Physic"}}, s.Sahir("Ann").Virtues)
}

func TestWorkedInitiation(t *testing.T) {
	for total, want := range map[int]struct {
		pawns int
		flaw  catalogue.Weight
	}{15: {7, catalogue.MajorFlaw}, 25: {12, catalogue.MinorFlaw}, 30: {15, catalogue.MajorVirtue}} {
		s := arstest.House(t)
		s.Change("Salim", "arts.travel=15")
		s.Put("sahir", "name=Ann")
		require.Contains(t, s.Conflicts("initiate", ".student=Ann .subject=Alchemy"), "The Opening Total is 14")
		s.Work("initiate", fmt.Sprint(".student=Ann .subject=Alchemy modifier=", 2*total-29))
		ann := s.Sahir("Ann")
		require.Equal(t, []string{fmt.Sprint(20 - want.pawns), "2"}, []string{
			s.Flat("Salim", "vis-held.Terram"), s.Flat("Ann", "warping-points"),
		})
		require.Equal(t, 20-want.pawns, s.Spirit("Sakhr").Might)
		require.Equal(t, "Solomonic Alchemy", ann.Virtues[0].Name)
		require.Equal(t, want.flaw, ann.Virtues[len(ann.Virtues)-1].Weight)
	}
}

func TestAMagusInitiatesOnHisOwnLabTotal(t *testing.T) {
	s := arstest.House(t)
	s.Put("spirit", "name=Guide might=20")
	s.Put("character",
		`name=Magus seasons=yes virtues=["Hermetic Realm Initiation","Second Sight"] vis=[{"art":"Vim","pawns":15}]`)
	s.PlanSeason("Magus", 0, "initiate", ".student=Salim .subject=Second Sight .own-total=60 spirit=Guide")
	s.BookSeason()
	require.Equal(t, "60 · Initiated at 30", s.Cell("Magus", -1).Figures())
	require.Len(t, s.Saga.Read[*character.Character]("Magus").Vis, 2)
	require.Equal(t, 5, s.Spirit("Guide").Might)
}

func TestAnExperimentLeadsToABreakthrough(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=15")
	s.Change("Salim", `virtues.2.name=Inventive Genius research=[{"toward":"Solomonic Devices","amount":27}]`)
	// Astrology 10 stands in for Alchemy, with +6 and a die of 4. Then 7 + 2 for Astrology + 3 makes 12.
	require.Equal(t, "35 · A discovery", s.Work("invent", ".naranj=Fire .experiment=Astrology", 4, 7))
	require.Equal(t, "35 · Not stabilised", s.Work("stabilise", ".naranj=Fire", 4, 0, 5))
	require.Equal(t, "35 · Breakthrough", s.Work("stabilise", ".naranj=Fire", 4, 2, 1))
	require.Equal(t, "2", s.Flat("Salim", "warping-points"), "magnitude 3, less the die")
	require.Equal(t, "Solomonic Devices", s.Sahir("Salim").Virtues[2].Name)
}

func TestATeamsExperimentAndADisaster(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("sahir", "name=Ann arts.alchemy=1")
	experiment := func(faces ...int) string {
		s.PlanSeason("Ann", 0, "assist", ".with=Salim")
		return s.Work("invent", ".naranj=Fire .experiment=Travel", faces...)
	}
	require.Equal(t, "28 · Disaster", experiment(1, 9, 0, 0))
	require.NotContains(t, s.Totals("Salim"), "project Fire")
	require.Equal(t, "1", s.Flat("Ann", "warping-points"))
	require.Equal(t, "28 · Invented", experiment(1, 9, 1, 6), "Ann's 12 is 10, for the two of them")
}

func TestAnExperimentEndsAsOneAndUsesTheTeamsBestSecondPower(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=25")
	s.Put("sahir", "name=Ann gift=yes arts.alchemy=16")
	s.PlanSeason("Ann", 0, "assist", ".with=Salim")
	require.Equal(t, "32 · 7 of 25", s.Work("invent", ".naranj=Fire .experiment=Travel spirit=Sakhr strength=4", 5),
		"Travel 12 in place of Alchemy, and the die")
	require.Equal(t, "55 · A discovery", s.Work("invent", ".naranj=Fire modifier=23", 5, 1, 9))
}

func TestAnAbsentStudentIsNotInitiated(t *testing.T) {
	s := arstest.House(t)
	s.Put("sahir", "name=Ann")
	s.PlanSeason("Ann", 0, "attend", ".with=Salim days-missed=78")
	require.Contains(t, s.Conflicts("initiate", ".student=Ann .subject=Travel"), "Ann misses too much")
}

func TestAnAuthorCopiesHisOwnText(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Work("invent", ".naranj=Fire")
	s.Work("write", ".naranj=Fire")
	require.Equal(t, "Copied", s.Work("copy", ".naranj=Fire"))
}

func TestALaboratoryWithNoKeeperIsNamedOnce(t *testing.T) {
	s := arstest.House(t)
	s.Change("Furnace", "keeper=")
	require.Contains(t, s.Conflicts("extract", ""), "keeps no laboratory")
	s.PlanSeason("Salim", 0, "extract", "laboratory=Furnace")
	s.PlanSeason("Salim", 1, "extract", "")
	require.Equal(t, "30 · +3 Vim", s.Cell("Salim", 1).Figures())
}

func TestTheGiftOpensNoArtsToAMagus(t *testing.T) {
	s := arstest.House(t)
	s.Put("character", "name=Magus gift=yes seasons=yes")
	s.PlanSeason("Magus", 0, "assist", ".with=Salim")
	require.Contains(t, s.Conflicts("extract", ""), "Magus does not have Solomonic Alchemy")
}

func TestADisasterWarpsAnAssistantWhoIsNoSahir(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("character", "name=Bo seasons=yes virtues=Solomonic Alchemy")
	s.PlanSeason("Bo", 0, "assist", ".with=Salim")
	require.Equal(t, "28 · Disaster", s.Work("invent", ".naranj=Fire .experiment=Travel", 1, 9, 0, 0))
	require.Equal(t, "1", s.Flat("Bo", "warping-points"))
}
