package persistence

// CountChanges counts the records that a changeset touched, without reading them.
func (r reader) CountChanges(changeset int64) (int, error) {
	var count int64
	err := r.db.Model(&changeModel{}).Where("changeset_id = ?", changeset).Count(&count).Error
	return int(count), err
}
