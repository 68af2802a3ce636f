package solomonic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

func TestTypingAScorePostsTheDifference(t *testing.T) {
	saga := pair(t)
	saga.Change("campaign", "date=+5")
	saga.Change("Arkhaman", "art-experience.summoning.2.amount=4 art-experience.summoning.2.source=A book")
	editor, err := editing.Edit(saga.Campaign, saga.ID("Arkhaman"))
	require.NoError(t, err)
	for _, typed := range []string{"", "1", "10"} {
		editor.Type("arts.summoning", typed)
	}
	require.False(t, editor.Touched(), "the same score keeps its spare experience")

	editor.Type("arts.summoning", "1")
	editor.Type("arts.summoning", "11")
	_, err = editor.Save()
	require.NoError(t, err)
	require.Equal(t, "[{1 Spring 1220 55 Opening balance} {6 Spring 1220 4 A book} {6 Spring 1220 7 Adjusted by the GM}]", fmt.Sprint(arkhaman(saga).Arts[0]))
}

func TestVirtuesAndFlawsChangeTheTotals(t *testing.T) {
	bonus := func(virtues string) float64 {
		saga := pair(t)
		saga.Put("place", "name=Glade realm=faerie aura=4")
		saga.Change("Arkhaman", "place=Glade virtues="+virtues)
		return saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat").Roll(6).Progress.Values["total"]
	}
	for virtues, want := range map[string]float64{
		`[]`: 20, `["Puissant (Sihr)"]`: 22, `["Puissant Sihr Lore"]`: 20, `["Yatu Magic"]`: 22, `["Deficient Technique (Sihr)"]`: 10,
		`[{"name":"Odd","modifies":"Summoning","by":-3},{"name":"Odder","modifies":"Casting","by":9},{"name":"Lucky","modifies":"Every roll","by":1}]`: 18,
	} {
		require.Equal(t, want, bonus(virtues), virtues)
	}
}

func TestVisMovesWithItsObjectAndNeverGoesBelowZero(t *testing.T) {
	saga := pair(t)
	saga.Put("vis-store", "name=Chest")
	saga.Play("solomonic.vis", "to=Arkhaman art=Ignem pawns=3 realm=infernal object=ash")
	saga.Play("solomonic.vis", "from=Arkhaman to=Chest art=Ignem pawns=13 reason=A tithe")
	chest := saga.Read[*solomonic.Store]("Chest")
	require.Equal(t, "[{Ignem 12 coals magic A tithe 1 Spring 1220} {Ignem 1 ash infernal A tithe 1 Spring 1220}]", fmt.Sprint(chest.Vis))

	require.ErrorContains(t, editing.Set(saga.Campaign, chest.ID, campaigntest.Keys("vis.3.art=Ignem vis.3.pawns=-14")...), "Ignem would stand at −1")
	p := saga.Session("solomonic.vis", "from=Arkhaman art=Ignem pawns=5")
	require.ErrorContains(t, p.Ready(), "has 2 pawns of Ignem")
	require.NoError(t, p.Overrule())
	p.Book()
	require.NotContains(t, show(t, saga, "Arkhaman").Vis, "Ignem")

	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=2 vis-from=Chest", 5)
	require.Equal(t, 11, show(t, saga, "Chest").Vis["Ignem"])
}

func TestTheLibraryHasTheBooksFiftySamples(t *testing.T) {
	starters, err := library.Starters(campaigntest.Files().World, solomonic.NaranjKind)
	require.NoError(t, err)
	var levels []int
	rituals := 0
	for _, rec := range starters {
		naranj := rec.(*solomonic.Naranj)
		require.Empty(t, record.Validate(naranj, record.Nowhere{}), naranj.Name)
		if levels = append(levels, naranj.Level); naranj.Sort == solomonic.Ritual {
			rituals++
		}
	}
	// Art by art, in the book's order. A General sample stands at a level that the book works out.
	require.Equal(t, []int{
		5, 5, 10, 15, 15, 20, 20, 30, 30, 35, 30, 5, 5, 10, 10, 15, 20, 25, 25, 30, 10, 20, 20, 20, 20, 60, 15, 25, 30, 40,
		5, 5, 10, 10, 15, 15, 20, 20, 25, 30, 25, 20, 20, 25, 25, 25, 25, 30, 30, 45,
	}, levels)
	require.Equal(t, 24, rituals)
}

