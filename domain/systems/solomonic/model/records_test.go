package model_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/library"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestTypingAScorePostsTheDifference(t *testing.T) {
	saga := arstest.Pair(t)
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
	require.Equal(t,
		"[{1 Spring 1220 55 Opening balance} {6 Spring 1220 4 A book} {6 Spring 1220 7 Adjusted by the GM}]",
		fmt.Sprint(arstest.Arkhaman(saga).Arts[0]))
}

func TestVirtuesAndFlawsChangeTheTotals(t *testing.T) {
	bonus := func(virtues string) float64 {
		saga := arstest.Pair(t)
		saga.Put("place", "name=Glade realm=faerie aura=4")
		saga.Change("Arkhaman", "place=Glade virtues="+virtues)
		return saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat").Roll(6).Progress.Values["total"]
	}
	for virtues, want := range map[string]float64{
		`[]`: 20, `["Puissant (Sihr)"]`: 22, `["Puissant Sihr Lore"]`: 20,
		`["Yatu Magic"]`: 22, `["Deficient Technique (Sihr)"]`: 10,
		`[{"name":"Odd","modifies":"Summoning","by":-3},{"name":"Odder","modifies":"Casting","by":9},{"name":"Lucky","modifies":"Every roll","by":1}]`: 18,
	} {
		require.Equal(t, want, bonus(virtues), virtues)
	}
}

func TestTheLibraryHasTheBooksFiftySamples(t *testing.T) {
	starters, err := library.Starters(campaigntest.Files().World, model.NaranjKind)
	require.NoError(t, err)
	var levels []int
	rituals := 0
	for _, rec := range starters {
		naranj := rec.(*model.Naranj)
		require.Empty(t, record.Validate(naranj, record.Nowhere{}), naranj.Name)
		if levels = append(levels, naranj.Level); naranj.Sort == model.Ritual {
			rituals++
		}
	}
	// Art by art, in the book's order. A General sample stands at a level that the book works out.
	require.Equal(t, []int{
		5, 5, 10, 15, 15, 20, 20, 30, 30, 35, 30, 5, 5, 10, 10,
		15, 20, 25, 25, 30, 10, 20, 20, 20, 20, 60, 15, 25, 30, 40,
		5, 5, 10, 10, 15, 15, 20, 20, 25, 30, 25, 20, 20, 25, 25, 25, 25, 30, 30, 45,
	}, levels)
	require.Equal(t, 24, rituals)
}

