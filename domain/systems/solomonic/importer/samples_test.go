package importer_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

// sample reads a file of the books' and Foundry's, which are not ours to ship.
func sample(t *testing.T, name string) transfer.Source {
	const folder = "../../../../../shared"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the samples are not beside the project")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	require.NoError(t, err)
	return transfer.Source{Name: name, Data: data}
}

func TestTheBooksStatBlocks(t *testing.T) {
	type figures struct {
		Characteristics map[string]int
		Might           int
		Realm           string
	}
	var expected map[string]struct {
		figures
		Abilities map[string]int
	}
	require.NoError(t, json.Unmarshal(sample(t, "samples/statblocks/expected.json").Data, &expected))
	// The list has these from the Infernal variant that follows the block, and the block wins.
	expected["ghula-faerie.md"].Abilities["Charm"], expected["ghula-faerie.md"].Abilities["Stealth"] = 6, 9

	saga, chapter := campaigntest.Empty(t), ""
	var sources []transfer.Source
	for name := range expected {
		sources = append(sources, sample(t, "samples/statblocks/"+name))
		chapter += string(sources[len(sources)-1].Data) + "\n"
	}
	plan := saga.Import(exchange.Keep, sources...)
	require.Equal(t, 133, plan.Count(exchange.Added))
	for i, result := range plan.Results {
		var got struct {
			figures
			Abilities []struct {
				Name  string
				Score int
			}
		}
		flat, err := pages.Flat(saga.Campaign, result.ID)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(flat, &got))
		want, scores := expected[filepath.Base(sources[i].Name)], map[string]int{}
		for _, ability := range got.Abilities {
			scores[ability.Name] = ability.Score
		}
		title, _, _ := strings.Cut(string(sources[i].Data), "\n")
		require.Equal(t, strings.Trim(title, ">#* "), result.Name)
		require.Equal(t, want.Characteristics, got.Characteristics, result.Name)
		require.Subset(t, scores, want.Abilities, result.Name)
		if want.Realm != "" {
			require.Equal(t, want.figures, got.figures, result.Name)
		}
	}
	require.True(t, saga.Import(exchange.Update, campaigntest.File("chapter.md", chapter)).
		Idle(), "a chapter reads as its blocks do")
	require.True(t, saga.Import(exchange.Update, saga.Exported(exchange.ExportOptions{Format: transfer.Text})).
		Idle(), "each is written as it reads")
}

func TestFoundrysOwnActors(t *testing.T) {
	for file, wants := range map[string][]string{
		"bonisagus":               {"Int +5", "Creo 12", "Magic Theory 4+2"},
		"bonisagus-older-effects": {"Int +5", "Creo 12", "Magic Theory 4+2"},
		"flambeau":                {"Ignem 12+3"},
		"darius":                  {"Perdo 18+3", "Warping Score: 6 (19)"},
		"baghl":                   {"Magic Might: 15 (Terram)", "Arabic 5", "Second Sight 4"},
		"fimus":                   {"Infernal Might: 10", "Great Weapon 6+2"},
		"edwin-locke":             {"Theological Summoning 15", "Theurgical Controlling 15+3"},
		"poludnica":               {"Południca"}, "wolf": {"Cun +3", "Survival 5"},
	} {
		saga := campaigntest.Empty(t)
		name := saga.Import(exchange.Keep, sample(t, "samples/foundry/"+file+".json")).Results[0].Name
		for _, want := range wants {
			require.Contains(t, statBlocks(saga, name), want)
		}
		if file == "fimus" {
			require.Len(t, saga.Read[*model.Spirit](name).Powers, 6)
		}
	}
	require.Len(t,
		campaigntest.Empty(t).Import(exchange.Keep, sample(t, "samples/foundry/not-an-actor.json")).LeftOut, 1)
}

func TestArkhamanAndKharratAreReadyToSummonAndCast(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Import(exchange.Keep, sample(t, "sources/solomonic.txt"))
	saga.Play("solomonic.summon", "sahir='Arkhaman spirit=Kharrat", 9, 9)
	require.Equal(t, saga.ID("Kharrat"), saga.Read[*model.Sahir]("'Arkhaman").Spirits[0].Spirit)
	saga.Change("'Arkhaman", "spirits.1.hold=willing")
	session := saga.Begin("solomonic.cast", "sahir='Arkhaman naranj=Through the gray haze spirit=Kharrat")
	require.Equal(t, "Cast", saga.End(session, 9, 9).Outcome, "the second die is for his Magic Addiction")
}

func TestTheBooksCreaturesArriveReadyToFight(t *testing.T) {
	var files map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(sample(t, "samples/statblocks/expected.json").Data, &files))
	const figure = `([-+–−]?\d+)`
	plainLine := regexp.MustCompile(`Init ` + figure + `, Attack ` + figure + `, Defense ` + figure + `, Damage ` + figure)
	modifiersOnly := regexp.MustCompile(`Natural Weapons.*`)
	plainSoak := regexp.MustCompile(`Soak\W*?:\W*? ` + figure)
	number := func(text string) record.Optional {
		value, err := record.ParseNumber(text, true)
		require.NoError(t, err)
		return record.Given(value)
	}
	saga, lines, read, powers, costed := campaigntest.Empty(t), 0, 0, 0, 0
	count := func(name, line string, found bool) {
		if lines++; found {
			read++
		} else {
			t.Log(name, line)
		}
	}
	for name := range files {
		source := sample(t, "samples/statblocks/"+name)

		result := saga.Import(exchange.Copy, source).Results[0]
		being, _ := record.Find[ars.AnyBeing](saga.View(), result.ID)
		for _, m := range plainLine.FindAllStringSubmatch(modifiersOnly.ReplaceAllString(string(source.Data), ""), -1) {
			count(name, m[0], slices.ContainsFunc(being.AsBeing().Weapons, func(w ars.Weapon) bool {
				return w == ars.Weapon{Name: w.Name, Init: number(m[1]), Attack: number(m[2]), Defense: number(m[3]), Damage: number(m[4])}
			}))
		}
		if m := plainSoak.FindStringSubmatch(string(source.Data)); m != nil {
			count(name, m[0], being.AsBeing().PrintedSoak == number(m[1]))
		}
		if creature, mighty := being.(ars.Mighty); mighty {
			for _, power := range creature.AsCreature().Powers {
				if powers++; power.Cost != "" {
					costed++
				}
			}
		}
	}
	t.Log(read, "of", lines, "lines, and", costed, "of", powers, "costs")
	require.Greater(t, lines, 200)
	require.GreaterOrEqual(t, float64(read), 0.98*float64(lines))
	require.GreaterOrEqual(t, float64(costed), 0.98*float64(powers))
}

func TestAFoundryWolfArrivesWithItsTeeth(t *testing.T) {
	saga := campaigntest.Empty(t)
	wolf := saga.Import(exchange.Keep, sample(t, "samples/foundry/wolf.json")).Results[0]
	// The core book's wolf has the same figures.
	require.JSONEq(t, `[{"name":"Teeth","init":2,"attack":11,"defense":9,"damage":0}]`, arstest.Wrap(t, saga).Flat(wolf.Name, "attacks"))
	require.Equal(t, "4", arstest.Wrap(t, saga).Flat(wolf.Name, "soak"))
}
