package systems_test

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/combat"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/dice"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems"
	"khatam/domain/systems/hermetic"
	"khatam/persistence/campaigntest"
)

// examples are set-ups in the demo campaign. Every procedure needs at least one.
var examples = map[string][]string{
	"demons.summon": {
		"dl=12 bl=1 rl=3 wp=16 sp=48 retries=1 refuse-dismissal=yes extras=1",
		`operator=Corvane Ashe demon=Halphoreth bind=yes familiar=Hinge assistants=Pell extras=4`,
		`operator=Corvane Ashe demon=Tallywick sp=14 bind=yes prep=0.6 battles=separate
			further=[{"demon":"Issachené","timing":"simultaneous","bind":true},{"dl":6,"sp":50,"waited":2}]`,
	},
	"solomonic.summon": {
		"presence=2 art=10 might=15 penetration=2 multiplier=5 botch-dice=9 retries=2",
		"sahir=Nadira bint Hamid spirit=Zawbaʿa place=The Customs Quay vis.Auram=3 names=Name of Power: Adad",
		"sahir=Idris al-Tabib spirit=The Thing in the Ledger extra-time=2 retries=1 botch-dice=30",
	},
	"solomonic.bargain": {
		"communication=1 bargain=3 might=10",
		"sahir=Idris al-Tabib spirit=Umm al-Biʾr length=week duties=Sweep botch-dice=9",
	},
	"solomonic.cast": {
		"presence=2 art=12 strength=8 level=35 fatigue=3 botch-dice=4",
		"sahir=Idris al-Tabib naranj=[Spirit], " +
			"let me lean upon you with-ability=yes watcher=4 target=Zawbaʿa botch-dice=12",
	},
	"solomonic.discern": {"sahir=Nadira bint Hamid spirit=The Thing in the Ledger guess=magic"},
	"solomonic.roll": {
		"who=Captain Rustam characteristic=per ability=Awareness ease=12", "score=3 simple=yes ease=9",
	},
	"solomonic.vis":         {"from=The well-house chest to=Nadira bint Hamid art=Aquam pawns=4"},
	"solomonic.rest":        {"who=Captain Rustam", "fatigue=4 minutes=95"},
	"solomonic.recover":     {"who=Captain Rustam care=3"},
	"solomonic.age":         {"who=Captain Rustam from=36"},
	"solomonic.concentrate": {"sahir=Idris al-Tabib by=hurt"},
	"solomonic.cancel":      {"sahir=Idris al-Tabib"},
	"solomonic.dismiss":     {"sahir=Idris al-Tabib spirit=Umm al-Biʾr"},
	"solomonic.duty":        {"sahir=Idris al-Tabib renege=yes"},
	"solomonic.fatra-bayna": {
		"concentration=3 travel=10 warping-points=17 gained=2",
		"sahir=Nadira bint Hamid gained=3 travel-push=add confidence-push=add",
	},
	"solomonic.return":  {"warping-points=19 roll=1 owed=2"},
	"solomonic.trigger": {"binding=A twist of grey silk target=Zawbaʿa"},
	"solomonic.break":   {"binding=A twist of grey silk"},
	"solomonic.lab": {
		"intelligence=2,1,-1 ability=3,2,4 art=10 strength=4 aura=3 days-missed=10,10,14 level=15",
	},
	"solomonic.season":   {"idle=yes"},
	"solomonic.catch-up": {"who=Tahir ibn Salim"},
	"solomonic.amend": {
		"season=Salim ibn Thabit, Spring 1220 activities.1.activity=ward activities.1.might=10 spirit=Zawbaʿa",
	},
	"solomonic.night": {
		`story=A fire days=3 present=[{"who":"Tahir ibn Salim","points":5,"subject":"Sihr","confidence":1,"pawns":2,"days-away":12}]`,
	},
	"solomonic.opening": {
		`sahir=Tahir ibn Salim corruption-owed=1 projects=[{"naranj":"A light distraction","points":4}] spirits=Zawbaʿa`,
	},
	"ars.attack":     {"attack=12 defense=9 damage=7 soak=6 size=-1 botch-dice=3", "attacker=Captain Rustam defender=Zawbaʿa exert=attack"},
	"ars.duel":       {"attack=11,12 defense=9,11 damage=8,7 soak=6,11 size=-1,0 rounds=3", "first=Captain Rustam second=Zawbaʿa rounds=2"},
	"ars.power":      {"might=25 cost=3 resistance=9", "spirit=Zawbaʿa target=Captain Rustam others=Umm al-Biʾr distraction=jostled"},
	"ars.fight":      {`allies=Captain Rustam foes=[{"who":"Zawbaʿa","count":2}]`},
	"ars.disengage":  {"who=Captain Rustam"},
	"ars.end-fight":  {""},
	"ars.party-roll": {"ease=12"},
	"ars.convalesce": {"days=40 healer=Idris al-Tabib"},
	"hermetic.cast": {
		"technique=10 form=8 level=25 method=ritual botch-dice=4", "magus=Isaura of Flambeau spell=Pilum of Fire target=Zawbaʿa botch-dice=12 distraction=jostled",
		"magus=Isaura of Flambeau arts=ReCo level=5  method=non-fatiguing",
	},
	"hermetic.twilight": {"concentration=3 vim=8 warping-points=124 aura=4", "magus=Isaura of Flambeau gained=4"},
	"hermetic.return":   {"magus=Isaura of Flambeau"},
	"hermetic.lab":      {"technique=5 form=5 level=5"},
	"hermetic.convert":  {"character=Captain Rustam"},
	"demons.study":      {"binder=Ysolde Marr teacher=The Tide Book levels=2 hours=50 advance=yes"},

	"pact.cast": {
		"presence=2", "summoner=Sabeth Vey spell=Moth-cloud push=yes",
		"summoner=Sabeth Vey spell=The long wick price=A year of her own due=+30 days=2",
	},
	"pact.rebuke":   {"summoner=Sabeth Vey target=A bailiff"},
	"pact.collect":  {"summoner=Sabeth Vey", "demand=tithe"},
	"pact.answer":   {"collection=A mark from Sabeth Vey"},
	"pact.forecast": {"presence=2 castings=20 push=true", "summoner=Sabeth Vey castings=9 magnitude=greater"},

	"circles.draw": {"maker=Orsolya Keel circle=Summon Pawn sacrifice-ppe=3 ley-line=10"},
	"circles.summon": {
		"level=4 me=12 call=type order=greater", "level=1", "maker=Orsolya Keel call=type type=Ash imp being-me=20",
	},
	"circles.battle":   {"me=15 bonus=3", "being=Gravelgut provocation=humiliation"},
	"circles.forecast": {"me=17 months=4", "being=Gravelgut patience=4"},
	"circles.deal":     {"being=Gravelgut service=Dredge the race until=+40 flesh=A toe"},
	"circles.release":  {"being=Gravelgut"},
	"circles.enter":    {"circle=The sluice-house circle being=Gravelgut", "level=14 bonus=4"},
	"circles.tend":     {"circle=The weather loft"},
	"circles.forces":   {"maker=Orsolya Keel effect=summon fog"},
	"circles.pawn":     {"maker=Orsolya Keel being=Warden Aldous"},
	"circles.death":    {"maker=Orsolya Keel how=Drowned"},

	"wizardry.prepare": {
		`wizard=Wyrmhere demon=The Sallow Guest additions=["A lead bell",{"what":"Salt","sort":"ingredient","price":5}]`,
	},
	"wizardry.upkeep": {"preparation=Wyrmhere's preparation for Ycorax"},
	"wizardry.summon": {
		"skill=54 limit=6 preparations=6", "wizard=Wyrmhere demon=Ycorax skill=5 ward=16 hero-point=fumble",
	},
	"wizardry.bind": {
		"limit=6 pow=12 demon-pow=14 hero-point=failure",
		"wizard=Wyrmhere demon=The Sallow Guest service=taste my food",
	},
	"wizardry.command": {"demon=Nib to=contained"},
	"wizardry.dismiss": {"demon=Nib end=yes", "wizard=Wyrmhere demon=The Sallow Guest tries=3"},
	"wizardry.break":   {"sigil=The founder's pentacle"},
}

