package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// LinkedError means that a record was not deleted because others link to it.
type LinkedError struct {
	Name    string
	Linking []Row
}

func (e *LinkedError) Error() string {
	names := make([]string, len(e.Linking))
	for i, row := range e.Linking {
		names[i] = fmt.Sprintf("%s (%s)", row.Name, row.Kind)
	}
	return fmt.Sprintf("%s is linked from %s", e.Name, strings.Join(sheet.FirstOf(names, namedInErrors), ", "))
}

// namedInErrors is how many records or faults an error names.
const namedInErrors = 20

// DeleteChecker is a record that the books may rest on.
type DeleteChecker interface {
	// CheckDelete says why it cannot be deleted now, or gives nil.
	CheckDelete() error
}

func checkDelete(rec record.Record) error {
	if indelible, ok := rec.(DeleteChecker); ok {
		return indelible.CheckDelete()
	}
	return nil
}

// Delete removes a record. If others link to it, Delete gives a LinkedError unless told to clear those links.
func (c *Campaign) Delete(id record.ID, unlink bool) error {
	return c.commit(func(tx *transaction) (string, error) {
		rec, err := tx.view.need(id)
		if err != nil {
			return "", err
		}
		if err := checkDelete(rec); err != nil {
			return "", err
		}
		head := rec.Head()
		return fmt.Sprintf("Delete %s %s", strings.ToLower(head.Kind.Name), head.Name), tx.delete(head, unlink)
	})
}

func (tx *transaction) delete(head *record.Header, unlink bool) error {
	if head.Kind.Single {
		return errors.New("the campaign's settings and house rules cannot be deleted")
	}
	linking, err := tx.writer.List(Query{LinkingTo: head.ID})
	if err != nil {
		return err
	}
	if linking = slices.DeleteFunc(linking, func(r Row) bool { return r.ID == head.ID }); len(linking) > 0 && !unlink {
		return &LinkedError{head.Name, linking}
	}
	tx.keepHidden(head.ID, linking)
	for _, row := range linking {
		if linker, found := tx.Edit[record.Record](row.ID); !found || !record.Unlink(linker, head.ID) {
			continue
		} else if !linker.Head().Kind.Minor {
			return fmt.Errorf("%s cannot stand without %s; delete it first", row.Name, head.Name)
		}
		tx.Remove(row.ID)
	}
	tx.Remove(head.ID)
	return nil
}

// keepHidden hides for good the records that a hidden one hid, since they still hold its name.
func (tx *transaction) keepHidden(id record.ID, linking []Row) {
	if (sheet.Builder{View: tx, Audience: sheet.Players}).Knows(id) {
		return
	}
	mentioning, _, err := tx.writer.Mentioning(id, 0)
	tx.view.fail(err)
	for _, row := range slices.Concat(mentioning, linking) {
		rec, _ := tx.Get(row.ID)
		if telltale, ok := rec.(sheet.Telltale); ok && slices.Contains(telltale.Tells(), id) {
			hidden, _ := tx.Edit[record.Record](row.ID)
			hidden.Head().Hidden = true
		}
	}
}
