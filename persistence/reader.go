package persistence

import (
	"encoding/json"

	"gorm.io/gorm"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

type reader struct{ db *gorm.DB }

// Load reads one record.
func (r reader) Load(id record.ID) (campaign.Stored, bool, error) {
	var model recordModel
	found := r.db.Where("id = ?", id).Limit(1).Find(&model)
	return model.stored(), found.RowsAffected > 0, found.Error
}

// Each reads the records in batches, so that the visitor may read too.
func (r reader) Each(visit func(campaign.Stored) error) error {
	var batch []recordModel
	return r.db.FindInBatches(&batch, 500, func(*gorm.DB, int) error {
		for _, model := range batch {
			if err := visit(model.stored()); err != nil {
				return err
			}
		}
		return nil
	}).Error
}

// Dues lists what falls due up to a date.
func (r reader) Dues(today, until calendar.Date, limit int) (dues []campaign.Due, err error) {
	err = r.db.Table("dues").Select("date, what, record_id AS record, name").Joins("JOIN listings USING (record_id)").
		Where("date <= ? AND (date >= ? OR NOT passing)", until, today).Order("date, folded").Limit(limit).Scan(&dues).Error
	return dues, err
}

// Waking lists the records that time changes by a date.
func (r reader) Waking(by calendar.Date) (ids []record.ID, err error) {
	err = r.db.Model(&listingModel{}).Where("wakes > 0 AND wakes <= ?", by).Order("wakes").Pluck("record_id", &ids).Error
	return ids, err
}

// History lists changesets, the newest first.
func (r reader) History(query campaign.HistoryQuery) ([]campaign.Changeset, error) {
	db := paged(r.db.Order("id DESC"), query.Offset, query.Limit)
	if query.Record != "" {
		db = db.Where("id IN (SELECT changeset_id FROM changes WHERE record_id = ?)", query.Record)
	}
	return findAll(db, changesetModel.changeset)
}

// Changes lists what a changeset did.
func (r reader) Changes(changeset int64) ([]campaign.Change, error) {
	return findAll(r.db.Where("changeset_id = ?", changeset).Order("position"), changeModel.change)
}

// Ends gives the changesets on either side of the undo stack's top.
func (r reader) Ends() (undo, redo campaign.Changeset, err error) {
	ends, err := findAll(r.db.Where(`id IN ((SELECT max(id) FROM changesets WHERE undone = 0),
		(SELECT min(id) FROM changesets WHERE undone = 1))`), changesetModel.changeset)
	for _, end := range ends {
		if end.Undone {
			redo = end
		} else {
			undo = end
		}
	}
	return undo, redo, err
}

// Attachment reads a picture, or gives nil.
func (r reader) Attachment(hash record.Hash) ([]byte, error) {
	var model attachmentModel
	err := r.db.Where("hash = ?", hash).Limit(1).Find(&model).Error
	return model.Data, err
}

// Drafts lists the drafts, the last written first.
func (r reader) Drafts() ([]campaign.Draft, error) {
	return findAll(r.db.Order("rowid DESC"), func(m draftModel) campaign.Draft {
		return campaign.Draft{ID: m.ID, Sort: m.Sort, Title: m.Title, Body: json.RawMessage(m.Body)}
	})
}

func findAll[M, T any](db *gorm.DB, convert func(M) T) ([]T, error) {
	var models []M
	err := db.Find(&models).Error
	all := make([]T, len(models))
	for i, model := range models {
		all[i] = convert(model)
	}
	return all, err
}

func paged(db *gorm.DB, offset, limit int) *gorm.DB {
	if limit > 0 {
		db = db.Limit(limit)
	}
	return db.Offset(offset)
}
