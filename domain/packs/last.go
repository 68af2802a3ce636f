package packs

import (
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// NoteMade notes that some players have had today's pack, so that their next lists only what changes from now on.
// It is one undo step, or none if each of them has had one today already.
func NoteMade(c *campaign.Campaign, players ...record.ID) error {
	return c.Commit(func(tx *campaign.Transaction) (string, error) {
		var names []string
		for _, id := range players {
			if player, found := tx.Edit[*rules.Player](id); found {
				player.LastPack, names = tx.Today(), append(names, player.Name)
			}
		}
		return "Note a pack for " + sheet.Listed(names), nil
	})
}

// lastPack gives the campaign as it stood when a player's last pack was made, and the date of that. A pack of today's
// date does not count, so that one can be made again after a correction. With no earlier pack it gives no date.
func lastPack(history *campaign.View, id record.ID) (past record.View, date calendar.Date) {
	var noted int64
	for _, version := range slices.Backward(history.Versions(id)) {
		player, isPlayer := version.Record.(*rules.Player)
		if !isPlayer || player.LastPack == 0 || (date != 0 && player.LastPack != date) {
			break
		}
		if player.LastPack < history.Today() {
			date, noted = player.LastPack, version.Change
		}
	}
	if date == 0 {
		return nil, 0
	}
	if past = history.Before(noted); past.Today() != date { // since the GM has typed the date, or it was imported
		past = pages.AtStartOf(history, date)
	}
	return past, date
}
