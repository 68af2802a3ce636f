package solomonic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

func TestWorkedLabTotal(t *testing.T) {
	lab := func(keys string) ritual.Progress { return campaigntest.Rehearse(t, solomonic.Reckoning, keys).Progress }
	worked := campaigntest.Rehearse(t, solomonic.Reckoning, "intelligence=2,1,-1 ability=3,2,4 art=10 strength=4 aura=3 days-missed=10,10,14 level=15")
	require.Equal(t, solomonic.Works, worked.Progress.Outcome)
	require.Equal(t, map[string]float64{"lab-total": 22, "seasons-to-invent": 3, "lesser-binding-level": 11, "vis-extracted": 2}, worked.Progress.Values)
	require.Equal(t, -6.0, worked.Progress.Steps[0].Totals[0].Terms[6].Value)

	require.Equal(t, 28.0, lab("intelligence=2,1,-1 ability=3,2,4 art=10 strength=4 aura=3 days-missed=0,0,30").Values["lab-total"], "one may miss all 30")
	require.Equal(t, 12.0, lab("intelligence=2,9 art=10 days-missed=0,69").Values["lab-total"], "9 days of work is no part")
	require.NotContains(t, lab("art=15 level=15").Values, "seasons-to-invent")
	require.Equal(t, solomonic.Works, lab("art=12 days-missed=11").Outcome)
	require.Equal(t, solomonic.Fails, lab("art=11 days-missed=11").Outcome)
	require.Equal(t, 2.0, lab("art=2 ability=40").Values["vis-extracted"], "the vis limit")
	require.ErrorContains(t, campaigntest.Rehearse(t, solomonic.Reckoning, "intelligence=1,2 ability=3").Ready(), "1 figure for 2 participants")
}

func TestExtractingRemovingAndTransferringVis(t *testing.T) {
	s := house(t)
	require.Equal(t, "30 · +3 Vim", s.work("extract", ".object=alum"))
	require.Equal(t, "23", s.flat("Salim", "vis-held.Vim"))
	require.Equal(t, "122", s.totals("Salim")["art 1"], "and exposure")

	s.Put("spirit", "name=Ghul might=10 form=Corpus realm=faerie")
	require.Contains(t, s.objects("remove", ".spirit=Ghul"), "grave offence")
	require.Equal(t, "30 · +6 Corpus", s.work("remove", ".spirit=Ghul .willing=yes"))
	require.Equal(t, "30 · +4 Corpus", s.work("remove", ".spirit=Ghul .willing=yes"), "no more than it has")
	require.Zero(t, s.spirit("Ghul").Might)

	require.Equal(t, "30 · 15 moved", s.work("transfer", ".art=Terram .object=A Stone .into=a cup, a ring"))
	vis := s.sahir("Salim").Vis
	require.Equal(t, "15", s.flat("Salim", "vis-held.Terram"), "the other 5 are lost")
	require.Equal(t, []int{-20, 8, 7}, []int{vis[len(vis)-3].Pawns, vis[len(vis)-2].Pawns, vis[len(vis)-1].Pawns})

	s.Change("House", "aura=0")
	require.Contains(t, s.objects("extract", ""), "stands in none")
}

func TestALaboratoryIsSetUpAndPenalisesOtherFields(t *testing.T) {
	s := house(t)
	s.Change("Furnace", "ready=no fields=")
	require.Contains(t, s.objects("extract", ""), "Furnace has not been set up")
	s.work("set-up", "")
	require.Equal(t, `["Area Lore","Artes Liberales","Philosophiae","Realm Lore"]`, s.flat("Furnace", "fields"))
	s.plan("Salim", 0, "al-iksir", "")
	require.Equal(t, 3+15+2+4+3-3.0, s.cell("Salim", 0).Total.Value)
}

func TestConnectionsAreFixedAndTransferred(t *testing.T) {
	s := house(t)
	s.Put("arcane-connection", "name=Hair holder=Salim target=Sakhr lasts=months expires=50 Summer 1220")
	s.work("fix", ".connection=Hair")
	require.Equal(t, []string{`"indefinite"`, `""`}, []string{s.flat("Hair", "lasts"), s.flat("Hair", "expires")})
	s.work("transfer-connection", ".connection=Hair .into=Ring")
	require.Equal(t, s.flat("Hair", "target"), s.flat("Ring", "target"))
	require.Equal(t, "18", s.flat("Salim", "vis-held.Vim"))
	s.Change("Salim", "arts.astrology=0")
	require.Contains(t, s.objects("transfer-connection", ".connection=Hair .into=Cup"), "the limit is 0")
}

