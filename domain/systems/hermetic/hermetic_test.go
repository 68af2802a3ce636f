package hermetic_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/checks"
	"khatam/domain/campaign"
	"khatam/domain/exchange"
	"khatam/domain/ritual"
	"khatam/domain/systems/hermetic"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestTheWorkedCastings(t *testing.T) {
	const score = "technique=10 form=8 stamina=1 aura=3 "
	for keys, want := range map[string]ritual.Odds{
		"level=25": {hermetic.Cast: 0.8, hermetic.Strained: 0.19, checks.Botch: 0.01},
		"method=spontaneous level=15 botch-dice=2": {hermetic.Cast: 0.28, hermetic.Failed: 0.701, checks.Botch: 0.019},
		"level=35 calm=yes":                        {hermetic.Strained: 0.8, hermetic.Failed: 0.2},
		"method=non-fatiguing level=4":             {hermetic.Cast: 1},
		"method=non-fatiguing level=5":             {hermetic.Failed: 1},
	} {
		assert.InDeltaMapValues(t, want, campaigntest.Rehearse(t, hermetic.Casting, score+keys).Odds(), 1e-9, keys)
	}
}

func TestWhatACastingCosts(t *testing.T) {
	for keys, want := range map[string][2]float64{
		"level=25": {25, 0}, "level=26": {25, 1}, "level=40": {25, 1}, "level=5 method=spontaneous": {12, 1},
		"level=20 encumbrance=2 words=Quiet gestures=Exaggerated": {19, 1}, "level=5 method=spontaneous fast=yes": {7, 1},
		"level=30 method=ritual lore=5": {30, 1}, "level=35 method=ritual lore=5": {30, 2}, "level=40 method=ritual lore=5": {30, 3},
		"level=45 method=ritual lore=5": {30, 4}, "level=46 method=ritual lore=5": {30, 5},
	} {
		values := campaigntest.Rehearse(t, hermetic.Casting, "technique=10 form=10 "+keys).Rest(5).Progress.Values
		assert.Equal(t, want, [2]float64{values["total"], values["fatigue-lost"]}, keys)
	}
}

func TestTheWorkedLabTotals(t *testing.T) {
	for level, seasons := range map[string]float64{"20": 4, "13": 2, "12": 1} {
		p := campaigntest.Rehearse(t, hermetic.Calculating, "technique=5 form=5 intelligence=5 magic-theory=5 aura=5 level="+level)
		require.Equal(t, map[string]float64{"lab-total": 25, "seasons-to-invent": seasons}, p.Progress.Values)
	}
	require.Equal(t, hermetic.Fails, campaigntest.Rehearse(t, hermetic.Calculating, "technique=20 level=20").Progress.Outcome)
}

func TestTheWorkedTwilight(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{hermetic.Avoided: 0.092978, hermetic.Comprehended: 0.265664, hermetic.Uncomprehended: 0.641358},
		campaigntest.Rehearse(t, hermetic.Twilight, "stamina=0 concentration=3 vim=8 intelligence=3 warping-points=124 gained=2 aura=4").Odds(), 1e-6)
}

// tower has Salim the sahir, and a magus whose Creo Ignem lab total is 10 + 8 + 3 + 4 + 3.
func tower(t *testing.T) arstest.Saga {
	s := arstest.House(t)
	s.Put("magus", `name=Darius place=House age=40 characteristics.int=3 arts.Creo=10 arts.Ignem=8 arts.Vim=8 arts.Corpus=5 arts.Rego=2 spells=Pilum of Fire
		abilities=[{"name":"Magic Theory","score":4},{"name":"Concentration","score":3},{"name":"Parma Magica","score":2},{"name":"Arabic","score":4},{"name":"Artes Liberales","score":1}]
		vis=[{"art":"Ignem","pawns":10},{"art":"Vim","pawns":20}]`)
	s.Change("Salim", "seasons=no")
	return s
}

