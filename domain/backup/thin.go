package backup

import (
	"slices"
	"time"

	"khatam/domain/campaign"
)

// Budget is how many bytes one campaign's backups may take. The newest is kept even if it is larger.
const Budget = 1 << 30

// Rule tells the GM what Surplus does.
const Rule = "Khatam keeps the newest 5, then one an hour for a day, " +
	"one a day for two weeks, one a week for three months " +
	"and one every four weeks after that, within 1 GiB for the campaign."

const (
	newestKept = 5
	day        = 24 * time.Hour
)

// spacing is how far apart the backups of an age are kept.
func spacing(age time.Duration) time.Duration {
	switch {
	case age < day:
		return time.Hour
	case age < 14*day:
		return day
	case age < 91*day:
		return 7 * day
	}
	return 28 * day // whole weeks, so that no week straddles two months
}

// Surplus picks the backups to delete from a list that has the newest first. A damaged one never takes the place
// of a sound one, and what was saved before an overwrite is never deleted, since it is nowhere else.
func Surplus(backups []campaign.Backup, now time.Time) (surplus []campaign.Backup) {
	var sound, damaged []campaign.Backup
	for _, backup := range backups {
		switch {
		case backup.Occasion == campaign.BeforeOverwrite:
		case backup.Damaged:
			damaged = append(damaged, backup)
		default:
			sound = append(sound, backup)
		}
	}
	var spent int64
	for _, group := range [][]campaign.Backup{sound, damaged} {
		var taken []slot
		for i, backup := range group {
			own := slotOf(backup, now)
			// A backup from before an upgrade or a repair is kept even if its slot is taken.
			wanted := i < newestKept || !slices.Contains(taken, own) || backup.Occasion.BeforeRewriting()
			if wanted && (i == 0 || spent+backup.Bytes <= Budget) {
				taken, spent = append(taken, own), spent+backup.Bytes
			} else {
				surplus = append(surplus, backup)
			}
		}
	}
	return surplus
}

// slot is a stretch of time that keeps one backup.
type slot struct {
	start  int64
	length time.Duration
}

func slotOf(backup campaign.Backup, now time.Time) slot {
	length := spacing(now.Sub(backup.At))
	return slot{backup.At.Truncate(length).Unix(), length}
}