func TestInventionGathersPointsOverSeasons(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=22")
	s.plan("Salim", 0, "invent", ".naranj=Fire")
	require.Equal(t, "2 more seasons", s.cell("Salim", 0).Outlook())
	s.plan("Salim", 1, "invent", ".naranj=Fire")
	s.plan("Salim", 3, "invent", ".naranj=Fire")
	s.plan("Salim", 4, "invent", ".naranj=Fire")
	require.Equal(t, "30 · 8 of 22 ends Winter 1220", s.cell("Salim", 0).Figures()+" "+s.cell("Salim", 0).Outlook())
	require.Equal(t, []string{"Salim knows Fire already."}, s.cell("Salim", 4).Objections)
	for range 4 {
		s.book()
	}
	require.Equal(t, "yes", s.totals("Salim")["knows Fire"])
	require.Equal(t, "false", s.flat("Notes on Fire", "written-up"))
}

func TestLabTextsAreWrittenCopiedAndUsed(t *testing.T) {
	s := house(t)
	s.Put("library", "name=Shelf")
	for name, level := range map[string]int{"A": 10, "B": 20, "C": 35, "Long": 95} {
		s.Put("naranj", fmt.Sprintf("name=%s art=alchemy level=%d", name, level))
		s.Put("lab-text", fmt.Sprintf("name=T%s naranj=%[1]s holder=Shelf", name))
	}
	require.Contains(t, s.objects("invent", ".naranj=C"), "The lab total is 30, and the work needs 35")
	require.Equal(t, "30 · Invented · Invented", s.work("invent", ".naranj=A activities.2.activity=invent activities.2.naranj=B"))
	s.Change("Salim", "naranjs.3.naranj=Long")
	require.Equal(t, "Written · Falls short", s.work("write", ".naranj=Long activities.2.activity=write activities.2.naranj=A"), "Arabic 5 writes 100 levels")
	require.Equal(t, "Copied · Falls short", s.work("copy", ".naranj=C .holder=Shelf activities.2.activity=copy activities.2.naranj=C"), "Scribe 1 copies 60")
	require.Equal(t, s.flat("TC", "holder"), s.flat("Text of C", "holder"))

	s.Put("sahir", "name=Other seasons=no")
	s.Put("naranj", "name=D art=alchemy level=25")
	s.Put("lab-text", "name=TD naranj=D author=Other holder=Shelf written-up=no")
	require.Equal(t, "30 · 5 of 25", s.work("invent", ".naranj=D"), "another's notes are no use")
}

func TestSummoningSpellsNeedAWayToTheSpirit(t *testing.T) {
	s := house(t)
	s.Put("spirit", "name=Far might=20")
	s.Put("naranj", "name=Call sort=summoning spirit=Far")
	require.Contains(t, s.objects("invent", ".naranj=Call"), "needs Far present or an Arcane Connection")
	s.Put("arcane-connection", "name=Hair holder=Salim target=Far")
	require.Equal(t, "23 · 3 of 20", s.work("invent", ".naranj=Call"))
	require.Equal(t, "23 · Invented", s.work("invent", ".naranj=Call .true-name=yes"))
}

func TestSeveralActivitiesShareTheLowestTotal(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("arcane-connection", "name=Hair target=Sakhr lasts=years")
	// Astrology gives 23, less levels 10 and 5, shared between two.
	require.Equal(t, "23 · 4 of 10 · Fixed", s.work("invent", ".naranj=Fire activities.2.activity=fix activities.2.connection=Hair"))
	require.Contains(t, s.objects("extract", "activities.2.activity=work"), "cannot share a season")
}

