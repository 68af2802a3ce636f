package campaign

import (
	"fmt"
	"strings"

	"khatam/domain/record"
)

// Add makes a record from typed values.
func (c *Campaign) Add(kind *record.Kind, values ...record.Assignment) (id record.ID, err error) {
	if kind.Single {
		return "", fmt.Errorf("a campaign has one %s record; set its keys instead", kind.Key)
	}
	err = c.commit(func(tx *transaction) (string, error) {
		rec := kind.New()
		if err := record.Assign(rec, tx, values...); err != nil {
			return "", err
		}
		id = tx.add(rec)
		return addLabel(rec), nil
	})
	return id, err
}

func (tx *transaction) add(rec record.Record) record.ID {
	if entry, ok := rec.(*Entry); ok {
		tx.place(entry)
	} else if rec.Head().Kind.Minor {
		record.Tidy(rec, tx) // which names it
	}
	fresh := rec.Head().ID == ""
	if tx.Put(rec); fresh {
		tx.chronicle(rec)
	}
	return rec.Head().ID
}

func addLabel(rec record.Record) string {
	return fmt.Sprintf("Add %s %s", strings.ToLower(rec.Head().Kind.Name), rec.Head().Name)
}

func editLabel(rec record.Record) string { return "Edit " + rec.Head().Name }

// Set changes a record from typed values.
func (c *Campaign) Set(id record.ID, values ...record.Assignment) error {
	return c.change(id, func(rec record.Record, view record.View) (string, error) {
		err := record.Assign(rec, view, values...)
		return editLabel(rec), err
	})
}

func (c *Campaign) change(id record.ID, edit func(record.Record, record.View) (label string, err error)) error {
	return c.commit(func(tx *transaction) (string, error) {
		rec, err := tx.copyOf(id)
		if err != nil {
			return "", err
		}
		tx.Put(rec)
		return edit(rec, tx)
	})
}

func (tx *transaction) copyOf(id record.ID) (record.Record, error) {
	rec, err := tx.view.need(id)
	if err != nil {
		return nil, err
	}
	return record.Clone(rec), nil
}

// Hide hides a record from players, or shows it again.
func (c *Campaign) Hide(id record.ID, hidden bool) error {
	return c.change(id, func(rec record.Record, _ record.View) (string, error) {
		rec.Head().Hidden = hidden
		if hidden {
			return fmt.Sprintf("Hide %s from players", rec.Head().Name), nil
		}
		return fmt.Sprintf("Show %s to players", rec.Head().Name), nil
	})
}

// Reveal lets players see a secret field, or makes it secret again.
func (c *Campaign) Reveal(id record.ID, key string, revealed bool) error {
	return c.change(id, func(rec record.Record, _ record.View) (string, error) {
		rec.Head().Reveal(key, revealed)
		field, _ := record.Lookup(record.FieldsOf(rec), key)
		if revealed {
			return fmt.Sprintf("Reveal %s: %s", rec.Head().Name, field.Label), nil
		}
		return fmt.Sprintf("Conceal %s: %s", rec.Head().Name, field.Label), nil
	})
}

// Duplicate copies a record under a name that no other has.
func (c *Campaign) Duplicate(id record.ID) (copyID record.ID, err error) {
	err = c.commit(func(tx *transaction) (string, error) {
		rec, err := tx.copyOf(id)
		if err != nil {
			return "", err
		}
		head := rec.Head()
		if head.Kind.Single {
			return "", fmt.Errorf("a campaign has only one %s record", head.Kind.Key)
		} else if head.Kind.Minor {
			return "", fmt.Errorf("%s is one of its kind; copy it in the planner", head.Name)
		}
		original := head.Name
		head.ID, head.Name = "", record.Numbered(original, "copy")
		for n := 2; record.NameTaken(tx, head.Name); n++ {
			head.Name = record.Numbered(original, fmt.Sprint("copy ", n))
		}
		copyID = tx.add(rec)
		return "Duplicate " + original, nil
	})
	return copyID, err
}