func eachExample(t *testing.T, test func(*testing.T, *campaigntest.Saga, campaigntest.Player)) {
	for _, procedure := range systems.Catalog().Procedures() {
		t.Run(procedure.Key, func(t *testing.T) {
			require.NotEmpty(t, examples[procedure.Key], "add an example")
			saga := campaigntest.Demo(t)
			if procedure == combat.Disengaging || procedure == combat.Ending { // which need a fight
				saga.Play("ars.fight", "allies=Captain Rustam foes=Zawbaʿa", 2, 1, 9)
				saga.Play("ars.attack", "attacker=Zawbaʿa defender=Captain Rustam", 2, 1, 9)
			}
			if procedure == hermetic.Returning {
				saga.Play("hermetic.twilight", "magus=Isaura of Flambeau willing=yes", 5, 5)
			}
			for _, keys := range examples[procedure.Key] {
				player := saga.Session(procedure.Key, keys)
				require.NoError(t, player.Ready(), keys)
				test(t, saga, player)
			}
		})
	}
}

func TestOddsSumToOneAndAgreeWithSeededPlay(t *testing.T) {
	const plays = 1500
	eachExample(t, func(t *testing.T, _ *campaigntest.Saga, p campaigntest.Player) {
		odds, seen := p.Odds(), ritual.Odds{}
		for seed := range uint64(plays) {
			progress, err := p.Procedure.Tell(p.Plan, ritual.Script{}, ritual.Telling{Hand: dice.Seeded(seed)})
			require.NoError(t, err)
			require.Contains(t, odds, progress.Outcome)
			seen[progress.Outcome]++
		}
		whole := 0.0
		for outcome, chance := range odds {
			whole += chance
			require.True(t, slices.ContainsFunc(p.Procedure.Endings, func(e ritual.Ending) bool {
				return e.Outcome == outcome
			}), outcome)
			require.InDelta(t, chance*plays, seen[outcome],
				1+4*math.Sqrt(plays*chance*max(0, 1-chance)), "%s in %s", outcome, p.Plan.Title)
		}
		require.InDelta(t, 1, whole, 1e-9)
	})
}

