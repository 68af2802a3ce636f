package persistence

import (
	"errors"
	"strings"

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
		db, order = ranked(db, query), []string{"c.number", "c.text", "c.record_id"}
	}
	for _, column := range order {
		db = db.Order(clause.OrderByColumn{Column: clause.Column{Name: column, Raw: true}, Desc: query.Descending})
	}
	rows := []campaign.Row{}
	err := paged(db, query.Offset, query.Limit).Select(rowColumns).Scan(&rows).Error
	return rows, err
}

// ranked joins each row to its cell of the key that the query sorts by.
func ranked(db *gorm.DB, query campaign.Query) *gorm.DB {
	db = db.Joins("JOIN cells c ON c.record_id = l.record_id AND c.key = ?", query.SortBy)
	if len(query.Kinds) > 0 && query.LinkingTo == "" {
		db = db.Where("c.kind IN ?", query.Kinds)
	}
	if query.Within != nil {
		db = db.Where("c.number BETWEEN ? AND ?", query.Within[0], query.Within[1])
	}
	return db
}

// Count counts a query's rows, whatever its offset and limit.
func (r reader) Count(query campaign.Query) (int, error) {
	var count int64
	db := r.matching(query)
	if query.Within != nil {
		db = ranked(db, query)
	}
	err := db.Count(&count).Error
	return int(count), err
}

// Mentioning gives the latest entries that mention a record.
func (r reader) Mentioning(id record.ID, limit int) (rows []campaign.Row, all int, err error) {
	var count int64
	err = errors.Join(
		r.db.Model(&mentionModel{}).Where("target_id = ? AND moment > 0", id).Count(&count).Error,
		paged(r.db, 0, limit).Table("mentions m").Joins("JOIN listings l USING (record_id)").Where("m.target_id = ? AND m.moment > 0", id).
			Order("m.moment DESC").Select(rowColumns).Scan(&rows).Error,
	)
	return rows, int(count), err
}

// Citing lists the mentions that have no moment, since they are not the chronicle's.
func (r reader) Citing(id record.ID, limit int) (rows []campaign.Row, err error) {
	err = r.db.Table("mentions m").Joins("JOIN listings l USING (record_id)").Where("m.target_id = ? AND m.moment = 0", id).
		Order("l.folded").Limit(limit).Select(rowColumns).Scan(&rows).Error
	return rows, err
}

// Search asks the full-text indexes. It ranks nothing, so its time goes by the limit and not by the campaign.
func (r reader) Search(search campaign.Search) (rows []campaign.Row, err error) {
	index, terms := "texts", make([]string, len(search.Words))
	for i, word := range search.Words {
		terms[i] = `"` + strings.ReplaceAll(word, `"`, `""`) + `"*`
	}
	match := strings.Join(terms, " ")
	switch search.In {
	case campaign.InNames:
		index = "names"
	case campaign.InOpenText:
		match = "open : (" + match + ")"
	}
	err = r.db.Raw("SELECT "+rowColumns+" FROM (SELECT rowid AS id FROM "+index+"(?) ORDER BY rowid DESC LIMIT ?) f "+
		"CROSS JOIN passages p USING (id) CROSS JOIN listings l USING (record_id) ORDER BY f.id DESC", match, search.Limit).Scan(&rows).Error
	return rows, err
}

func (r reader) matching(query campaign.Query) *gorm.DB {
	db := r.db.Table("listings l")
	// The plus keeps SQLite from scanning a whole kind where a link names far fewer rows.
	kind := "l.kind"
	if query.LinkingTo != "" {
		db, kind = db.Where("l.record_id IN (SELECT record_id FROM links WHERE target_id = ?)", query.LinkingTo), "+l.kind"
	}
	if query.About != "" {
		db = db.Where("l.record_id IN (SELECT record_id FROM mentions WHERE target_id = ?)", query.About)
	}
	if query.Procedure != "" {
		db = db.Where("l.record_id IN (SELECT record_id FROM cells WHERE kind = ? AND key = 'procedure' AND number = 0 AND text BETWEEN ? AND ?)",
			campaign.EntryKind.Key, query.Procedure+"\x01", query.Procedure+"\x02")
	}
	if query.Public {
		db = db.Where(`NOT l.hidden AND l.record_id NOT IN
			(SELECT m.record_id FROM listings h CROSS JOIN mentions m ON m.target_id = h.record_id WHERE h.hidden AND m.moment > 0)`)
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