func TestATeamAddsUpAndNeedsLeadership(t *testing.T) {
	s := house(t)
	for _, name := range []string{"Ann", "Bo"} {
		s.Put("sahir", "name="+name+" characteristics.int=1 arts.alchemy=3 abilities.Philosophiae=2")
		s.plan(name, 0, "assist", ".with=Salim days-missed=17")
	}
	s.plan("Salim", 0, "extract", "")
	require.Equal(t, []string{"A team of 3 needs Leadership 2, and its best is 1."}, s.cell("Salim", 0).Objections, "Storytelling 8 gives 1")
	require.NotEmpty(t, s.cell("Ann", 0).Objections)
	s.Change("Bo", "abilities.Leadership=2")
	require.Equal(t, 30+3+3-6.0, s.cell("Salim", 0).Total.Value)
	s.Change("Bo", "art-experience.alchemy=")
	require.Equal(t, []string{"Bo does not have Solomonic Alchemy."}, s.cell("Salim", 0).Objections)
}

func TestTheUnGiftedCapAndADeficiency(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=25")
	s.Change("Salim", "gift=no virtues=Deficient Alchemy")
	require.Contains(t, s.objects("invent", ".naranj=Fire"), "can work up to level 20")
	require.Equal(t, "15 · +1 Vim", s.work("extract", ""))
}

func TestNaranjsAreTaughtUpToTheTeachersTotal(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=A art=alchemy level=15")
	s.Put("naranj", "name=B art=astrology level=10")
	s.Change("Salim", `naranjs=["A","B"] virtues.2.name=Puissant Alchemy`)
	s.Put("sahir", "name=Ann gift=yes")
	s.plan("Ann", 0, "learn", ".naranj=A .with=Salim activities.2.activity=learn activities.2.naranj=B activities.2.with=Salim")
	require.Equal(t, "29 · Learnt · Learnt", s.cell("Ann", 0).Figures())
	s.plan("Salim", 0, "extract", "")
	require.Contains(t, s.cell("Ann", 0).Objections[0], "Salim has other plans")
}

func TestSeekingScouringAndWarding(t *testing.T) {
	s := house(t)
	s.Put("arcane-connection", "name=Reed target=House")
	require.Equal(t, "21 · Up to Might 10", s.work("scour", ".connection=Reed .art=Ignem"))
	require.Equal(t, []string{"10", `"Ignem"`}, []string{s.flat("A spirit from House", "might"), s.flat("A spirit from House", "form")})
	require.EqualValues(t, "captive", s.sahir("Salim").Spirits[1].Hold)

	s.plan("Salim", 0, "seek", ".connection=Reed .art=Ignem")
	s.Session("solomonic.season", "").Fill("now", "name=Nar might=21 realm=infernal").Book()
	require.Equal(t, []string{"21", "8"}, []string{s.flat("Nar", "might"), s.flat("Salim", "vis-held.Ignem")})

	require.Contains(t, s.objects("ward", ""), "A ward of Might 11 would stop the most")
	require.Equal(t, "26 · Might 11", s.work("ward", ".text=the gate .might=11"))
	require.Equal(t, fmt.Sprint(20+3+3-11), s.flat("Ward on the gate, Autumn 1220", "penetration"))
}

func TestAlIksirSpendsBothTables(t *testing.T) {
	s := house(t)
	s.Change("Salim", `age=30 characteristics.sta=-2 declined.sta=1 aging=[{"characteristic":"qik","points":1}] characteristics.qik=2`)
	s.plan("Salim", 0, "al-iksir", "")
	p := s.Session("solomonic.season", "") // a total of 27 gives 5 points
	p.Choose("raise-sta").Choose("point-qik").Choose("age").Choose("looks")
	p.Fill("memories", "ability=Arabic").Roll(7).Fill("trait", "name=Stony").Choose("warping").Roll(9, 2).Choose("warping").Roll(9, 2).Book()
	salim := s.sahir("Salim")
	require.Equal(t, []int{28, 18, -1}, []int{salim.Age, salim.ApparentAge.OrInt(0), salim.Characteristics[5]})
	require.Subset(t, s.totals("Salim"), map[string]string{"Arabic": "68", "warping-points": "4"})
	require.Equal(t, []solomonic.Trait{{Name: "Stony", Score: 3}}, salim.Traits)
	require.Equal(t, []string{"15", "15"}, []string{s.flat("Salim", "vis-held.Terram"), s.flat("Sakhr", "might")})
	require.Empty(t, salim.Spirits, "the spirit goes free")

	s.plan("Salim", 2, "idle", "")
	s.book()
	s.book()
	s.book(2) // he ages although he is 29
	require.Equal(t, 15, s.spirit("Sakhr").Might, "no point returns within a year")
}

