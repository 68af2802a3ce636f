package persistence

import (
	"gorm.io/gorm"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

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

// CountChanges counts the records that a changeset touched, without reading them.
func (r reader) CountChanges(changeset int64) (int, error) {
	var count int64
	err := r.db.Model(&changeModel{}).Where("changeset_id = ?", changeset).Count(&count).Error
	return int(count), err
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

// ChangesTo lists the changes to one record that have not been undone.
func (r reader) ChangesTo(id record.ID) ([]campaign.Change, error) {
	return findAll(r.standing().Where("record_id = ?", id), changeModel.change)
}

// LoadBefore reads records as the first changeset from this one on found them.
func (r reader) LoadBefore(changeset int64, ids ...record.ID) (all []campaign.Stored, err error) {
	for _, id := range ids {
		later, err := findAll(r.standing().Where("record_id = ? AND changeset_id >= ?", id, changeset).
			Limit(1), changeModel.change)
		switch {
		case err != nil:
			return nil, err
		case len(later) == 0:
			unchanged, err := r.Load(id)
			if err != nil {
				return nil, err
			}
			all = append(all, unchanged...)
		case later[0].Before != nil:
			all = append(all, *later[0].Before)
		}
	}
	return all, nil
}

// standing picks the changes that have not been undone, the oldest first.
func (r reader) standing() *gorm.DB {
	return r.db.Where("changeset_id NOT IN (SELECT id FROM changesets WHERE undone = 1)").Order("changeset_id")
}
