package foundry_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/foundry"
	"khatam/domain/arsmagica/statblock"
)

func TestASecretBlockJoinsTheSecretsUnlessItIsRevealed(t *testing.T) {
	const actor = `{"name": "Odo", "type": "npc", "system": {"characteristics": {}, "secrets": "<p>He is a spy.</p>",
		"biography": "<p>A miller.</p><section class='secret' id='secret-1'><section><p>He drowned his brother.</p></section><p>Vis: in the weir</p></section><section class='secret revealed'><p>He cannot swim.</p></section>"},
		"items": [{"name": "Whistle", "type": "power", "system": {"description": "<p>It calls a wind.</p><section class='secret'>Only at night.</section>"}}]}`
	flat := func(points int) statblock.Score { return statblock.Score{Score: points} }
	block, err := foundry.Read([]byte(actor), foundry.Scales{Ability: flat, Art: flat})
	require.NoError(t, err)
	require.Equal(t, "He is a spy.\nWhistle: Only at night.\nHe drowned his brother.\nVis: in the weir", block.Secrets)
	notes := block.Leave(nil).Unplaced
	require.Contains(t, notes, "It calls a wind.\n\nA miller.\nHe cannot swim.")
	require.NotRegexp(t, "spy|night|drowned|weir", notes)
}
