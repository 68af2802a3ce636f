package importer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/character"
	"khatam/domain/exchange"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
)

const carter = `{"name": "Wat", "type": "player", "system": {"characteristics": {"str": {"value": 1}},
 "age": {"value": 20}, "states": {"creationMode": false}, "description": {"born": {"value": 1180}},
 "fatigueCurrent": 4, "fatigueLongTerm": 1}, "items": [
 {"name": "Gash", "type": "wound", "system": {"gravity": "heavy", "inflictedDate": {"season": "autumn", "year": 1219}}},
 {"name": "Nick", "type": "wound", "system": {"gravity": "healthy"}},
 {"name": "Flail", "type": "weapon", "system": {"init": 1, "atk": 3, "dfn": 1, "dam": 7, "load": 2}},
 {"name": "Jack", "type": "armor", "system": {"prot": 2}},
 {"name": "Salt", "type": "vis", "system": {"art": "te", "quantity": 0, "pawns": 2}},
 {"name": "Tonic", "type": "item", "effects": [
  {"transfer": false, "changes": [{"key": "system.characteristics.str.value", "mode": 2, "value": "4"}]},
  {"transfer": true, "changes": [{"key": "system.characteristics.str.value", "mode": 2, "value": "1"}]}]}]}`

func TestAnActorBringsItsState(t *testing.T) {
	saga := campaigntest.Empty(t)
	remarks := strings.Join(saga.Import(exchange.Keep, campaigntest.File("a.json", carter)).Results[0].Remarks, "\n")
	wat := saga.Read[*character.Character]("Wat")
	require.Equal(t, []int{3, 1, 40, 2}, []int{wat.Fatigue, wat.LongFatigue, wat.Age, wat.Characteristics[4]})
	require.Len(t, wat.Wounds, 1)
	require.Equal(t, ars.Heavy, wat.Wounds[0].Severity)
	require.Equal(t, "Autumn 1219", wat.Wounds[0].Since.SeasonName())
	require.Equal(t, "Flail (Init +1, Atk +3, Dfn +1, Dam +7, Load 2), Jack (Protection 2), Tonic", wat.Equipment)
	require.Empty(t, wat.Vis)
	require.Regexp(t, `(?s)quantity of 0.*born in 1180.*1220`, remarks)
	require.True(t, saga.Import(exchange.Update, campaigntest.File("a.json", carter)).Idle())

	for _, typedAge := range []*strings.Replacer{
		strings.NewReplacer(`"creationMode": false`, `"creationMode": true`), strings.NewReplacer("1180", "1300"),
	} {
		saga.Import(exchange.Update, campaigntest.File("a.json", typedAge.Replace(carter)))
		require.Equal(t, 20, saga.Read[*character.Character]("Wat").Age)
	}
}

func TestAnActorsMightPointsAndCunning(t *testing.T) {
	for head, cunning := range map[string]bool{
		`"type": "npc", "system": {`: true, `"type": "beast", "system": {`: true,
		`"type": "beast", "system": {"intelligent": true,`: false,
	} {
		saga := campaigntest.Empty(t)
		saga.Import(exchange.Keep, campaigntest.File("a.json", `{"name": "Hare", `+head+
			`"characteristics": {"int": {"value": 0}, "cun": {"value": 2}}, "might": {"value": 12, "points": 4}}}`))
		hare := saga.Read[*model.Spirit]("Hare")
		require.Equal(t, 8, hare.Spent)
		require.Equal(t, cunning, !hare.Intelligent, head)
		require.Equal(t, cunning, hare.Characteristics[0] == 2, head)
	}
}

func TestAnUnlikelyFigureIsAQuestionAndNotAFact(t *testing.T) {
	saga := campaigntest.Empty(t)
	plan := saga.Import(exchange.Keep, campaigntest.File("a.txt",
		"Wat\nInt 40, Per 0, Pre 0, Com 0, Str 0, Sta 0, Dex 0\nAbilities: Swim 75 (weirs), Hunt 2"))
	var asked []string
	for _, question := range plan.Results[0].Questions {
		asked = append(asked, question.Label+"="+question.Read)
	}
	require.Equal(t, []string{"Intelligence=40", "Quickness=", "Swim=75"}, asked)
	wat := saga.Read[*character.Character]("Wat")
	require.Equal(t, []int{0, 0, 2}, []int{wat.Characteristics[0], wat.AbilityScore("Swim"), wat.AbilityScore("Hunt")})
	require.Contains(t, wat.GMNotes, "Swim was given as 75")
}