func TestTheCreationGuideCountsAndNeverBlocks(t *testing.T) {
	saga := arstest.Pair(t)
	editor, err := editing.Compose(saga.Campaign, model.SahirKind, model.SahirKind.Guides[0].Values...)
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

func TestSpiritsOfTheLibraryAndOfTheGeneratorAreSound(t *testing.T) {
	saga := campaigntest.Empty(t)
	jinn, err := library.Starters(saga.Files.World, model.SpiritKind)
	require.NoError(t, err)
	require.Len(t, jinn, 12)
	_, err = library.Take(saga.Campaign, jinn...)
	require.NoError(t, err)

	for i, keys := range []string{
		"realm=magic might=1", "realm=faerie might=20", "realm=divine might=45 form=Vim", "realm=infernal might=500",
	} {
		order := saga.Order("spirit", fmt.Sprint(keys, " seed=", i))
		again, err := order.Records(saga.View())
		require.NoError(t, err)
		made, err := library.Generate(saga.Campaign, order)
		require.NoError(t, err)
		spirit := made[0].(*model.Spirit)
		require.Contains(t, keys, fmt.Sprintf("realm=%s might=%d", spirit.Realm, spirit.Might))
		require.Equal(t, again[0].(*model.Spirit).Powers, spirit.Powers)
		require.Equal(t, again[0].Head().Name, spirit.Name)

		twin, err := order.Records(saga.View())
		require.NoError(t, err)
		require.NotEqual(t, spirit.Name, twin[0].Head().Name)
		require.Empty(t, record.Validate(twin[0], saga.View()))
	}
	saga.Sound()
}

func TestTypedWarpingLeavesCorruptionOwed(t *testing.T) {
	saga := arstest.Pair(t)
	require.Zero(t, arstest.Arkhaman(saga).Owed)
	saga.Change("Arkhaman", "warping.2.amount=15 warping.2.source=Aura")
	require.Equal(t, 1, arstest.Arkhaman(saga).Owed)
	saga.Change("Arkhaman", "warping.2.amount=1")
	require.Zero(t, arstest.Arkhaman(saga).Owed, "a correction takes it back")

	saga.Put("sahir", "name=Late")
	saga.Change("Late", "warping-score=3")
	require.Zero(t, saga.Read[*model.Sahir]("Late").Owed, "an opening balance owes nothing")
}

func TestAGeneralGuidelineHasAFloor(t *testing.T) {
	_, err := editing.Add(
		campaigntest.Empty(t).Campaign, model.NaranjKind, campaigntest.Keys("name=Low guideline=wounding base=2")...,
	)
	require.ErrorContains(t, err, "starts at 5")
}

func TestASummoningSpellIsHiddenWithItsSpirit(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("spirit", "name=Unspeakable hidden=yes")
	spell := saga.Put("naranj", "name=Unspeakable come sort=summoning spirit=Unspeakable")
	_, err := pages.Of(saga.Campaign, spell, sheet.Players)
	require.ErrorIs(t, err, secrets.ErrHidden)
	require.NotContains(t,
		string(saga.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data), "Unspeakable")

	saga.Change("Unspeakable come", "sort=formulaic")
	_, err = pages.Of(saga.Campaign, spell, sheet.Players)
	require.NoError(t, err, "a spirit that is left over from another sort hides nothing")
}

func TestWorkedScores(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("sahir", "name=A art-experience.summoning=54 art-experience.travel=55 abilities.Bargain.experience=55")
	sahir := arstest.Show(t, saga, "A")
	require.Equal(t, []int{9, 10, 4}, []int{sahir.Arts["summoning"], sahir.Arts["travel"], sahir.Abilities[0].Score})
}

func TestWorkedPrintedTotals(t *testing.T) {
	sahir := arstest.Show(t, arstest.Pair(t), "Arkhaman")
	require.Subset(t, sahir.Totals, map[string]int{"summoning": 12, "astrology": 7, "storytelling": 7, "travel": 14})
	require.Equal(t, 2, sahir.WarpingScore)
	require.Equal(t, map[string]int{
		"alchemy": 0, "astrology": 1, "physic": 0, "storytelling": 1, "travel": 2,
	}, sahir.Defense)
}

func TestWorkedLevels(t *testing.T) {
	saga := campaigntest.Empty(t)
	for keys, want := range map[string]int{
		"guideline=simple-purify extra=2":            5,
		"guideline=simple-principal parameter=Major": 15,
		"guideline=heal-one parameter=Mighty":        30,
	} {
		naranj, err := saga.Get(saga.Put("naranj", "name=N "+keys))
		require.NoError(t, err)
		require.Equal(t, want, naranj.(*model.Naranj).Level, keys)
	}
}

func TestARitualDoesNotOutliveItsSpirit(t *testing.T) {
	saga := arstest.Served(t)
	saga.Change("Arkhaman", `effects=[{"name":"Sleep","spirit":"Kharrat"}]`)
	require.ErrorContains(t, editing.Set(saga.Campaign, saga.ID("Arkhaman"), campaigntest.Keys("spirits=[]")...),
		"Sleep is maintained by Kharrat")
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Kharrat"), true))
	require.Empty(t, arstest.Arkhaman(saga).Effects)
}

func TestWorkedAffinity(t *testing.T) {
	who := &model.Sahir{}
	who.Virtues = ars.Virtues{{Name: "Affinity with Solomonic Physic"}}
	points := who.WithAffinity("Physic", 9) + who.WithAffinity("Physic", 9)
	require.Equal(t, []int{28, 7}, []int{points, ars.ArtScale.Score(points)})
	require.Equal(t, 9, who.WithAffinity("Travel", 9))
}
