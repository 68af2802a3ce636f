package combat_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/arsmagica/combat"
	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestTheBooksSimpleExample(t *testing.T) {
	p := campaigntest.Rehearse(t, combat.Attacking, "attack=12 defense=9 damage=7 soak=6 size=-1")
	require.InDeltaMapValues(t, ritual.Odds{
		"botch": 0.01, "miss": 0.289232, "light": 0.248464, "medium": 0.274264, "heavy": 0.116952, "incapacitating": 0.031452, "dead": 0.029637,
	}, p.Odds(), 1e-6)
	p.Rest(0, 4, 0, 1)
	require.EqualValues(t, "light", p.Progress.Outcome)
	require.Equal(t, map[string]float64{"advantage": 3, "damage": 4}, p.Progress.Values)
}

func TestBotches(t *testing.T) {
	require.Equal(t, checks.Botch, campaigntest.Rehearse(t, combat.Attacking, "attack=30").Rest(0, 0).Progress.Outcome, "and no defense is rolled")
	for defense, advantage := range map[string]float64{"defense=9": 7, "defense=-2": 9} {
		require.Equal(t, advantage, campaigntest.Rehearse(t, combat.Attacking, "attack=2 "+defense).Rest(5, 0, 0).Progress.Values["advantage"])
	}
}

const wolfAndGrog = "attack=11,12 defense=9,11 damage=8,7 soak=6,11 size=-1,0 "

func TestADuel(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{combat.First: 0.029491, combat.Second: 0.654291, combat.Undecided: 0.316218},
		campaigntest.Rehearse(t, combat.Duelling, wolfAndGrog+"rounds=5").Odds(), 1e-6)
	require.ErrorContains(t, campaigntest.Rehearse(t, combat.Duelling, "attack=11").Ready(), "two figures")
}

func BenchmarkADuelOfTenRounds(b *testing.B) {
	p := campaigntest.Rehearse(b, combat.Duelling, wolfAndGrog)
	for b.Loop() {
		p.Odds()
	}
}

func flat(t *testing.T, saga *campaigntest.Saga, name, key string) string {
	return arstest.Wrap(t, saga).Flat(name, key)
}

