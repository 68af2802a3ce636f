package backup_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/backup"
	"khatam/domain/campaign"
)

const day = 24 * time.Hour

// thinned backs up every 20 minutes for 400 days, thinning each time, and gives the ages of what is left.
func thinned(bytes int64) (ages []time.Duration) {
	var kept []campaign.Backup
	now := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	for range 400 * 72 {
		now = now.Add(20 * time.Minute)
		kept = slices.Insert(kept, 0, campaign.Backup{At: now, Bytes: bytes})
		for _, surplus := range backup.Surplus(kept, now) {
			kept = slices.DeleteFunc(kept, func(b campaign.Backup) bool { return b.At.Equal(surplus.At) })
		}
	}
	for _, backup := range kept {
		ages = append(ages, now.Sub(backup.At))
	}
	return ages
}

func TestBackupsGrowSparserWithAgeAndReachBackToTheStart(t *testing.T) {
	ages := thinned(1 << 20)
	require.Equal(t, 80*time.Minute, ages[4], "the newest five")
	require.Less(t, len(ages), 5+24+14+12+13)
	require.Greater(t, ages[len(ages)-1], 365*day)
	for i := 1; i < len(ages); i++ {
		widest := 28 * day
		switch {
		case ages[i] < day:
			widest = time.Hour
		case ages[i] < 14*day:
			widest = day
		case ages[i] < 91*day:
			widest = 7 * day
		}
		require.LessOrEqual(t, ages[i]-ages[i-1], widest, "at an age of %v", ages[i])
	}
}

func TestBackupsStayWithinTheBudgetButForTheNewest(t *testing.T) {
	require.Len(t, thinned(backup.Budget/10), 10)
	require.Equal(t, []time.Duration{0}, thinned(2*backup.Budget))
}

func TestTheBackupBeforeAnUpgradeOutlivesItsNeighbours(t *testing.T) {
	backups := make([]campaign.Backup, 8)
	backups[7].Occasion = campaign.BeforeUpgrade
	require.Equal(t, backups[5:7], backup.Surplus(backups, time.Time{}))
}