func TestOpeningTheArts(t *testing.T) {
	s := house(t)
	s.Put("sahir", "name=Ann gift=yes unopened=yes arts.summoning=1")
	require.Contains(t, s.objects("open-arts", ".student=Ann .powers=2 .opened=yes"), "needs 28")
	require.Equal(t, "26 · Opened", s.work("open-arts", ".student=Ann .powers=1 .opened=yes"))
	require.False(t, s.sahir("Ann").Unopened)
	require.Equal(t, solomonic.Virtues{{Name: "Deficient Physic"}}, s.sahir("Ann").Virtues)
}

func TestWorkedInitiation(t *testing.T) {
	for total, want := range map[int]struct {
		pawns int
		flaw  solomonic.Weight
	}{15: {7, solomonic.MajorFlaw}, 25: {12, solomonic.MinorFlaw}, 30: {15, solomonic.MajorVirtue}} {
		s := house(t)
		s.Change("Salim", "arts.travel=15")
		s.Put("sahir", "name=Ann")
		require.Contains(t, s.objects("initiate", ".student=Ann .subject=Alchemy"), "The Opening Total is 14")
		s.work("initiate", fmt.Sprint(".student=Ann .subject=Alchemy modifier=", 2*total-29))
		ann := s.sahir("Ann")
		require.Equal(t, []string{fmt.Sprint(20 - want.pawns), "2"}, []string{s.flat("Salim", "vis-held.Terram"), s.flat("Ann", "warping-points")})
		require.Equal(t, 20-want.pawns, s.spirit("Sakhr").Might)
		require.Equal(t, "Solomonic Alchemy", ann.Virtues[0].Name)
		require.Equal(t, want.flaw, ann.Virtues[len(ann.Virtues)-1].Weight)
	}
}

func TestAMagusInitiatesOnHisOwnLabTotal(t *testing.T) {
	s := house(t)
	s.Put("spirit", "name=Guide might=20")
	s.Put("character", `name=Magus seasons=yes virtues=["Hermetic Realm Initiation","Second Sight"] vis=[{"art":"Vim","pawns":15}]`)
	s.plan("Magus", 0, "initiate", ".student=Salim .subject=Second Sight .own-total=60 spirit=Guide")
	s.book()
	require.Equal(t, "60 · Initiated at 30", s.cell("Magus", -1).Figures())
	require.Len(t, s.Saga.Read[*solomonic.Character]("Magus").Vis, 2)
	require.Equal(t, 5, s.spirit("Guide").Might)
}

func TestAnExperimentLeadsToABreakthrough(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=15")
	s.Change("Salim", `virtues.2.name=Inventive Genius research=[{"toward":"Solomonic Devices","amount":27}]`)
	// Astrology 10 stands in for Alchemy, with +6 and a die of 4. Then 7 + 2 for Astrology + 3 makes 12.
	require.Equal(t, "35 · A discovery", s.work("invent", ".naranj=Fire .experiment=Astrology", 4, 7))
	require.Equal(t, "35 · Not stabilised", s.work("stabilise", ".naranj=Fire", 4, 0, 5))
	require.Equal(t, "35 · Breakthrough", s.work("stabilise", ".naranj=Fire", 4, 2, 1))
	require.Equal(t, "2", s.flat("Salim", "warping-points"), "magnitude 3, less the die")
	require.Equal(t, "Solomonic Devices", s.sahir("Salim").Virtues[2].Name)
}

func TestATeamsExperimentAndADisaster(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("sahir", "name=Ann arts.alchemy=1")
	experiment := func(faces ...int) string {
		s.plan("Ann", 0, "assist", ".with=Salim")
		return s.work("invent", ".naranj=Fire .experiment=Travel", faces...)
	}
	require.Equal(t, "28 · Disaster", experiment(1, 9, 0, 0))
	require.NotContains(t, s.totals("Salim"), "project Fire")
	require.Equal(t, "1", s.flat("Ann", "warping-points"))
	require.Equal(t, "28 · Invented", experiment(1, 9, 1, 6), "Ann's 12 is 10, for the two of them")
}
