package solomonic_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/systems/solomonic"
	"khatam/domain/transfer"
	"khatam/persistence/sandbox"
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

	table, chapter := sandbox.Empty(t), ""
	var sources []transfer.Source
	for name := range expected {
		sources = append(sources, sample(t, "samples/statblocks/"+name))
		chapter += string(sources[len(sources)-1].Data) + "\n"
	}
	plan := table.Import(campaign.Keep, sources...)
	require.Equal(t, 133, plan.Count(campaign.Added))
	for i, landing := range plan.Landings {
		var got struct {
			figures
			Abilities []struct {
				Name  string
				Score int
			}
		}
		flat, err := table.Flat(landing.ID)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(flat, &got))
		want, scores := expected[filepath.Base(sources[i].Name)], map[string]int{}
		for _, ability := range got.Abilities {
			scores[ability.Name] = ability.Score
		}
		title, _, _ := strings.Cut(string(sources[i].Data), "\n")
		require.Equal(t, strings.Trim(title, ">#* "), landing.Name)
		require.Equal(t, want.Characteristics, got.Characteristics, landing.Name)
		require.Subset(t, scores, want.Abilities, landing.Name)
		if want.Realm != "" {
			require.Equal(t, want.figures, got.figures, landing.Name)
		}
	}
	require.True(t, table.Import(campaign.Update, sandbox.File("chapter.md", chapter)).Idle(), "a chapter reads as its blocks do")
	require.True(t, table.Import(campaign.Update, table.Packed(campaign.Parcel{Format: transfer.Text})).Idle(), "each is written as it reads")
}

func TestFoundrysOwnActors(t *testing.T) {
	for file, wants := range map[string][]string{
		"bonisagus": {"Int +5", "Creo 12", "Magic Theory 4+2"}, "bonisagus-older-effects": {"Int +5", "Creo 12", "Magic Theory 4+2"},
		"flambeau": {"Ignem 12+3"}, "darius": {"Perdo 18+3", "Warping Score: 6 (19)"}, "baghl": {"Magic Might: 15 (Terram)", "Arabic 5", "Second Sight 4"},
		"fimus": {"Infernal Might: 10", "Great Weapon 6+2"}, "edwin-locke": {"Theological Summoning 15", "Theurgical Controlling 15+3"},
		"poludnica": {"Południca"}, "wolf": {"Cun +3", "Survival 5"},
	} {
		table := sandbox.Empty(t)
		name := table.Import(campaign.Keep, sample(t, "samples/foundry/"+file+".json")).Landings[0].Name
		for _, want := range wants {
			require.Contains(t, statBlocks(table, name), want)
		}
		if file == "fimus" {
			require.Len(t, table.Read[*solomonic.Spirit](name).Powers, 6)
		}
	}
	require.Len(t, sandbox.Empty(t).Import(campaign.Keep, sample(t, "samples/foundry/not-an-actor.json")).LeftOut, 1)
}

func TestArkhamanAndKharratAreReadyToSummonAndCast(t *testing.T) {
	table := sandbox.Empty(t)
	table.Import(campaign.Keep, sample(t, "sources/solomonic.txt"))
	table.Play("solomonic.summon", "sahir='Arkhaman spirit=Kharrat", 9)
	require.Equal(t, table.ID("Kharrat"), table.Read[*solomonic.Sahir]("'Arkhaman").Spirits[0].Spirit)
	table.Change("'Arkhaman", "spirits.1.hold=willing")
	sitting := table.Begin("solomonic.cast", "sahir='Arkhaman naranj=Through the gray haze spirit=Kharrat")
	require.Equal(t, "Cast", table.End(sitting, 9).Outcome)
}