// work books Darius's next season, and gives the cell's figures.
func work(s arstest.Saga, activity, keys string, faces ...int) string {
	s.TB.Helper()
	s.PlanSeason("Darius", 0, activity, keys)
	require.Empty(s.TB, s.Cell("Darius", 0).Objections)
	s.BookSeason(faces...)
	return s.Cell("Darius", -1).Figures()
}

func darius(s arstest.Saga) *hermetic.Magus { return s.Read[*hermetic.Magus]("Darius") }

func TestRequisitesFocusAndMastery(t *testing.T) {
	s := tower(t)
	score := func(keys string) float64 {
		return s.Session("hermetic.cast", "magus=Darius level=5 "+keys).Figure("Casting Score")
	}
	require.Equal(t, 10+8+3.0, score("spell=Pilum of Fire"))
	require.Equal(t, 2+5+3.0, score("arts=Cr(Re)Ig(Co)"))
	s.Change("Darius", `virtues=["Minor Magical Focus (fire)","Puissant Ignem"] spells.1.mastery=2`)
	require.Equal(t, 10+11+3+2+10.0, score("spell=Pilum of Fire virtues=Minor Magical Focus"))
	require.Equal(t, 1.0, s.Session("hermetic.cast", "magus=Darius spell=Pilum of Fire vis.Ignem=2").Figure("Botch dice"))
	require.ErrorContains(t, s.Begin("hermetic.cast", "magus=Darius spell=Pilum of Fire vis.Ignem=9").Ready(), "the score in that Art")
}

func TestAMagusAndASahirCastAtEachOther(t *testing.T) {
	s := tower(t)
	told := s.Play("hermetic.cast", "magus=Darius spell=Pilum of Fire target=Salim", 5, 2, 4).Headline()
	// 15 + 2 against 4 and the 3 that Alchemy 15 gives.
	require.Equal(t, "Darius casts Pilum of Fire. Salim takes a Medium wound.", told)
	require.Equal(t, checks.Resisted, s.Play("hermetic.cast", "magus=Darius spell=Pilum of Fire target=Sakhr", 9).Progress.Outcome)
	s.Put("naranj", "name=Ash art=alchemy level=5 suits=Ignem")
	s.Change("Salim", "naranjs=Ash")
	p := s.Session("solomonic.cast", "sahir=Salim naranj=Ash target=Darius").Rest(5)
	require.Contains(t, p.Story(), "21 against 21", "Might 20, Penetration 3 and the aura, less the level, against Parma 2, Ignem 8 and the aura")
	require.Equal(t, checks.Resisted, p.Progress.Outcome)
}

func TestARitualThatOutrunsHisFatigueWoundsHim(t *testing.T) {
	s := tower(t)
	s.Change("Darius", `fatigue=3 spells=[{"name":"Great fire","technique":"Creo","form":"Ignem","level":35,"ritual":true}]`)
	s.Play("hermetic.cast", "magus=Darius spell=Great fire", 2) // 21 + 1 − 3 + 2 is 14 short, which is four levels
	require.Equal(t, "Medium", darius(s).WoundWords())
	require.Equal(t, 3, darius(s).Vis.Count("Ignem"))
}

func TestTheBooksTwilight(t *testing.T) {
	s := tower(t)
	s.Change("Darius", "warping-points=124")
	p := s.Play("hermetic.cast", "magus=Darius spell=Pilum of Fire botch-dice=2", 0, 0, 0, 6, 5, 7, 5)
	require.Equal(t, hermetic.Uncomprehended, p.Progress.SequelOutcome)
	require.NotContains(t, arstest.ForPlayers(t, s.Saga, "Darius casts Pilum of Fire"), "season")
	require.Contains(t, fmt.Sprint(s.DueSoon()), "returns from Twilight")
	s.PlanSeason("Darius", 0, "extract-vis", "")
	require.Equal(t, "In Twilight", s.Cell("Darius", 0).Title)
	require.ErrorContains(t, s.Begin("hermetic.return", "magus=Darius").Ready(), "until 1 Summer 1220")
	s.BookSeason()
	s.Session("hermetic.return", "magus=Darius scar=Meat rots").Roll(1).Fill("knowledge", "subject=Corpus").Book()
	require.Equal(t, 127, darius(s).Warping.Points())
	corpus, _ := darius(s).FindArt("Corpus")
	require.Equal(t, 15-6, corpus.Experience.Points())
	require.Empty(t, darius(s).Absence())
}

