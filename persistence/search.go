package persistence

import (
	"errors"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

// Search asks the full-text indexes. It ranks nothing, so its time goes by the limit and not by the campaign.
func (r reader) Search(search campaign.TextQuery) (rows []campaign.Row, err error) {
	index, terms := "texts", make([]string, len(search.Words))
	for i, word := range search.Words {
		terms[i] = `"` + strings.ReplaceAll(word, `"`, `""`) + `"*`
	}
	match := strings.Join(terms, " ")
	if search.InNames {
		index = "names"
	}
	err = r.db.Raw("SELECT "+rowColumns+" FROM (SELECT rowid AS id FROM "+index+"(?) ORDER BY rowid DESC LIMIT ?) f "+
		"CROSS JOIN listings l ON l.id = f.id ORDER BY f.id DESC", match,
		search.Limit).Scan(&rows).Error
	return rows, err
}

// Mentioning gives the latest entries that mention a record.
func (r reader) Mentioning(id record.ID, limit int) (rows []campaign.Row, all int, err error) {
	var count int64
	err = errors.Join(
		r.db.Model(&mentionModel{}).Where("target_id = ? AND moment > 0", id).Count(&count).Error,
		paged(r.db, 0, limit).Table("mentions m").Joins("JOIN listings l ON l.id = m.listing").
			Where("m.target_id = ? AND m.moment > 0", id).
			Order("m.moment DESC").Select(rowColumns).Scan(&rows).Error,
	)
	return rows, int(count), err
}

// Citing lists the mentions that have no moment, since they are not the chronicle's.
func (r reader) Citing(id record.ID, limit int) (rows []campaign.Row, err error) {
	err = r.db.Table("mentions m").Joins("JOIN listings l ON l.id = m.listing").
		Where("m.target_id = ? AND m.moment = 0", id).
		Order("l.folded").Limit(limit).Select(rowColumns).Scan(&rows).Error
	return rows, err
}