// At every prompt, the odds must be those after each answer, weighted by the chance of that answer.
func TestOddsStayTrueThroughARitual(t *testing.T) {
	eachExample(t, func(t *testing.T, _ *campaigntest.Saga, p campaigntest.Player) {
		hand := dice.Seeded(7)
		for p.Progress.Outcome == "" {
			prompt, odds, averaged := p.Progress.Prompt, p.Odds(), ritual.Odds{}
			weights := make([]float64, len(prompt.Options))
			weights[prompt.Default] = 1
			if prompt.Die != nil {
				weights = prompt.Chances()
			}
			for i, weight := range weights {
				if weight > 0 {
					for outcome, chance := range p.Choose(prompt.Options[i].Key).Odds() {
						averaged[outcome] += weight * chance
					}
					require.NoError(t, p.StepBack())
				}
			}
			if !prompt.Exact { // whose one result stands for many throws
				require.InDeltaMapValues(t, odds, averaged, 1e-9, prompt.Title)
			}
			require.NoError(t, p.Throw(hand))
		}
	})
}

func TestReplayMatches(t *testing.T) {
	eachExample(t, func(t *testing.T, saga *campaigntest.Saga, p campaigntest.Player) {
		for seed := range uint64(12) {
			require.NoError(t, p.Rewind(0))
			require.NoError(t, p.RollTheRest(dice.Seeded(seed)))
			played := p.Progress

			require.NoError(t, p.Keep())
			resumed, err := play.Resume(saga.Campaign, p.DraftID())
			require.NoError(t, err)
			requireSamePlay(t, played, resumed.Progress)

			var faces []int
			for _, step := range played.Steps {
				if step.Prompt != nil { // an amendment also shows the dice that it keeps
					faces = append(faces, step.Faces...)
				}
			}
			require.NoError(t, p.Rewind(0))
			requireSamePlay(t, played, p.Rest(faces...).Progress)
		}
	})
}