func TestComprehensionShortensATwilight(t *testing.T) {
	s := tower(t)
	s.Change("Darius", "warping-score=7")
	require.Equal(t, 1.0, s.Play("hermetic.twilight", "magus=Darius willing=yes", 9, 2).Progress.Values["days"], "a lead of 3 makes a year a day")
}

func TestAMagusStudies(t *testing.T) {
	s := tower(t)
	s.Put("book", "name=Of Flesh subject=Corpus level=10 quality=10")
	require.Equal(t, "+10 Corpus, to 6", work(s, "read", ".book=Of Flesh"))
	require.Equal(t, "+9 Ignem, to 9", work(s, "study-vis", ".art=Ignem", 6))
	require.Equal(t, 8, darius(s).Vis.Count("Ignem"))
	s.PlanSeason("Darius", 0, "practise", ".subject=Pilum of Fire .points=5")
	require.Empty(t, s.Cell("Darius", 0).Warnings, "a magus has four free seasons")
	require.Contains(t, s.Cell("Darius", 0).Figures(), "+5 Pilum of Fire mastery, to 1")
}

func TestASahirAndAMagusTeachEachOther(t *testing.T) {
	s := tower(t)
	require.Contains(t, work(s, "taught", ".subject=Philosophiae .with=Salim"), "+11 Philosophiae", "14, less 3 for the pupil's Gift")
	s.Change("Salim", "seasons=yes")
	require.Contains(t, s.Conflicts("taught", ".subject=Ignem .with=Darius"), "is a Hermetic Art")
	require.Contains(t, s.Conflicts("extract-vis", ""), "is no magus")
}

func TestInventingAndLearningSpells(t *testing.T) {
	s := tower(t)
	s.Put("spell", "name=Blaze technique=Creo form=Ignem base=5 range=Voice duration=Diameter")
	require.Equal(t, "20", s.Flat("Blaze", "level"))
	require.Equal(t, "28 · 8 of 20", work(s, "invent-spell", ".spell=Blaze"))
	s.Put("character", `name=Boy gift=yes seasons=yes characteristics.int=2 abilities=[{"name":"Magic Theory","score":2}]`)
	s.PlanSeason("Boy", 0, "assist", ".with=Darius")
	require.Equal(t, "32 · Learnt", work(s, "invent-spell", ".spell=Blaze"))

	s.Put("magus", "name=Ann place=House arts.Creo=9 arts.Ignem=8")
	s.PlanSeason("Ann", 0, "learn-spell", ".spell=Blaze .with=Darius")
	require.Equal(t, "Learnt", s.Cell("Ann", 0).Figures())
	s.Change("Ann, Autumn 1220", "activities.1.activity=invent-spell")
	require.Contains(t, s.Cell("Ann", 0).Figures(), "Falls short")
	s.Change("Blaze", "lab-texts.1.holder=")
	require.Equal(t, "20 · Learnt", s.Cell("Ann", 0).Figures(), "with a lab text the total need only reach the level")
}

func TestVisConnectionsAndLongevity(t *testing.T) {
	s := tower(t)
	require.Equal(t, "28 · +3 Vim", work(s, "extract-vis", ""))
	require.Equal(t, "14 · +2 Vim", work(s, "extract-vis", "days-missed=12"))
	s.Put("arcane-connection", "name=Hair lasts=months expires=+30")
	require.Equal(t, "Fixed", work(s, "fix-connection", ".connection=Hair"))
	require.Equal(t, "25 · Aging −5", work(s, "longevity", "", 3))
	require.Equal(t, 20+5-1-8, darius(s).Vis.Count("Vim"))
	require.Equal(t, 1, darius(s).Warping.Points(), "a ritual warps by a point a year")
}

