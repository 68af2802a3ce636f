package lab_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/seasons"
	"khatam/domain/editing"
	"khatam/domain/systems/solomonic/lab"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestATeamFailsByEachWorkersOwnPenalty(t *testing.T) {
	p := campaigntest.Rehearse(t, lab.Calculating, "days-missed=14,14,14 art=28").Rest()
	require.Equal(t, lab.Works, p.Progress.Outcome)
	require.Equal(t, 16.0, p.Progress.Values["lab-total"])
	require.Equal(t, lab.Fails, campaigntest.Rehearse(t, lab.Calculating, "days-missed=14,14,14 art=17").Rest().Progress.Outcome)
}

func TestVirtuesInTheLaboratory(t *testing.T) {
	const plain = 30 // Int 3, Alchemy 15, Philosophiae 5, Strength 4 and the aura 3
	for keys, want := range map[[2]string]float64{
		{"Adept Laboratory Student", ""}: plain + 6,
		{"Adept Laboratory Student", "modifier=6 modifier-for=Adept Laboratory Student"}: plain + 6,
		{"Weak Scholar", ""}:                                          plain - 6,
		{"Inventive Genius", ""}:                                      plain,
		{"Minor Magical Focus (gold)", ""}:                            plain,
		{"Minor Magical Focus (gold)", "virtues=Minor Magical Focus"}: plain + 15,
	} {
		s := arstest.House(t)
		s.Change("Salim", "virtues.2.name="+keys[0])
		s.Put("naranj", "name=Gild level=15")
		s.Put("lab-text", "name=Text naranj=Gild")
		s.PlanSeason("Salim", 0, "invent", ".naranj=Gild "+keys[1])
		require.Equal(t, want, s.Cell("Salim", 0).Total.Value, keys)
	}
}

func TestBindingLeavesATextThatMakesTheNextOneQuick(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Gild level=15")
	for _, name := range []string{"Ring", "Cup"} {
		s.Put("binding", "name="+name+` sort=lesser effects=[{"naranj":"Gild"}]`)
	}
	require.Contains(t, s.Conflicts("bind", ".binding=Ring modifier=-10"), "the work needs 30")
	require.Equal(t, "30 · Bound", s.Work("bind", ".binding=Ring"))
	require.Equal(t, "20 · Bound", s.Work("bind", ".binding=Cup modifier=-10"))
	s.PlanSeason("Salim", 0, "invent", ".naranj=Gild modifier=-10")
	require.Equal(t, "5 of 15", s.Cell("Salim", 0).Line, "those notes do not teach the naranj")
}

func TestWhatRulesLabWorkOut(t *testing.T) {
	s := arstest.House(t)
	s.Put("sahir", "name=Ann gift=yes unopened=yes arts.summoning=1 "+`abilities=[{"name":"Second Sight","score":6}]`)
	s.Change("Salim", "virtues.2.name=The Gift")
	require.Contains(t, s.Conflicts("initiate", ".student=Ann .subject=The Gift"), "only a Major Virtue of the Art of Solomon")
	require.Contains(t, s.Conflicts("open-arts", ".student=Ann modifier=-6"), "The lab total is 20, and the work needs 24")
	require.Contains(t, s.Conflicts("study-jinni", ".subject=Swim"), "teaches only the summoning art")

	s.Put("naranj", "name=Glow level=5")
	s.Put("binding", `name=Lamp sort=lesser effects=[{"naranj":"Glow","spirit":"Sakhr","stage":"active","ritual":true}]`)
	s.PlanSeason("Salim", 0, "extract", "")
	require.Contains(t, fmt.Sprint(s.Cell("Salim", 0).Objections), "keeps up the ritual of Lamp")
	s.Remedy("Salim", "End the ritual of Lamp")
	require.Empty(t, s.Cell("Salim", 0).Objections)

	s.Change("Salim", "wounds=Medium")
	require.Contains(t, fmt.Sprint(s.Cell("Salim", 0).Objections), "rules out lab work")
}

func TestAKhadimHelpsAgainstTheBaynaOfLabWork(t *testing.T) {
	s := arstest.House(t)
	s.Put("khadim-bond", "name=Bond sahir=Salim spirit=Sakhr safety=1 concentration=1")
	s.PlanSeason("Salim", 0, "al-iksir", ".pawns=1")
	p := s.Session("solomonic.season", "").Choose("age").Choose("warping")
	require.Equal(t, 1.0, p.Figure("Botch dice to avoid it"))
	require.Equal(t, 2.0, p.Figure("Khadim bond: Concentration"))
}

func TestANewPlanIsGivenWhatItNeeds(t *testing.T) {
	s := arstest.House(t)
	s.Change("Salim", "spirits= vis=")
	s.Change("Sakhr", "companion=")
	s.Change("Furnace", "keeper=")
	s.Put("vis-store", `name=Chest vis=[{"art":"Ignem","pawns":9}]`)
	s.Put("spirit", "name=Wisp might=5 form=Ignem")
	for _, spirit := range []string{"Sakhr", "Wisp"} {
		s.Put("arcane-connection", "name=To "+spirit+" holder=Salim target="+spirit)
	}
	require.NotEmpty(t, s.Conflicts("extract", ""))
	require.NoError(t, editing.PlanSeason(s.Campaign, seasons.Rules, "", campaigntest.Keys("who=Salim season=Spring 1220 activities=extract")...))
	cell := s.Cell("Salim", 0)
	require.Empty(t, slices.Concat(cell.Objections, cell.Warnings))
	for key, name := range map[string]string{"spirit": "Wisp", "laboratory": "Furnace", "vis-from": "Chest"} {
		require.Contains(t, s.Flat(string(cell.Record), key), string(s.ID(name)))
	}
}

func TestALongProjectSaysWhatWouldShortenIt(t *testing.T) {
	s := arstest.House(t)
	s.Change("Salim", "abilities.Leadership=1")
	s.Put("sahir", "name=Ann gift=yes characteristics.int=2 abilities.Philosophiae=3")
	s.Put("naranj", "name=Gild level=25")
	s.PlanSeason("Salim", 0, "invent", ".naranj=Gild")
	require.Contains(t, fmt.Sprint(s.Cell("Salim", 0).Detail()), "It needs 4 more seasons after this one. A total that is 2 higher")
	s.Remedy("Salim", "Have Ann assist (+5)")
	require.Equal(t, "35 · 10 of 25", s.Cell("Salim", 0).Figures())
}