func requireSamePlay(t *testing.T, want, got ritual.Progress) {
	t.Helper()
	require.Equal(t, want.Outcome, got.Outcome)
	require.Equal(t, want.Values, got.Values)
	require.Equal(t, want.Transcript(), got.Transcript())
}

func TestEveryRitualBooksAsOneStepAndUndoesExactly(t *testing.T) {
	eachExample(t, func(t *testing.T, saga *campaigntest.Saga, p campaigntest.Player) {
		before := saga.Contents()
		for seed := range uint64(6) {
			require.NoError(t, p.Rewind(0))
			require.NoError(t, p.RollTheRest(dice.Seeded(seed)))
			previewed, err := p.Preview()
			require.NoError(t, err)

			entry := p.Book()
			if next := p.Progress.Next; next != nil {
				requireOpens(t, saga, *next)
			}
			require.Len(t, entry.Booked, len(previewed))
			stored, err := saga.Get(entry.ID)
			require.NoError(t, err)
			if told := stored.(*chronicle.Entry); told.Procedure == p.Procedure.Key {
				require.JSONEq(t, asJSON(t, p.Progress.Transcript()), asJSON(t, told.Steps))
			} else { // in the entry of a fight
				require.Contains(t, asJSON(t, told.Steps), asJSON(t, entry.Headline))
			}
			if seed == 0 {
				saga.Sound()
			}

			_, err = saga.Undo(campaign.Latest)
			require.NoError(t, err)
		}
		require.Equal(t, before, saga.Contents(), "neither a preview nor an undone booking leaves anything behind")
	})
}

func asJSON[T any](t *testing.T, value T) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestTheGMCanReplaceTheOutcomeOfEveryProcedure(t *testing.T) {
	eachExample(t, func(t *testing.T, _ *campaigntest.Saga, p campaigntest.Player) {
		if len(p.Procedure.Endings) < 2 {
			return // there is nothing to put in its place
		}
		for hand := dice.Seeded(1); !slices.Contains(p.Offered(), "verdict"); {
			require.NoError(t, p.Throw(hand))
		}
		last := p.Procedure.Endings[len(p.Procedure.Endings)-1]
		if offer := p.Progress.Offers[slices.Index(p.Offered(),
			"verdict")]; record.Words(offer.Form.Fields()[0], nil) == last.Label {
			last = p.Procedure.Endings[0]
		}
		p.Accept("verdict", "outcome="+string(last.Outcome))
		require.Equal(t, ritual.Odds{last.Outcome: 1}, p.Odds())
		require.Contains(t, p.Story(), "The GM replaced the outcome")
	})
}

func TestEverySentenceTellsAnOutcomeWithFieldsOfItsSetup(t *testing.T) {
	placeholder := regexp.MustCompile(`\{([a-z-]+)\}`)
	for _, procedure := range systems.Catalog().Procedures() {
		if len(procedure.Sentences) > 0 {
			require.Len(t, procedure.Sentences, len(procedure.Endings), procedure.Key)
		}
		for outcome, sentence := range procedure.Sentences {
			require.True(t, slices.ContainsFunc(procedure.Endings, func(e ritual.Ending) bool { return e.Outcome == outcome }), outcome)
			for _, match := range placeholder.FindAllStringSubmatch(sentence, -1) {
				_, found := record.Lookup(procedure.Blank().Fields(), match[1])
				require.True(t, found, sentence)
			}
		}
	}
}
