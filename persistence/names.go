package persistence

import (
	"database/sql"

	"khatam/domain/record"
)

// These pick changes by the text of their bodies, which costs far less than reading them as JSON. A body starts
// with the name, and a quotation mark inside any text is escaped.
const (
	losesName = `before_body IS NOT NULL AND (after_body IS NULL OR
		substr(before_body, 1, instr(before_body, '","')) <> substr(after_body, 1, instr(after_body, '","')))`
	deletesHidden = `after_body IS NULL AND instr(before_body, '"hidden":true') > 0`
)

// These indexes only save time. Like stampsTable, they are made by the first write.
const (
	renamesIndex         = "CREATE INDEX IF NOT EXISTS changes_losing_name ON changes (record_id) WHERE " + losesName
	hiddenDeletionsIndex = "CREATE INDEX IF NOT EXISTS changes_deleting_hidden ON changes (record_id) WHERE " +
		deletesHidden
)

// HiddenNames reads the names from the lists and the history, and decodes no record.
func (r reader) HiddenNames(except []string) (names []record.Naming, err error) {
	err = r.db.Raw(`
		WITH hidden (id) AS (SELECT record_id FROM listings WHERE hidden),
			departed (id) AS (SELECT record_id FROM changes WHERE `+deletesHidden+`
				AND NOT EXISTS (SELECT 1 FROM records WHERE id = record_id)),
			linking (id) AS (SELECT record_id FROM hidden CROSS JOIN links ON target_id = id)
		SELECT record_id AS record, name FROM listings
			WHERE record_id IN (SELECT id FROM hidden UNION SELECT id FROM linking) AND +kind NOT IN @except
		UNION SELECT record_id, before_body ->> 'name' FROM changes
			WHERE record_id IN (SELECT id FROM hidden UNION SELECT id FROM departed) AND kind NOT IN @except
				AND `+losesName+` AND json_valid(before_body)
				AND changeset_id NOT IN (SELECT id FROM changesets WHERE undone = 1)`,
		sql.Named("except", except)).Scan(&names).Error
	return names, err
}
