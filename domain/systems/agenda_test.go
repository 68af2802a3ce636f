package systems_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/sheet"
	"khatam/persistence/sandbox"
)

func TestPlayersAreToldOfUpkeepButNotOfRebellionsOrFailingSigils(t *testing.T) {
	table := sandbox.Demo(t)
	table.Change("campaign", "systems=circles,wizardry")
	require.Len(t, table.Matters(), 3)
	public, err := table.Agenda(0, table.View().Today().Plus(calendar.Year), 10, sheet.Players)
	require.NoError(t, err)
	require.Len(t, public, 1)
	require.Contains(t, public[0].What, "Upkeep")
}

func TestASystemThatIsTurnedOffHasNothingOnTheAgenda(t *testing.T) {
	table := sandbox.Demo(t)
	table.Change("campaign", "systems=circles")
	matters := table.Matters()
	require.Len(t, matters, 1)
	require.Equal(t, "Gravelgut", matters[0].Name)
}
