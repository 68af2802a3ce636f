package systems_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/ui/markup"
)

// prober measures totals of a magus and a sahir who have one effect and no other.
type prober struct {
	*campaigntest.Saga
	t      *testing.T
	effect catalogue.Effect
	books  *record.Books
}

// probes lead to the totals of each sphere by the rules that a GM runs. An effect must move one of its sphere's.
var probes = map[catalogue.Sphere]func(*prober) string{}

func init() {
	add := func(probe func(*prober) string, spheres ...catalogue.Sphere) {
		for _, sphere := range spheres {
			probes[sphere] = probe
		}
	}
	story := func(procedure, keys string) func(*prober) string {
		return func(p *prober) string { return p.story(procedure, keys) }
	}
	roll := func(keys string) func(*prober) string { return func(p *prober) string { return p.roll(keys) } }
	add(roll(""), catalogue.PlainRolls)
	add(func(p *prober) string { return p.roll("") + p.attacks() + p.casts() }, catalogue.EveryRoll, catalogue.AbilityScore, catalogue.BotchDice)
	add(roll("for=social"), catalogue.Social, catalogue.GiftPenalty)
	add(roll("for=fatigue"), catalogue.FatigueRolls)
	add(roll("ability=Bargain"), catalogue.Bargaining)
	add(roll("ability=Concentration"), catalogue.Concentration)
	add(roll("ability=Finesse"), catalogue.Finesse)
	add(func(p *prober) string {
		trait := append(catalogue.Tags(p.effect.Only), "Brave")[0]
		p.change("Magus", "traits="+trait)
		return p.story(ars.RollKey, "who=Magus ability="+trait)
	}, catalogue.Personality)
	add(func(p *prober) string { p.change("Magus", "fatigue=3 wounds=Heavy"); return p.roll("") }, catalogue.WoundPenalty, catalogue.FatiguePenalty)
	add(func(p *prober) string { p.change("Magus", "wounds=Light"); return p.story(ars.RecoverKey, "who=Magus") }, catalogue.Recovery)
	add(func(p *prober) string {
		p.change("Magus", "age=130 living=3")
		return p.story(ars.AgeKey, "who=Magus from=130")
	}, catalogue.Aging, catalogue.ApparentAging, catalogue.SurvivingCrisis)
	add(func(p *prober) string { return fmt.Sprint(p.person().AgesFrom()) }, catalogue.AgingStarts)
	add(func(p *prober) string {
		p.person().GainAgingPoints(p.books, ars.Stamina, 5, "")
		return fmt.Sprint(p.person().Characteristics)
	}, catalogue.CharacteristicLoss)
	add(func(p *prober) string {
		return fmt.Sprint(ars.SheetOf(p.books, p.person().ID).FreeSeasonsAYear(), ars.SheetOf(p.books, p.ID("Sahir")).FreeSeasonsAYear())
	}, catalogue.FreeSeasons)
	add(func(p *prober) (all string) {
		p.person().Virtues = append(p.person().Virtues, ars.Virtue{Name: "A ritual", Sphere: catalogue.YearlyWarping, Amount: 1})
		for _, realm := range ars.Realms {
			p.change("Tower", "aura=10 realm="+string(realm))
			all += p.season("idle", "") + p.seasonOf("Pupil", "idle", "")
		}
		return all
	}, catalogue.YearlyWarping, catalogue.AuraWarping)
	add((*prober).attacks, catalogue.Initiative, catalogue.Attack, catalogue.Defense, catalogue.Damage, catalogue.Soak)
	study := func(activity, keys string) func(*prober) string {
		return func(p *prober) string {
			subject := p.subject()
			p.change("Tome", "subject="+subject)
			p.change("Pupil", fmt.Sprintf(`abilities=[{"name":%q,"score":9}]`, subject))
			p.change("Magus", fmt.Sprintf(`abilities=[{"name":%q,"score":4},{"name":"Latin","score":5},"Artes Liberales"]`, subject))
			return p.season(activity, strings.ReplaceAll(keys, "SUBJECT", subject))
		}
	}
	add(study("read", ".book=Tome"), catalogue.Reading, catalogue.Experience)
	add(study("taught", ".with=Pupil .subject=SUBJECT"), catalogue.BeingTaught)
	add(study("trained", ".with=Pupil .subject=SUBJECT"), catalogue.BeingTrained)
	add(study("practise", ".subject=SUBJECT"), catalogue.Practice)
	add(study("adventure", `.gains=[{"subject":"SUBJECT","points":5}]`), catalogue.Adventure)
	add(study("write-book", ".subject=SUBJECT .tractatus=yes"), catalogue.Writing)
	add(study("study-vis", ".art=Ignem"), catalogue.StudyingVis)
	add(func(p *prober) string { return p.seasonOf("Pupil", "taught", ".with=Magus .subject="+p.subject()) }, catalogue.Teaching)
	add((*prober).casts, catalogue.ArtScore, catalogue.LowestArt, catalogue.Casting, catalogue.CastingFatigue, catalogue.MagicalBotchDice,
		catalogue.Aura, catalogue.Penetration, catalogue.VisCost)
	add(story("solomonic.summon", "sahir=Sahir spirit=Jinni"), catalogue.Summoning)
	add(story("solomonic.fatra-bayna", "sahir=Sahir"), catalogue.AvoidingBayna)
	add(story("hermetic.twilight", "magus=Magus"), catalogue.AvoidingTwilight)
	add(func(p *prober) string {
		return fmt.Sprint(checks.NewScene(&ritual.Run{}, ars.SheetOf(p.books, p.person().ID)).Backlash(1, ""))
	}, catalogue.TwilightThreshold)
	add(func(p *prober) (all string) {
		for _, realm := range ars.Realms {
			all += fmt.Sprint(ars.ResistanceOf(p.books, p.person().ID, ars.Assault{Form: "Ignem", Realm: realm}).Value)
		}
		return all
	}, catalogue.MagicResistance, catalogue.GrantedResistance)
	add(func(p *prober) string {
		all := p.season("invent-spell", ".spell=Flame") + p.season("extract-vis", "") + p.season("longevity", "") + p.season("enchant", ".device=Lamp")
		p.change("Flame", `lab-texts=[{}]`)
		return all + p.season("invent-spell", ".spell=Flame") + p.experiment()
	}, catalogue.LabTotals, catalogue.LabBotchDice)
	add(func(p *prober) (all string) {
		p.change("Magus", "creation=yes characteristics.str=3 characteristics.sta=3 characteristics.pre=3")
		magus, _ := record.Find[record.Record](p.books, p.person().ID)
		return markup.Markdown(sheet.Document{Chapters: []sheet.Chapter{{Page: magus.(sheet.Advised).Advice(sheet.Builder{View: p.books})}}})
	}, catalogue.InCreation...)
}

