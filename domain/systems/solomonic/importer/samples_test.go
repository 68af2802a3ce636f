package importer_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

// sample reads a file of the books' and Foundry's, which are not ours to ship.
func sample(t *testing.T, name string) transfer.Source {
	const folder = "../../../../shared"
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
	saga.Play("solomonic.summon", "sahir='Arkhaman spirit=Kharrat", 9)
	require.Equal(t, saga.ID("Kharrat"), saga.Read[*model.Sahir]("'Arkhaman").Spirits[0].Spirit)
	saga.Change("'Arkhaman", "spirits.1.hold=willing")
	session := saga.Begin("solomonic.cast", "sahir='Arkhaman naranj=Through the gray haze spirit=Kharrat")
	require.Equal(t, "Cast", saga.End(session, 9).Outcome)
}