func TestTheCreationGuideCountsAndNeverBlocks(t *testing.T) {
	saga := pair(t)
	editor, err := editing.Compose(saga.Campaign, solomonic.SahirKind, solomonic.SahirKind.Guides[0].Values...)
	require.NoError(t, err)
	left := func(keys string) string {
		require.NoError(t, record.Assign(editor.Form, editor.View(), campaigntest.Keys(keys)...))
		return editor.Advice().Sections[0].Blocks[0].(sheet.Facts)[2].Value.Text
	}
	// 45, then 10 years at 15 and 10 at 25. The native language is free.
	require.Equal(t, "445", left("name=Layla"))
	require.Equal(t, "545", left("virtues.3=Wealthy"))
	require.Equal(t, "295", left("virtues.3=Poor"))
	require.Equal(t, "175", left("arts.summoning=10 abilities.Bargain=3 naranjs=Sleep lab-seasons=2"))
	require.Equal(t, "193", left("virtues.4=Affinity with Sihr"))
	require.Contains(t, fmt.Sprint(editor.Advice()), "Sleep is level 15, over the limit of 10")

	require.Equal(t, "−272", left("arts.travel=30"))
	_, err = editor.Save()
	require.NoError(t, err)
}

func TestRestAndTheNight(t *testing.T) {
	saga := pair(t)
	saga.Change("Arkhaman", `fatigue=2 long-fatigue=2 wounds=["Light","Medium"]`)
	require.Equal(t, -5-1-3, show(t, saga, "Arkhaman").Penalty)
	saga.Play("solomonic.rest", "who=Arkhaman minutes=89")
	require.Equal(t, 1, arkhaman(saga).Fatigue, "Dazed takes 60 minutes, and Tired 30 more")
	saga.Change("campaign", "date=+1")
	require.Equal(t, []int{0, 1}, []int{arkhaman(saga).Fatigue, arkhaman(saga).LongFatigue})
	require.Equal(t, 222.0, campaigntest.Rehearse(t, solomonic.Resting, "fatigue=5").Progress.Values["minutes"])
}

func TestRecovery(t *testing.T) {
	saga := pair(t)
	saga.Change("Arkhaman", "wounds=Medium")
	require.ErrorContains(t, saga.Begin("solomonic.recover", "who=Arkhaman").Ready(), "on 31 Spring 1220")
	for _, step := range []struct {
		face int
		want string
	}{{6, "Medium"}, {9, "Light"}, {3, "Medium"}} {
		saga.Change("campaign", "date=+30")
		saga.Play("solomonic.recover", "who=Arkhaman", step.face)
		require.EqualValues(t, step.want, arkhaman(saga).Wounds[0].Severity)
	}
}

func TestAPlainRoll(t *testing.T) {
	saga := pair(t)
	p := saga.Session("solomonic.roll", "who=Arkhaman characteristic=com ability=bargain specialty=yes for=social ease=12")
	require.Equal(t, []float64{1 + 3 + 1 + 1, 1}, []float64{p.Figure("Modifiers"), p.Figure("Botch dice")})
	require.Equal(t, "failure", string(p.Roll(3).Progress.Outcome))
	require.Equal(t, "success", string(p.Accept("roll-confidence-1", "").Progress.Outcome))
	p.Book()
	require.Equal(t, 2, arkhaman(saga).ConfidencePoints)

	require.Equal(t, 4.0, saga.Session("solomonic.roll", "who=Arkhaman ability=Swim").Figure("Botch dice"))
	require.InDelta(t, 0.2, campaigntest.Rehearse(t, solomonic.Rolling, "simple=yes ease=9").Odds()["success"], 1e-12)
}