func (p *prober) person() *ars.Person {
	return ars.MustEdit[ars.Mortal](p.books, p.ID("Magus")).AsPerson()
}

func (p *prober) change(name, keys string) {
	require.NoError(p.t, record.Assign(ars.MustEdit[record.Record](p.books, p.ID(name)), p.books, campaigntest.Keys(keys)...))
}

// story has the totals and the results of a procedure on dice that all show 3, and none of the totals' terms.
func (p *prober) story(key, keys string) string {
	procedure, err := p.Catalog.Procedure(key)
	require.NoError(p.t, err)
	setup := procedure.Blank()
	require.NoError(p.t, record.Assign(setup, p.books, campaigntest.Keys(keys)...))
	progress, err := procedure.Tell(setup.Plan(p.books), ritual.Script{}, ritual.Telling{Hand: dice.Always(3), Aftermath: true})
	require.NoError(p.t, err)
	told := fmt.Sprint(progress.Values)
	for _, step := range progress.Steps {
		told += step.Result + step.Text
		for _, total := range step.Totals {
			told += fmt.Sprint(" ", total.Value)
		}
	}
	return told
}

// subject is an Art or an Ability that the effect reaches.
func (p *prober) subject() string {
	if p.effect.Only != "" && p.effect.Reaches([]string{"Ignem", catalogue.ArtTag}, nil) {
		return "Ignem"
	}
	for _, ability := range slices.Concat([]record.Suggestion{{Text: "Swim"}}, catalogue.AbilitySuggestions()) {
		if p.effect.Reaches([]string{ability.Text}, nil) {
			return ability.Text
		}
	}
	return append(catalogue.Tags(p.effect.Only), "Swim")[0]
}

func (p *prober) roll(keys string) (all string) {
	subject := p.subject()
	p.change("Magus", fmt.Sprintf(`abilities=[{"name":%q,"score":4}]`, subject))
	for _, with := range ars.CharacteristicOptions {
		if with.Key == "int" || strings.Contains(p.effect.Only, with.Label) || p.effect.Except != "" {
			all += p.story(ars.RollKey, fmt.Sprintf("who=Magus characteristic=%s ability=%s %s", with.Key, subject, keys))
		}
	}
	// A Virtue can take botch dice away only where there are some to spare.
	p.change("Magus", "abilities=")
	return all + p.story(ars.RollKey, fmt.Sprintf("who=Magus ability=%s %s", subject, keys))
}

