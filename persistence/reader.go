package persistence

import (
	"encoding/json"
	"errors"
	"slices"

	"gorm.io/gorm"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

type reader struct{ db *gorm.DB }

// idsAtOnce keeps a query well within SQLite's limit on parameters.
const idsAtOnce = 900

// Load reads those of the records that exist.
func (r reader) Load(ids ...record.ID) (all []campaign.Stored, err error) {
	for some := range slices.Chunk(ids, idsAtOnce) {
		found, errFound := findAll(r.db.Where("id IN ?", some), recordModel.stored)
		all, err = append(all, found...), errors.Join(err, errFound)
	}
	return all, err
}

// LoadBefore reads records as the first changeset from this one on found them.
func (r reader) LoadBefore(changeset int64, ids ...record.ID) (all []campaign.Stored, err error) {
	for _, id := range ids {
		changes, err := findAll(r.standing().Where("record_id = ? AND changeset_id >= ?", id, changeset).Limit(1), changeModel.change)
		var found []campaign.Stored
		if err == nil && len(changes) == 0 {
			found, err = r.Load(id)
		} else if err == nil && changes[0].Before != nil {
			found = append(found, *changes[0].Before)
		}
		if all = append(all, found...); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// ChangesTo lists the changes to one record that have not been undone.
func (r reader) ChangesTo(id record.ID) ([]campaign.Change, error) {
	return findAll(r.standing().Where("record_id = ?", id), changeModel.change)
}

func (r reader) standing() *gorm.DB {
	return r.db.Where("changeset_id NOT IN (SELECT id FROM changesets WHERE undone = 1)").Order("changeset_id")
}

// LinksTo lists the links to some records from those of some kinds.
func (r reader) LinksTo(targets []record.ID, kinds []string) (all []campaign.Linkage, err error) {
	for some := range slices.Chunk(targets, idsAtOnce) {
		var found []campaign.Linkage
		// CROSS keeps SQLite from scanning a whole kind where the links name far fewer rows.
		err = errors.Join(err, r.db.Raw(`SELECT k.record_id AS record, k.target_id AS target, l.kind FROM links k CROSS JOIN listings l USING (record_id)
			WHERE k.target_id IN ? AND l.kind IN ? ORDER BY l.folded, l.record_id`, some, kinds).Scan(&found).Error)
		all = append(all, found...)
	}
	return all, err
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

// Dues lists what falls due.
func (r reader) Dues(query campaign.DueQuery) (dues []campaign.Due, err error) {
	db := r.db.Table("dues").Select("date, what, passing, record_id AS record, name").Joins("CROSS JOIN listings USING (record_id)").
		Where("date BETWEEN ? AND ? AND (date >= ? OR NOT passing)", query.From, query.Until, query.Today)
	if len(query.Except) > 0 {
		db = db.Where("kind NOT IN ?", query.Except)
	}
	err = db.Order("date, dues.rowid").Limit(query.Limit).Scan(&dues).Error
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
	if query.ID != 0 {
		db = db.Where("id = ?", query.ID)
	}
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