func TestDevices(t *testing.T) {
	s := tower(t)
	s.Put("spell", "name=Spark technique=Creo form=Ignem level=10")
	s.Put("device", `name=Wand effects=[{"spell":"Spark","uses":"24"}]`)
	s.PlanSeason("Darius", 0, "enchant", ".device=Wand")
	require.Contains(t, s.Cell("Darius", 0).Figures(), "Falls short", "28 is under twice 15")
	s.Change("Wand", "effects.1.shape=7")
	require.Equal(t, "32 · Instilled", s.Cell("Darius", 0).Figures(), "the bonus counts up to Magic Theory")
	s.BookSeason()
	s.Put("device", `name=Staff invested=yes capacity=8 effects=[{"spell":"Spark","uses":"Unlimited"}]`)
	require.Equal(t, "Opened", work(s, "open-device", ".device=Staff"))
	require.Equal(t, "28 · 8 of 20", work(s, "enchant", ".device=Staff"))
	require.Equal(t, []int{10 - 2 - 2, 20 - 8}, []int{darius(s).Vis.Count("Ignem"), darius(s).Vis.Count("Vim")})
}

const block = `Varo of Tytalus
Characteristics: Int +3, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0
Arts: Cr 5, In 0, Mu 0, Pe 0, Re 9, An 0, Aq 0, Au 0, Co 7, He 0, Ig 0, Im 0, Me 0, Te 0, Vi 2
Spells Known:
The Long Stride (ReCo 20/+18), Mastery 1 (Fast Casting)
`

func TestAStoredCharacterBecomesAMagus(t *testing.T) {
	s := arstest.Wrap(t, campaigntest.Empty(t))
	s.Change("campaign", "systems=solomonic")
	id := s.Put("character", "name=Varo of Tytalus arts.Re=9 arts.Co=7")
	s.Change("Varo of Tytalus", "age=50")
	s.Put("book", "name=Notes holder=Varo of Tytalus")
	require.Equal(t, 1, s.Import(exchange.Update, campaigntest.File("pasted", block)).Count(exchange.Changed), "it matches the character")
	before := s.Contents()

	s.Play("hermetic.convert", "character=Varo of Tytalus")
	m := s.Read[*hermetic.Magus]("Varo of Tytalus")
	require.Equal(t, id, m.ID)
	require.Equal(t, []string{"Tytalus", "The Long Stride", "Fast Casting"}, []string{m.House, m.Spells[0].Name, m.Spells[0].Special[0]})
	require.Equal(t, `["hermetic","solomonic"]`, s.Flat("campaign", "systems"))
	require.Len(t, s.View().Versions(id), 4)
	s.Sound()
	_, err := s.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, s.Contents())
}

func TestAMagusImportsAndIsWrittenBack(t *testing.T) {
	s := campaigntest.Empty(t)
	s.Import(exchange.Keep, campaigntest.File("pasted", block))
	written := s.Exported(exchange.ExportOptions{Format: transfer.Text})
	require.Contains(t, string(written.Data), "The Long Stride (ReCo 20/+18), Mastery 1 (Fast Casting)")
	require.True(t, s.Import(exchange.Update, written).Idle())
}

func TestFoundrysMagiHaveTheBooksCastingTotals(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/samples/foundry/darius.json")
	if err != nil {
		t.Skip("the samples are not beside the project")
	}
	s := campaigntest.Empty(t)
	s.Import(exchange.Keep, transfer.Source{Name: "darius.json", Data: data})
	written := string(s.Exported(exchange.ExportOptions{Format: transfer.Text}).Data)
	for _, want := range []string{"Curse of the Desert (PeAq 25/+29), Mastery 2", "The Inexorable Search (InCo 20/+22)", "The Wound that Weeps (PeCo 15/+36)", "Seven-League Stride (ReCo 30/+24)"} {
		require.Contains(t, written, want)
	}
}