func (p *prober) attacks() (all string) {
	for _, weapon := range []string{"Fist", "Long Sword", "Short Bow", "Dodge"} {
		all += p.story(ars.AttackKey, "attacker=Magus defender=Pupil weapon="+weapon) + p.story(ars.AttackKey, "attacker=Pupil defender=Magus parry="+weapon)
	}
	return all + p.story("ars.fight", "allies=Magus")
}

func (p *prober) casts() (all string) {
	for _, keys := range []string{
		"", "level=60", "method=ritual", "method=ritual level=60", "method=spontaneous", "words=Quiet", "words=Silent", "gestures=Subtle", "gestures=Still",
		"place=Church", "place=Glade",
	} {
		all += p.story("hermetic.cast", "magus=Magus spell=Pilum of Fire target=Jinni vis.Ignem=2 "+keys)
	}
	return all
}

func (p *prober) season(activity, keys string) string { return p.seasonOf("Magus", activity, keys) }

func (p *prober) seasonOf(who, activity, keys string) string {
	outer := p.books
	defer func() { p.books = outer }()
	p.books = record.OpenBooks(outer, nil)
	cell := seasons.Kind.New()
	cell.Head().ID = "probe"
	require.NoError(p.t, record.Assign(cell, p.books, campaigntest.Keys(fmt.Sprintf("who=%s season=Winter 1220 overrule=yes activities=%s %s",
		who, activity, strings.ReplaceAll(" "+keys, " .", " activities.1.")))...))
	p.books.Put(cell)
	return p.story(ars.BookSeasonKey, "")
}

func (p *prober) experiment() string {
	p.change("Tower", "aura=5 realm=infernal")
	return p.seasonOf("Sahir", "invent", ".naranj=Omen .experiment=Swim strength=20")
}

// subjects stand for what a Virtue is taken for.
var subjects = map[catalogue.Choice]string{"art": "Ignem", "form": "Ignem", "technique": "Creo", "realm": "Faerie", "characteristic": "Strength"}

func TestEveryEffectInTheCatalogueMovesTheTotalThatItNames(t *testing.T) {
	saga, walked := campaigntest.Empty(t), 0
	saga.Change("campaign", "date=1 Winter 1220 open-season=1 Winter 1220")
	for _, one := range [][2]string{
		{"place", "name=Tower aura=3"},
		{"place", "name=Church aura=3 realm=divine"},
		{"place", "name=Glade aura=4 realm=faerie"},
		{"magus", `name=Magus place=Tower arts.Creo=9 arts.Ignem=7 spells=Pilum of Fire characteristics.com=2 abilities=[{"name":"Magic Theory","score":4}]`},
		{"sahir", "name=Sahir place=Tower arts.summoning=9 arts.astrology=9"},
		{"spirit", "name=Jinni"},
		{"character", "name=Pupil seasons=yes place=Tower"},
		{"book", "name=Tome level=20 quality=10 language=Latin"},
		{"naranj", "name=Omen art=astrology"},
		{"spell", "name=Flame form=Ignem"},
		{"device", "name=Lamp effects=Flame"},
	} {
		saga.Put(one[0], one[1])
	}
	stored := saga.View()
	measure := func(effect catalogue.Effect, counts bool) string {
		p := &prober{saga, t, effect, record.OpenBooks(stored, nil)}
		for _, name := range []string{"Magus", "Sahir", "Pupil"} {
			if mine := name != "Pupil" || effect.On == catalogue.AuraWarping; counts && mine {
				ars.MustEdit[ars.AnyBeing](p.books, saga.ID(name)).AsBeing().Virtues = ars.Virtues{{
					Name: "Probe", Ticked: []string{effect.Box()}, Entry: []ars.Definition{{Effects: []catalogue.Effect{effect}}},
				}}
			}
		}
		return probes[effect.On](p)
	}
	moved := map[string]bool{}
	for _, virtue := range catalogue.Virtues() {
		for _, effect := range virtue.Effects {
			effect.Only = strings.ReplaceAll(effect.Only, "*", cmp.Or(subjects[virtue.Takes], "Swim"))
			like := fmt.Sprint(effect.On, effect.Only, effect.Except, effect.Add, *cmp.Or(effect.Times, new(1.0)), *cmp.Or(effect.Least, new(-1.0)))
			require.Contains(t, probes, effect.On)
			if walked++; !moved[like] {
				moved[like] = measure(effect, true) != measure(effect, false)
			}
			assert.True(t, moved[like], "%s: %s", virtue.Name, effect.Tell(nil))
		}
	}
	require.Greater(t, walked, 400)
}
