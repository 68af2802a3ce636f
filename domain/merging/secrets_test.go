package merging_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/merging"
	"khatam/domain/transfer"
)

// playersCopy is all that the players may see.
func playersCopy(s *saga) string {
	return string(s.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data)
}

func TestWhatWasRevealedInTheOtherCopyIsRevealedHere(t *testing.T) {
	desk, _ := parted(t)
	desk.Change("Salim", "hidden=yes")
	laptop := desk.Copy("Table")
	desk.Change("Salim", "age=31 gm-notes=A traitor")
	laptop.Change("Salim", "hidden=no")
	require.Empty(t, desk.Merge(laptop, nil).Flags)
	require.Contains(t, playersCopy(desk), "Salim")
	require.NotContains(t, playersCopy(desk), "traitor")
}

func TestAMergeRevealsNothingThatWasWrittenInSecret(t *testing.T) {
	for name, play := range map[string]func(t *testing.T, writer, other *saga){
		"a field that the other copy revealed": func(_ *testing.T, writer, other *saga) {
			writer.Change("Salim", "gm-notes=Poisoner")
			other.Change("Salim", "revealed=gm-notes")
		},
		"a record that the other copy revealed": func(_ *testing.T, writer, other *saga) {
			writer.Change("Vizier", "notes=Poisoner")
			other.Change("Vizier", "hidden=no")
		},
		"an entry about a record that the other copy deleted": func(t *testing.T, writer, other *saga) {
			writer.Put("chronicle", "name=Poisoner mentions=Vizier")
			remove(t, other, "Vizier")
		},
		"a line that was moved to the GM notes": func(_ *testing.T, writer, other *saga) {
			writer.Change("Old news", "notes= gm-notes=Poisoner")
			other.Change("Old news", "tags=edited")
		},
		"a name that a hidden record had for a while": func(_ *testing.T, writer, other *saga) {
			writer.Change("Vizier", "name=Poisoner")
			writer.Change("Rumours", "notes=They speak of Poisoner")
			writer.Change("Poisoner", "name=Qadi")
			other.Change("Salim", "age=31")
		},
		"a hidden name that lost a conflict": func(_ *testing.T, writer, other *saga) {
			writer.Change("Vizier", "name=Poisoner")
			writer.Change("Rumours", "notes=They speak of Poisoner")
			other.Change("Vizier", "name=Qadi")
		},
	} {
		t.Run(name, func(t *testing.T) {
			desk, _ := parted(t)
			desk.Put("spirit", "name=Vizier hidden=yes")
			desk.Put("note", "name=Old news notes=Poisoner")
			if name != "a line that was moved to the GM notes" {
				desk.Change("Old news", "notes=")
			}
			laptop := desk.Copy("Table")
			play(t, desk, laptop)
			require.NotContains(t, playersCopy(desk), "Poisoner")
			for _, choice := range []string{"mine", "theirs"} {
				here, there := desk.Copy("Here"), laptop.Copy("There")
				ruling := map[string]merging.Ruling{"mine": mine, "theirs": theirs}[choice]
				here.Merge(laptop, ruling)
				there.Merge(desk, ruling)
				require.NotContains(t, playersCopy(here)+playersCopy(there), "Poisoner", choice)
				require.Contains(t, there.Contents(), "Poisoner")
			}
		})
	}
}