func TestTotalsFromTheTablesAndAsPrinted(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", `name=Ali characteristics={"str":1,"sta":2,"dex":2,"qik":1} virtues=["Tough"] armor=Full Chain Mail
		abilities=[{"name":"Single Weapon","score":5,"specialty":"longsword"}] attacks=["Long Sword and Heater Shield"]`)
	// The Load is 1 + 2 + 6.
	require.Equal(t, "2", flat(t, saga, "Ali", "encumbrance"))
	require.JSONEq(t, `[{"name":"Long Sword and Heater Shield","init":1,"attack":12,"defense":11,"damage":7}]`, flat(t, saga, "Ali", "attacks"))
	require.Equal(t, "14", flat(t, saga, "Ali", "soak"))
	saga.Change("Ali", "characteristics.str=-1 soak=4")
	require.Equal(t, "3", flat(t, saga, "Ali", "encumbrance"))
	require.Equal(t, "4", flat(t, saga, "Ali", "soak"), "a printed figure has Tough in it already")
}

// duplicates are the grogs of the book's complex example, and their faerie doubles.
func duplicates(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	for _, prefix := range []string{"", "False "} {
		for _, g := range []struct {
			name                                                    string
			init, attack, defense, damage, soak, weapon, leadership int
		}{{"Gerard", 0, 10, 9, 10, 6, 6, 2}, {"Ignatio", 1, 12, 11, 7, 11, 6, 2}, {"Paul", 2, 8, 6, 7, 9, 5, 3}} {
			saga.Put("character", fmt.Sprintf(`name=%s%s attacks=[{"name":"Short Sword and Round Shield","init":%d,"attack":%d,"defense":%d,"damage":%d}]
				soak=%d abilities=[{"name":"Single Weapon","score":%d},{"name":"Leadership","score":%d}]`,
				prefix, g.name, g.init, g.attack, g.defense, g.damage, g.soak, g.weapon, g.leadership))
		}
	}
	return saga
}

func fightIn(saga *campaigntest.Saga) *combat.Fight {
	return record.Sole[*combat.Fight](saga.View(), combat.FightKind)
}

func wounds(saga *campaigntest.Saga, name string) string {
	return saga.Read[ars.AnyBeing](name).AsBeing().WoundWords()
}

func TestTheBooksComplexExample(t *testing.T) {
	saga := duplicates(t)
	before := saga.Contents()
	saga.Play("ars.fight", `allies=[{"who":"Ignatio","leader":"Paul"},{"who":"Paul","vanguard":"Ignatio"},{"who":"Gerard","vanguard":"Ignatio"}]
		foes=["False Ignatio",{"who":"False Paul","vanguard":"False Ignatio"},{"who":"False Gerard","vanguard":"False Ignatio"}]`, 0, 0, 8, 4)
	steps := 1
	play := func(procedure, keys string, faces ...int) ritual.Outcome {
		steps++
		return saga.Play(procedure, keys, faces...).Progress.Outcome
	}
	grogs := func(faces ...int) ritual.Outcome {
		require.Equal(t, saga.ID("Ignatio"), fightIn(saga).Turn)
		return play("ars.attack", "attacker=Ignatio defender=False Paul", faces...)
	}
	const faeries, flee = "attacker=False Ignatio defender=Ignatio", "who=False Ignatio"
	require.EqualValues(t, "unhurt", grogs(4, 1, 6))
	require.EqualValues(t, "unhurt", play("ars.attack", faeries, 2, 2))
	require.EqualValues(t, "medium", grogs(2, 2))
	require.Equal(t, combat.Miss, play("ars.attack", faeries, 4, 3))
	saga.Reopen()
	require.EqualValues(t, "heavy", grogs(5, 2))
	require.Equal(t, combat.Held, play("ars.disengage", flee, 1, 3, 2))
	require.EqualValues(t, "medium", grogs(3, 9))
	require.Equal(t, 3.0, saga.Session("ars.disengage", flee).Figure("Defense"))
	require.Equal(t, combat.Held, play("ars.disengage", flee, 0, 5, 5))
	require.EqualValues(t, "incapacitating", grogs(6, 6))
	require.Equal(t, "Medium, Heavy, Medium, Incapacitating", wounds(saga, "False Gerard"))
	play("ars.end-fight", "")

	entries := saga.Names(campaign.Query{Kinds: []string{chronicle.Kind.Key}})
	require.Len(t, entries, 1)
	story := saga.Shown(entries[0])
	require.Contains(t, story, "Round 5")
	require.Contains(t, story, "False Paul takes a Heavy wound.")
	require.Empty(t, fightIn(saga).Fighters)
	saga.Sound()
	for range steps {
		_, err := saga.Undo(campaign.Latest)
		require.NoError(t, err)
	}
	require.Equal(t, before, saga.Contents())
}

// brawl has Ali, with a sword, a shield and a bow, fighting three guards.
func brawl(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("character", `name=Ali abilities=[{"name":"Single Weapon","score":4},{"name":"Bows","score":3}] attacks=["Long Sword and Round Shield","Short Bow"]`)
	saga.Put("character", `name=Guard abilities=[{"name":"Single Weapon","score":2}] attacks=["Short Sword and Round Shield"]`)
	saga.Play("ars.fight", `allies=Ali foes=[{"who":"Guard","count":3}]`, 9, 4, 3, 2)
	return saga
}

func TestNumberedFoesComeAndGo(t *testing.T) {
	saga, characters := brawl(t), campaign.Query{Kinds: []string{ars.CharacterKey}}
	require.Equal(t, []string{"Ali", "Guard", "Guard 1", "Guard 2", "Guard 3"}, saga.Names(characters))
	saga.Play("ars.attack", "attacker=Ali defender=Guard 1", 1, 9, 2)
	require.Equal(t, saga.ID("Guard 2"), fightIn(saga).Turn, "the dead take no turn")
	require.Contains(t, saga.Play("ars.end-fight", "").Headline(), "Guard 1 is dead")
	require.Equal(t, []string{"Ali", "Guard"}, saga.Names(characters))
	require.Contains(t, saga.Shown("A fight: Ali against Guard ×3"), "Guard 3")
	saga.Sound()
}

func TestExertionMissilesAndScuffles(t *testing.T) {
	saga := brawl(t)
	figures := func(keys string) [2]float64 {
		p := saga.Session("ars.attack", keys)
		attack := p.Figure("Attack")
		return [2]float64{attack, p.Roll(5).Figure("Defense")}
	}
	const ali = "attacker=Ali defender=Guard 1 "
	require.Equal(t, [2]float64{8, 5}, figures(ali))
	require.Equal(t, [2]float64{12, 5}, figures(ali+"exert=attack"))
	require.Equal(t, [2]float64{6, 4}, figures(ali+"weapon=Short Bow range=15"), "the sword does not parry, and the shield does")
	require.Equal(t, [2]float64{0, 4}, figures(ali+"weapon=Short Bow range=31"))
	require.Equal(t, [2]float64{5, 5}, figures(ali+"scuffle=yes"))

	// 5 + 1, 6 against 5 + 2 leaves 10 − 0, with no damage from the sword: a Medium wound, which is two levels.
	saga.Play("ars.attack", ali+"scuffle=yes exert=defense", 1, 6, 2)
	require.Equal(t, "2", flat(t, saga, "Guard 1", "fatigue"))
	require.Equal(t, "none", wounds(saga, "Guard 1"))
	require.Equal(t, "1", flat(t, saga, "Ali", "fatigue"))
	require.Equal(t, [2]float64{5 - 1, 7 + 4}, figures("attacker=Guard 1 defender=Ali"))
	for _, guard := range []string{"1", "2", "3"} {
		saga.Play("ars.attack", "defender=Ali attacker=Guard "+guard, 2, 9)
	}
	require.Equal(t, [2]float64{4, 7}, figures("attacker=Guard 1 defender=Ali"), "exertion lasts until his next turn")
}

func TestACasterInAFightMustConcentrate(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("character", "name=Thug")
	saga.Play("ars.fight", "allies=Arkhaman foes=Thug", 2, 9)
	const cast = "sahir=Arkhaman naranj=Sleep"
	require.NotContains(t, saga.Session("solomonic.cast", cast).Odds(), checks.Disrupted)
	saga.Play("ars.attack", "attacker=Thug defender=Arkhaman", 2, 9)
	require.Equal(t, 12.0, saga.Session("solomonic.cast", cast).Figure("Ease Factor to concentrate"))
	require.Equal(t, checks.Disrupted, saga.Play("solomonic.cast", cast, 2).Progress.Outcome)
	require.Equal(t, saga.ID("Thug"), fightIn(saga).Turn, "casting takes the turn")
	saga.Play("ars.attack", "attacker=Thug defender=Arkhaman", 9, 2)
	require.Equal(t, 15.0, saga.Session("solomonic.cast", cast).Figure("Ease Factor to concentrate"))
}

func TestAPowerOnPlainNumbers(t *testing.T) {
	const power = "might=25 cost=3 penetration=2 aura=-3"
	p := campaigntest.Rehearse(t, combat.UsingPower, power+" resistance=9").Rest()
	require.Equal(t, checks.Resisted, p.Progress.Outcome)
	require.Equal(t, 9.0, p.Progress.Values["penetration"])
	require.Equal(t, combat.Affects, campaigntest.Rehearse(t, combat.UsingPower, "cost=3").Rest().Progress.Outcome, "no resistance stops nothing")
	require.Equal(t, checks.Resisted, campaigntest.Rehearse(t, combat.UsingPower, "resistance=0").Rest().Progress.Outcome)
}

func TestAPowerSpendsPointsAndBooksWhatFollows(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", `name=Nar might=20 powers=[{"name":"Flame","cost":"2","form":"Ignem","does":"damage","amount":10},{"name":"Inferno","cost":"19"}]`)
	saga.Put("character", "name=Ali soak=2")
	saga.Put("character", `name=Darius abilities=[{"name":"Parma Magica","score":1}] arts.Ignem=5`)
	told := saga.Play("ars.power", "spirit=Nar power=Flame target=Ali others=Darius", 4, 3).Headline()
	require.Equal(t, "Nar uses a power on Ali. Ali takes a Medium wound.", told)
	require.Equal(t, "none", wounds(saga, "Darius"), "10 does not get past 5 + 5")
	require.ErrorContains(t, saga.Begin("ars.power", "spirit=Nar power=Inferno").Ready(), "has 18 left")
	saga.Play("solomonic.rest", "who=Nar minutes=72")
	require.Equal(t, "19", flat(t, saga, "Nar", "pool"))
}

func TestMagicResistance(t *testing.T) {
	saga := campaigntest.Empty(t)
	for keys, want := range map[string]calc.Total{
		`abilities=[{"name":"Parma Magica","score":3}] arts.Ignem=7`: calc.Term("Magic Resistance", 26),
		`abilities=[{"name":"Parma Magica","score":2}] arts.Vim=5`:   calc.Term("Magic Resistance", 14),
		"resistance=15":      calc.Term("Magic Resistance", 19),
		"virtues=True Faith": calc.Term("Magic Resistance", 10),
		"arts.Runes=9":       {},
	} {
		id := saga.Put("character", "name=Someone "+keys)
		got := ars.ResistanceOf(saga.View(), id, ars.Assault{Form: "Ignem", Aura: ars.Aura{Realm: ars.Magic, Level: 4}})
		assert.Equal(t, want, calc.Term(got.Label, got.Value), keys)
	}
}

func TestWhatANaranjDoesIsBooked(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("spirit", `name=Imp might=3 wounds=["Light","Medium","Heavy"]`)
	cast := func(impact, target string) {
		saga.Change("Sleep", "guideline= parameter= level=5 "+impact)
		saga.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep target="+target, 9)
	}
	cast("does=heal wound=Medium", "Imp")
	require.Equal(t, "Light, Heavy", wounds(saga, "Imp"))
	cast("does=modifier amount=3 on=Soak days=1", "Imp")
	for _, want := range []string{"3", "3", "0"} {
		require.Equal(t, want, flat(t, saga, "Imp", "soak"))
		saga.Change("campaign", "date=+1")
	}
}

func TestAResistedNaranjIsNotCastAndAStrippedSpiritIsDestroyed(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("spirit", "name=Imp might=3")
	saga.Put("spirit", "name=King might=50")
	saga.Change("Sleep", "guideline= parameter= level=5 does=strip-might amount=5")
	require.Equal(t, checks.Resisted, saga.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep target=King", 9).Progress.Outcome)
	require.Equal(t, "50", flat(t, saga, "King", "might"))
	saga.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep target=Imp", 9)
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Imp").Ready(), "has been destroyed")
}

func TestWeeksOfRecovery(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", "name=Ali wounds=Light")
	saga.Put("character", "name=Leech abilities.Chirurgy=3")
	// 2 + 3 is stable, and then 4 + 3 + 3 reaches 10.
	require.Equal(t, "After 20 days it is 21 Spring 1220. Ali has no wounds.", saga.Play("ars.convalesce", "days=20 healer=Leech", 2, 4).Headline())
	require.Equal(t, "none", wounds(saga, "Ali"))
}

func TestOneRollOfTheWholeParty(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", "name=Ali abilities.Awareness=4")
	saga.Put("character", "name=Bo abilities.Awareness=1")
	saga.Put("character", "name=Spy hidden=yes")
	require.Equal(t, "Success for Ali. Failure for Bo.", saga.Play("ars.party-roll", "", 5, 5).Headline())
}

func TestCombatLinesInOldNotesAreTakenUp(t *testing.T) {
	saga := campaigntest.Empty(t)
	id := saga.Put("spirit", "name=Wolf")
	require.NoError(t, saga.Update(id, func(rec record.Record, _ record.View) (string, error) {
		rec.Head().Notes = "Combat:\nTeeth: Init +2, Attack +11, Defense +9, Damage –1\nDodge: Init +2, Attack n/a, Defense +7, Damage n/a\nSoak: +4"
		return "Note", nil
	}))
	require.NoError(t, editing.Do(saga.Campaign, id, "Take up the combat lines"))
	require.JSONEq(t, `[{"name":"Teeth","init":2,"attack":11,"defense":9,"damage":-1},{"name":"Dodge","init":2,"attack":null,"defense":7,"damage":null}]`, flat(t, saga, "Wolf", "attacks"))
	require.Equal(t, "4", flat(t, saga, "Wolf", "soak"))
}
