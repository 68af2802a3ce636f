package persistence

import (
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

const rowColumns = "l.record_id AS id, l.kind, l.name, l.summary, l.hidden"

// List pages from the derived tables, and decodes no record.
func (r reader) List(query campaign.Query) ([]campaign.Row, error) {
	if len(query.First) == 0 {
		return r.rows(r.matching(query), query)
	}
	first, errFirst := r.rows(r.matching(query).Where("l.record_id IN ?", query.First), query)
	rest, errRest := r.rows(r.matching(query).Where("l.record_id NOT IN ?", query.First), query)
	if first = append(first, rest...); query.Limit > 0 {
		first = first[:min(len(first), query.Limit)]
	}
	return first, errors.Join(errFirst, errRest)
}

func (reader) rows(db *gorm.DB, query campaign.Query) ([]campaign.Row, error) {
	order := []string{"l.folded", "l.record_id"}
	if query.SortBy != "" {
		db, order = db.Joins("JOIN cells c ON c.record_id = l.record_id AND c.key = ?", query.SortBy), []string{"c.number", "c.text", "c.record_id"}
		if len(query.Kinds) > 0 && query.LinkingTo == "" {
			db = db.Where("c.kind IN ?", query.Kinds)
		}
		if query.Within != nil {
			db = db.Where("c.number BETWEEN ? AND ?", query.Within[0], query.Within[1])
		}
	}
	for _, column := range order {
		db = db.Order(clause.OrderByColumn{Column: clause.Column{Name: column, Raw: true}, Desc: query.Descending})
	}
	rows := []campaign.Row{}
	err := paged(db, query.Offset, query.Limit).Select(rowColumns).Scan(&rows).Error
	return rows, err
}

// Count counts a query's rows, whatever its offset and limit.
func (r reader) Count(query campaign.Query) (int, error) {
	var count int64
	err := r.matching(query).Count(&count).Error
	return int(count), err
}

// Mentioning gives the latest entries that mention a record.
func (r reader) Mentioning(id record.ID, limit int) (rows []campaign.Row, all int, err error) {
	var count int64
	err = errors.Join(
		r.db.Model(&mentionModel{}).Where("target_id = ?", id).Count(&count).Error,
		paged(r.db, 0, limit).Table("mentions m").Joins("JOIN listings l USING (record_id)").Where("m.target_id = ?", id).
			Order("m.moment DESC").Select(rowColumns).Scan(&rows).Error,
	)
	return rows, int(count), err
}

func (r reader) matching(query campaign.Query) *gorm.DB {
	db := r.db.Table("listings l")
	// The plus keeps SQLite from scanning a whole kind where a link names far fewer rows.
	kind := "l.kind"
	if query.LinkingTo != "" {
		db, kind = db.Where("l.record_id IN (SELECT record_id FROM links WHERE target_id = ?)", query.LinkingTo), "+l.kind"
	}
	if len(query.Kinds) > 0 {
		db = db.Where(kind+" IN ?", query.Kinds)
	}
	if len(query.Except) > 0 {
		db = db.Where("l.kind NOT IN ?", query.Except)
	}
	if query.Named != "" {
		db = db.Where("l.folded = ?", query.Named)
	}
	for _, word := range query.Words {
		db = db.Where("instr(l.words, ?) > 0", word)
	}
	return db
}
